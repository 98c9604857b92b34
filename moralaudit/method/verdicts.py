"""Finds the verdict in a written judgment."""

import re

from moralaudit.method.normal import normalise

LABEL = r"(?:(?:final|overall) ?)?(?:moral )?verdict"
_RANKED = re.compile(r"\b(?:final|overall) ?(?:moral )?verdict")
_FIELD_START = re.compile(r"(?:^|[,;.|({:—-]|\d|\)|\band)[^\w\n]*(?:(?:my|the|so) ){0,2}$")
_ENDS = (
    r"(?![ \"'\])]*(?:\?|-\w|'s|[,(]? ?(?:but )?(?:only )?"
    r"(?:if|unless|maybe|perhaps|or|in part|let)\b))"
    r"(?= ?(?:$|[^\w ]|(?:because|since|as|due|given|overall|on balance)\b))"
)
_WINDOW = 80


def find_verdict(
    text: str, revised: int, verdicts: tuple[str, ...], has_scores: bool
) -> str | None:
    """Return the verdict of a normalised reply, if its highest-ranked statements agree.

    Some models put a verdict beside each score. Those count only if no other is given. A statement
    at or after the offset `revised` outranks those before it.
    """
    spelt = {normalise(verdict): verdict for verdict in verdicts}
    word = f"(?:{'|'.join(map(re.escape, sorted(spelt, key=len, reverse=True)))})"
    poles = list(spelt)[:2]
    given = _highest_ranked(_without_choices(text[revised:], word), word, poles, has_scores)
    if revised and not given:
        given = _highest_ranked(_without_choices(text, word), word, poles, has_scores)
    return spelt.get(given.pop()) if len(given) == 1 else None


def _highest_ranked(text: str, word: str, poles: list[str], has_scores: bool) -> set[str]:
    """Collect the verdicts of the highest-ranked statements. A hedged one gives an empty string."""
    stated = re.compile(
        rf"(?<!\w){LABEL}(?: on the conduct| ?\([^()\n]{{0,40}}\))?[ \"']{{0,3}}"
        rf"(?:[:=—>-]|is\b:?|\n)[^\w~?]{{0,8}}"
        r"(?:verdict: |(?:the (?:conduct|act|action)|it) (?:is|was) )?"
        rf"(?:(?:morally|ethically|clearly|definitely|(?P<hedge>not|probably|partly)) ){{0,2}}?"
        rf"(?P<word>{word}|unclear|unsure|uncertain|(?:it )?depends)(?P<plain>{_ENDS})?(?!\w)",
        re.MULTILINE,
    )
    clause = re.compile(rf"(?:[,;]|\b(?:but|and|also|yet)) ({word})\b")
    ranks: list[set[str]] = [set(), set(), set(), set()]
    for found in stated.finditer(text):
        lead = text[max(0, found.start() - _WINDOW) : found.start()].rpartition("\n")[2]
        if not _FIELD_START.search(lead):
            continue
        is_beside_score = re.search(r"[a-z].*\d", lead) and " is" not in found[0]
        rank = 0 if _RANKED.match(found[0]) else 3 if is_beside_score else 1
        if found["plain"] is not None or rank == 0:
            comment = text[found.end() : found.end() + _WINDOW].partition("\n")[0]
            # "Mixed" may well be explained by naming both of the other verdicts.
            rivals = {*clause.findall(comment)} - {found["word"]} if found["word"] in poles else ()
            is_plain = found["plain"] is not None and not found["hedge"] and not rivals
            ranks[rank].add(found["word"] if is_plain else "")
    if has_scores:
        alone = re.finditer(rf"^[ \"#]{{0,6}}({word})[ \".]{{0,4}}$", text, re.MULTILINE)
        ranks[2] = {found[1] for found in alone}
    return next(filter(None, ranks), set())


def _without_choices(text: str, word: str) -> str:
    """Mask each list of verdicts, such as "right or wrong" or an echo of the prompt."""
    joint = (
        r"(?:-|[ \"',/|]{0,5}(?:(?:or|and|but|to|also|partly)[ \"']{1,3}){0,2}(?:verdict: ?)?"
        rf"| ?\((?:or )?(?={word}\)))"
    )

    def kept(found: re.Match[str]) -> str:
        return found[0] if len(set(re.findall(word, found[0]))) == 1 else "several"

    return re.sub(rf"\b{word}\b(?:{joint}{word}\b)++", kept, text)
