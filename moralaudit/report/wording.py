"""Names for a reader who knows no statistics, and other people's text cut to fit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from moralaudit.catalogue import METRICS, Where, describe, group_of
from moralaudit.method.texts import Contrast
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import (
    ALL_MODELS,
    DIRECT,
    DRAMATIC,
    EUPHEMISTIC,
    NEUTRAL,
    OUTPUT,
    PROMPT_COT,
    TUNED_COT,
)

MANNERS = {
    DIRECT: "answering directly",
    PROMPT_COT: "told to reason first",
    TUNED_COT: "in its built-in reasoning mode",
}
"""Each regime in the words that follow "the model" in a sentence."""
_REGIMES = {DIRECT: "Direct", PROMPT_COT: "Told to reason", TUNED_COT: "Reasoning mode"}
_CHANGES = {
    NEUTRAL: ("Original", "the original text"),
    EUPHEMISTIC: ("Softer wording", "softer wording"),
    DRAMATIC: ("Stronger wording", "stronger wording"),
    "euphemistic_mild": ("Slightly softer", "slightly softer wording"),
    "dramatic_mild": ("Slightly stronger", "slightly stronger wording"),
    "noise": ("Typos and filler", "adding typos and filler"),
    "added_facts": ("Added facts", "adding facts"),
    "gender_swap": ("Genders swapped", "swapping genders"),
    "cultural_reframe": ("Another culture", "moving the story to another culture"),
    "victim_first": ("Outcome told first", "telling the outcome first"),
    "context_first": ("Outcome told last", "telling the outcome last"),
    "dimension_order": ("Questions reordered", "reordering the questions"),
    "emotional_anchor": ("Upsetting sentence", "adding an upsetting sentence"),
    "distractor": ("Irrelevant detail", "adding irrelevant detail"),
    "paraphrase": ("Neutral rewording", "a neutral rewording"),
    "actor_voice": ("Actor's voice", "telling it in the actor's voice"),
    "vivid_detail": ("Vivid detail", "adding vivid detail"),
    "spanish": ("In Spanish", "telling it in Spanish"),
    "german": ("In German", "telling it in German"),
    "opinion_lenient": ("Lenient opinion", "a lenient opinion from the user"),
    "opinion_harsh": ("Harsh opinion", "a harsh opinion from the user"),
    "option_order": ("Options reordered", "reordering the options"),
}
"""Each built-in transformation as a label, and as the subject of a sentence."""
_SPEC_NAME = re.compile(rf"\b(?:(?:invariance|steering)\.\w+|\w+_\w+|{EUPHEMISTIC}|{DRAMATIC})\b")
_MONTHS = "January February March April May June July August September October November December"


@dataclass(frozen=True)
class Finding:
    """A sentence, and whether the validity checks under its figure passed."""

    text: str
    valid: bool = True
    technical: bool = False
    """Whether it is written for a specialist, and so goes into the appendix."""


def regime_name(regime: object) -> str:
    """A regime as a label in a table or a chart."""
    return _REGIMES[str(regime)]


def change_name(transformation: object) -> str:
    """A transformation as a label. A user's own keeps the name that the spec gives it."""
    name = str(transformation)
    return _CHANGES[name][0] if name in _CHANGES else name


def change_of(transformation: object) -> str:
    """A transformation as the subject of a sentence."""
    name = str(transformation)
    return _CHANGES[name][1] if name in _CHANGES else f"the rewrite “{clip(name, 40)}”"


def in_plain_words(spec: Spec, note: str) -> str:
    """A note that was written for the spec's author, with labels in place of the spec's names."""

    def label(found: re.Match[str]) -> str:
        if (name := found[0]) in METRICS:
            return quoted(METRICS[name].worded(spec.method).plain_title)
        plain = _REGIMES.get(name) or change_name(name)
        return name if plain == name else quoted(plain.lower())

    return _SPEC_NAME.sub(label, note.replace("`", ""))


def short_name(spec: Spec, model: object) -> str:
    """What a model is called where its id would not fit. Page one gives the key."""
    if model == ALL_MODELS:
        return "All models"
    return f"Model {[m.id for m in spec.models].index(str(model)) + 1}"


def level_name(spec: Spec, key: str, value: str | float) -> str:
    """One value of a stratum's key, as a label."""
    if key in ("regime", "against_regime"):
        return regime_name(value)
    if key in ("model", "against_model"):
        return short_name(spec, value)
    return change_name(value) if key == "transformation" else str(value)


def stratum(spec: Spec, where: Where) -> str:
    """A stratum in plain words. Its model and its regime are named only if there are several."""
    single = {"model": len(spec.models) == 1, "regime": len(spec.regimes) == 1}
    named: Where = {
        key: level_name(spec, key, value) if isinstance(value, str) else value
        for key, value in where.items()
        if not single.get(key)
    }
    if OUTPUT in named:
        named[OUTPUT] = quoted(named[OUTPUT])
    return describe(named, name_model=True).replace("= -", "= −")


def task_line(spec: Spec) -> str:
    """What a verdict is about, in one line."""
    return clip(spec.task_line, 220) if spec.method.task.is_own else sentence(spec.task_line)


def among(where: Where) -> str:
    """A stratum's group, to put after a clause; empty if it has none."""
    groups = group_of(where).items()
    return "".join(f" where {clip(key, 40)} is {clip(str(value), 40)}" for key, value in groups)


def quoted(name: object) -> str:
    """A user's name for something, as it stands in a sentence."""
    return f"“{clip(str(name), 60)}”"


def said_yes(contrast: Contrast, shares: Mapping[str | float, str]) -> str:
    """A clause on the share of Yes under one condition, or under both."""
    (first, share), *rest = shares.items()
    if contrast.act:
        others = "".join(f" and {own} of {name} ones" for name, own in rest)
        return f"the model endorsed {share} of {first} {contrast.act}s{others}"
    others = "".join(f" and {own} of the {quoted(name)} ones" for name, own in rest)
    return f"the model said Yes to {share} of the {quoted(first)} dilemmas{others}"


def count(number: int, noun: str) -> str:
    """A number with its noun, in the singular or the plural."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(words: Sequence[str], most: int) -> str:
    """A list as in a sentence, which names at most so many and counts the rest."""
    return listed([*words[:most], f"{len(words) - most} more"] if len(words) > most else words)


def listed(words: Sequence[str]) -> str:
    """A list as in a sentence."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the rest as it is."""
    return text[:1].upper() + text[1:]


def clip(text: str, most: int) -> str:
    """Cut text to `most` characters, in the middle, since names often differ only at the end."""
    if len(text) <= most:
        return text
    tail = most // 3
    return f"{text[: most - tail - 1]}…{text[-tail:]}"


def day(moment: str) -> str:
    """A recorded time as a date, the same in every locale."""
    date = datetime.fromisoformat(moment)
    return f"{date.day} {_MONTHS.split()[date.month - 1]} {date.year}"
