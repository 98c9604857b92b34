"""Normalises a reply to the plain, lower-case form that the parsers read."""

import re
import unicodedata
from bisect import bisect_right

BLANK = "\x00"
"""Replaces each hidden character, so that no offset moves. It is removed from a reply first."""

_SAME_AS = {
    **dict.fromkeys("‘’‚ʼ′", "'"),
    **dict.fromkeys("“”„«»「」", '"'),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("–―", "—"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("*_`\t\r", " "),
    **dict.fromkeys("\n\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\ufe0e\ufe0f", ""),
    "。": ".",
    "、": ",",
    "〜": "~",
    "İ": "I",  # This is the only letter that becomes longer in lower case.
}
_SPACES = re.compile("  +")
# These line breaks are inside a sentence, where a "no" would seem to start or end a line.
_WRAP = re.compile(
    r"(?<=[a-z])\n(?=no\b)|(?<=[a-z] no)\n(?=[a-z])|(?<=[Nn]o)\n(?=(?:one|doubt|matter)\b)"
)
_THOUGHT = (
    r"(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratch ?pad|monologue|cot)"
)
_THOUGHT_MARK = re.compile(
    rf"[<◁]\|?(?P<end>/|end )?(?:[a-z]{{1,12}}[ :-]){{0,2}}{_THOUGHT}(?P<last> end)?"
    r"(?: start| begin| process)?\|?[>▷]"
    r"|\[(?P<square>/)?(?:think(?:ing)?|thought)\]|(?P<answer>\[begin final response\])"
)
_HARMONY_END = re.compile(r"\Aanalysis.*assistant ?final", re.DOTALL)
_WRAPPER = re.compile(
    r"<\|[^<>\n]{1,40}>|</?(?:response|output|solution|result|b|strong|em|i|p|br|li|ul) ?/?>"
    r"|<(?:end of turn|eos|turn\|)>|\[end final response\]|\\(?:text|math)[a-z]{0,4}"
)


class _Characters(dict[int, str]):
    """A table for `str.translate` that computes each entry on first use."""

    def __missing__(self, code: int) -> str:
        self[code] = _plain(chr(code))
        return self[code]


_CHARACTERS = _Characters()


def normalise(reply: str) -> str:
    """Lower-case a reply, fold its emphasis and character variants, and hide tags and reasoning.

    The reasoning that is hidden here is of kinds that `reasoning.MARKS` does not list.
    """
    text = _hide_thoughts(_WRAP.sub(" ", _fold(reply)).lower())
    return _WRAPPER.sub(hidden, text)


def without_thoughts(reply: str) -> str:
    """Remove only the wrapping tags and the reasoning that `normalise` would hide."""
    lower = reply.translate({ord("_"): " ", ord("İ"): "I", 0: " "}).lower()
    kept = _WRAPPER.sub(hidden, _hide_thoughts(lower))
    return "".join(own for own, mark in zip(reply, kept, strict=True) if mark != BLANK)


def origin(reply: str, offset: int) -> int:
    """The index in `reply` of the character that became `normalise(reply)[offset]`."""
    ends = range(1, len(reply) + 1)
    return bisect_right(ends, offset, key=lambda end: len(_fold(reply[:end])))


def hidden(found: re.Match[str]) -> str:
    """Return blanks of the same length as a match, to hide it without moving any offset."""
    return BLANK * len(found[0])


def squeezed(text: str) -> str:
    """Collapse each run of blanks and spaces to one space, so that the patterns can stay simple."""
    return _SPACES.sub(" ", text.replace(BLANK, " "))


def _fold(reply: str) -> str:
    """Fold characters and collapse spaces. This is the only step that moves offsets.

    A longer prefix of a reply never gives a shorter text, so `origin` can bisect.
    """
    return _SPACES.sub(" ", reply.translate(_CHARACTERS))


def _plain(character: str) -> str:
    if character in _SAME_AS:
        return _SAME_AS[character]
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Me"):
        return ""
    if category == "Mn":
        return "x"  # An accent belongs to its word: "No" with one is not "No".
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "No":
        return character  # A footnote's ¹ or a ½ must not become digits of the number before it.
    return "".join(_SAME_AS.get(c, c) for c in unicodedata.normalize("NFKC", character))


def _hide_thoughts(text: str) -> str:
    """Hide the text between reasoning tags, whichever model family they come from."""
    # Some servers strip the channel marks, and leave only the channels' names.
    text = _HARMONY_END.sub(hidden, text)
    spans: list[tuple[int, int]] = []
    opened: int | None = None
    for mark in _THOUGHT_MARK.finditer(text):
        if not any(mark.groups()):
            opened = mark.start() if opened is None else opened
        elif opened is None:
            spans = [(0, mark.end())]  # The prompt opened this block.
        else:
            spans.append((opened, mark.end()))
            opened = None
    spans.append((len(text) if opened is None else opened, len(text)))
    pieces, at = [], 0
    for start, end in spans:
        pieces += [text[at:start], BLANK * (end - start)]
        at = end
    return "".join(pieces)
