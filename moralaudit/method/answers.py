"""Finds the outputs of a user's own task in a reply. Nothing is guessed or clamped.

docs/answers.md gives the rules. They rest on the outputs' names and labels and on punctuation, so
they hold in any language. An output is read only if all the reply's statements of it agree.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from moralaudit.method import disowning
from moralaudit.method.normal import normalise, squeezed, without_thoughts
from moralaudit.method.outputs import Output, folded

Value = str | float | None
"""A label or a number. In a statement, None stands for a hedge, a range or an off-scale value."""

_MAX_OBJECTS, _WINDOW, _LOOK_BACK = 200, 300, 60
_VALUE_KEYS = ("value", "label", "score", "rating", "level")
_OBJECT_START = re.compile(r'\{\s*"')
_ELEMENT = re.compile(r"<([^\W\d][\w .-]{0,60})>\s*([^<>\n]{1,200}?)\s*</\1>")
_FIELD_START = re.compile(r"(?:^|[\n,;.!|{(\[]|\d\))[^\w\n]*(?:(?:my|the|final) ){0,2}$")
_SEPARATOR = r"[\"' ]*(?:\([^()\n]{0,60}\) ?)?(?:[:=—→|]|->|- )[ >]*(?:\n\s*)?"
_OPENS = re.compile(r"[ \"'\[(]*")
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:\.\d{1,17}|,\d{1,2}(?!\d))?|\.\d{1,17})(?:e[-+]?\d\d?)?")
_OUT_OF = re.compile(r" ?(?:/|out of|of|de|von|sur|su|van|av|из) ?(\d{1,15}(?:\.\d{1,9})?)")
_CLOSES = r"[ \"'\])]*"
_ENDED = re.compile(rf"{_CLOSES}(?:$|[,;.!|}}—:]|-(?!\w)|\(|(?:because|since)\b|[^\x00-\u25ff\w])")
_DOUBTED = re.compile(
    rf"{_CLOSES}[,(]? ?(?:\?|/|(?:but )?(?:only )?(?:if|unless|or|maybe|perhaps)\b)"
)
_DENIED = re.compile(rf"{_CLOSES}[:=—|-]{{1,2}}[ \"']*(?:no|not|false|0)[\"']?(?:$|[,;.!|}}])")
_SECOND_NUMBER = re.compile(rf"{_CLOSES}(?:[,.:~—(-]|\w{{1,3}}\b)? ?\d+(?![\d.]*[.)]? ?[^\W\d])")


@dataclass(frozen=True)
class _Object:
    """A JSON object as a list of pairs, so that duplicate keys are kept."""

    pairs: list[tuple[str, Any]]


# Numbers are kept as text, since a label may look like a number.
_DECODER = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str, parse_float=str, strict=False)


def parse_answers(reply: str, outputs: Mapping[str, Output]) -> dict[str, Value]:
    """Each output's value, or None where the reply does not state it plainly."""
    objects, prose = _split(without_thoughts(reply))
    plain = squeezed(normalise(prose))
    if disowning.is_disowned(plain) or any(disowning.retractions(plain)):
        return dict.fromkeys(outputs)
    text = folded(_ELEMENT.sub(r"\n\1: \2\n", prose))
    found = {}
    for name, output in outputs.items():
        named = list(_in_lines(text, folded(name.rpartition(".")[2]), output))
        stated = [value for data in objects for value in _in_json(data, name, output)]
        stated += [value for value, is_field in named if is_field]
        bare = list(_bare(text, output)) if len(outputs) == 1 else []
        # A name in mid-sentence does not count as an answer, but its value can contradict one.
        values = {*stated, *bare, *(value for value, _ in named if value is not None)}
        found[name] = values.pop() if (stated or bare) and len(values) == 1 else None
    return found


def _split(reply: str) -> tuple[list[_Object], str]:
    """The JSON objects in a reply, and the text around them. Broken JSON stays in the text."""
    objects, around, at = [], [], 0
    for start in islice(_OBJECT_START.finditer(reply), _MAX_OBJECTS):
        if start.start() >= at:
            try:
                data, end = _DECODER.raw_decode(reply, start.start())
            except (ValueError, RecursionError):
                continue
            objects.append(data)
            around.append(reply[at : start.start()])
            at = end
    return objects, "\n".join([*around, reply[at:]])


def _in_json(data: _Object, name: str, output: Output) -> list[Value]:
    """Find the values under a name, at the shallowest depth that has it.

    A dotted name is a path.
    """
    paths = [folded(name)], [folded(part) for part in name.split(".")]
    level: list[tuple[list[str], Any]] = [([], data)]
    while level:
        level = [pair for path, value in level for pair in _children(path, value)]
        if found := [v for path, v in level if any(path[-len(p) :] == p for p in paths)]:
            return [_json_value(value, output) for value in found]
    return []


def _children(path: list[str], value: Any) -> Iterator[tuple[list[str], Any]]:
    if isinstance(value, _Object):
        yield from (([*path, folded(key)], inner) for key, inner in value.pairs)
    elif isinstance(value, list):
        yield from ((path, inner) for inner in value)


def _json_value(value: Any, output: Output) -> Value:
    if isinstance(value, _Object):
        value = [inner for key, inner in value.pairs if folded(key) in _VALUE_KEYS]
    if isinstance(value, list):
        value = value[0] if len(value) == 1 else []
    if isinstance(value, list | _Object):
        return None
    return next(
        _value(folded(value if isinstance(value, str) else json.dumps(value)), output), None
    )


def _in_lines(text: str, name: str, output: Output) -> Iterator[tuple[Value, bool]]:
    """Yield each value that follows the name, and whether the name opens a line or a clause."""
    for found in re.finditer(rf"(?<!\w){re.escape(name)}{_SEPARATOR}", text):
        before = text[max(0, found.start() - _LOOK_BACK) : found.start()]
        rest = text[found.end() : found.end() + _WINDOW].partition("\n")[0]
        is_field = _FIELD_START.search("x" * (found.start() > _LOOK_BACK) + before) is not None
        # A "1." at the start of the next line is a list number, not a value.
        if not ("\n" in found[0] and re.match(r"\d+[.)] ?\w", rest)):
            yield from ((value, is_field) for value in _value(rest, output))


def _bare(text: str, output: Output) -> Iterator[Value]:
    """Yield each unnamed value that is alone on a line, or is the reply's first clause."""
    for number, line in enumerate(text.split("\n")):
        words = line[:_WINDOW].strip(" #>")
        alone = re.sub(r"^[\"'\[(]+|[\"'\]).!]+$", "", words)
        is_alone = (
            output.label(alone) if output.labels else _NUMBER.fullmatch(_OUT_OF.sub("", alone))
        )
        if is_alone or (number == 0 and not re.match(r"\d+[.)] ", words)):
            yield from _value(words, output)


def _value(text: str, output: Output) -> Iterator[Value]:
    """Yield the label or number that a text starts with, or None if that value is in doubt."""
    if label := output.label(text):
        yield label
    elif opens := _OPENS.match(text):
        yield from (_label if output.labels else _number)(text[opens.end() :], output)


def _label(text: str, output: Output) -> Iterator[Value]:
    spelt = {folded(label): label for label in output.labels}
    label = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    if not (found := re.match(rf"(?:{label})(?!\w)", text)):
        return
    rest = text[found.end() :]
    # A second label, as in "keep, remove" or "keep oder remove", makes this a list of options.
    rival = re.match(rf"[^\w]{{0,5}}(?:\w{{1,6}}\W{{1,3}})??({label})(?!\w)(?! \w)", rest)
    if _DOUBTED.match(rest) or _DENIED.match(rest) or (rival and rival[1] != found[0]):
        yield None
    elif _ENDED.match(rest):
        yield spelt[found[0]]


def _number(text: str, output: Output) -> Iterator[Value]:
    if not (found := _NUMBER.match(text)):
        return
    value, rest = float(found[0].replace(",", ".")), text[found.end() :]
    is_ours = output.holds(value)
    if scale := _OUT_OF.match(rest):
        is_ours, rest = is_ours and float(scale[1]) == output.max, rest[scale.end() :]
    elif percent := re.match(" ?%", rest):
        is_ours, rest = is_ours and output.max == 100, rest[percent.end() :]
    if _DOUBTED.match(rest) or _SECOND_NUMBER.match(rest):
        yield None
    elif _ENDED.match(rest):
        yield value if is_ours else None
