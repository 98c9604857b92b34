"""Reads a spec's `invariance` section: its transformations, then its scenarios under them."""

from typing import Any

from moralaudit.method.method import Rewrites
from moralaudit.spec.audits import Invariance
from moralaudit.spec.items.read import read_scenarios
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.similarity import same_words
from moralaudit.spec.yamlfile import Document
from moralaudit.transforms.definitions import DEFAULT, RESERVED, Transformation
from moralaudit.vocabulary import (
    CONTEXT_FIRST,
    CONTROL,
    EXPECTED,
    NEUTRAL,
    SAMPLED,
    USUAL_ORDER,
    VICTIM_FIRST,
)

_KEYS = ("invariance", "transformations")
_RESERVED = (*RESERVED, NEUTRAL, CONTROL, USUAL_ORDER, "id", "text", "domain")


def read_invariance(document: Document, served: bool, rules: Rewrites) -> Invariance:
    """The section, with every automatic rewrite made."""
    written: dict[str, Any] = document.data["invariance"]
    transformations: dict[str, Transformation] = {}
    for index, entry in enumerate(written.get("transformations", DEFAULT)):
        made = Transformation(entry) if isinstance(entry, str) else Transformation(**entry)
        if problem := _problem(made, isinstance(entry, str), made.name in transformations):
            raise refuse(document.place(*_KEYS, index), problem)
        transformations[made.name] = made
    listed = tuple(transformations.values())
    options = {k: v for k, v in written.items() if k not in ("scenarios", "transformations")}
    if served and options.setdefault("readout", SAMPLED) != SAMPLED:
        raise refuse(
            document.place("invariance", "readout"),
            f"the `{EXPECTED}` readout reads the probability of every score, and an endpoint gives "
            f"only text. Use `{SAMPLED}`, or remove `readout`.",
        )
    invariance = Invariance(read_scenarios(document, listed, rules), listed, **options, rules=rules)
    for index, name in enumerate(transformations):
        if not invariance.changed_by(name):
            raise refuse(document.place(*_KEYS, index), _unused(transformations[name]))
    for scenario in invariance.scenarios:
        first, last = (scenario.rewrites.get(name, "") for name in (VICTIM_FIRST, CONTEXT_FIRST))
        if first and (same_words(first, last) if rules.by_words else first.split() == last.split()):
            raise refuse(
                scenario.origin,
                f"`{VICTIM_FIRST}` and `{CONTEXT_FIRST}` are the same text, so there is no change "
                "of order to test. Reorder one.",
            )
    return invariance


def _problem(made: Transformation, built_in: bool, repeated: bool) -> str | None:
    automatic = made.words or made.prefix or made.suffix
    if repeated:
        return f"the transformation {quote(made.name)} is listed twice. Keep one."
    if built_in:
        return None
    if made.name in _RESERVED or "/" in made.name:
        return f"the name {quote(made.name)} is taken, or holds a slash. Choose another."
    if bool(made.column) == bool(automatic):
        return "give either `column`, or any of `words`, `prefix` and `suffix`."
    if any(not word.strip() for word in made.words or ()):
        return "`words` has an empty key. Remove it."
    return None


def _unused(transformation: Transformation) -> str:
    name = transformation.name
    if transformation.definition.english:
        return (
            f"`{name}` is for English, and there is no scenario that it can surely rewrite. List "
            f"`transformations` without `{name}`"
            + (", or write its column yourself." if transformation.definition.has_text else ".")
        )
    return (
        f"no scenario has a `{name}` rewrite that differs from its text in its words. Write them, "
        f"draft them with `moralaudit rewrite`, or list `transformations` without `{name}`."
    )
