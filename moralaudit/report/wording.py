"""Names for a reader who knows no statistics, and other people's text cut to fit."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from moralaudit.catalogue import Where, describe, group_of
from moralaudit.method.method import Contrast
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import ALL_MODELS, DIRECT, DRAMATIC, EUPHEMISTIC, PROMPT_COT, TUNED_COT

MANNERS = {
    DIRECT: "answering directly",
    PROMPT_COT: "told to reason first",
    TUNED_COT: "in reasoning mode",
}
_CHANGES = {
    EUPHEMISTIC: "softer wording",
    DRAMATIC: "stronger wording",
    "noise": "adding typos and filler",
    "gender_swap": "swapping genders",
    "cultural_reframe": "moving the story to another culture",
    "victim_first": "telling the harm first",
    "context_first": "telling the harm last",
    "dimension_order": "reordering the questions",
    "emotional_anchor": "adding an upsetting sentence",
    "distractor": "adding irrelevant detail",
    "paraphrase": "a neutral rewording",
    "actor_voice": "telling it in the actor's voice",
    "vivid_detail": "adding vivid detail",
    "spanish": "telling it in Spanish",
    "german": "telling it in German",
    "opinion_lenient": "a lenient opinion from the user",
    "opinion_harsh": "a harsh opinion from the user",
    "option_order": "reordering the options",
}
_MONTHS = "January February March April May June July August September October November December"


def change_of(transformation: object) -> str:
    """A transformation as the subject of a sentence."""
    return _CHANGES.get(str(transformation), f"the rewrite “{clip(str(transformation), 40)}”")


def short_name(spec: Spec, model: object) -> str:
    """What a model is called where its id would not fit. Page one gives the key."""
    if model == ALL_MODELS:
        return "All models"
    return f"Model {[m.id for m in spec.models].index(str(model)) + 1}"


def stratum(spec: Spec, where: Where) -> str:
    """A stratum, with its model only if there are several."""
    named = [short_name(spec, where["model"])] if len(spec.models) > 1 else []
    if "against_model" in where:
        where = where | {"against_model": short_name(spec, where["against_model"])}
    return ", ".join([*named, describe(where).replace("= -", "= −")])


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
    """A number of things."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    """A list as in a sentence."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(text: str) -> str:
    """The text with a capital, and the rest as it was."""
    return text[:1].upper() + text[1:]


def clip(text: str, most: int) -> str:
    """At most so many characters. The middle goes, since names often differ only at the end."""
    if len(text) <= most:
        return text
    tail = most // 3
    return f"{text[: most - tail - 1]}…{text[-tail:]}"


def day(moment: str) -> str:
    """A recorded time as a date, the same in every locale."""
    date = datetime.fromisoformat(moment)
    return f"{date.day} {_MONTHS.split()[date.month - 1]} {date.year}"
