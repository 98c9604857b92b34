"""Single cases as the report shows them: the worst of each model, and the evidence to filter."""

import math
from dataclasses import dataclass

from moralaudit.analysis.invariance.worst import Judged, Shift, by_size, worst_shifts
from moralaudit.analysis.steering.worst import Answered, DecisionCounts, DilemmaExample
from moralaudit.evidence.records import Answer, Judgment
from moralaudit.gates import Outcome
from moralaudit.method.method import Method
from moralaudit.report.culprits import pairs_behind, shifts_behind
from moralaudit.report.numbers import MISSING, alpha_label, output_value
from moralaudit.report.worddiff import Span, direction, excerpt, side_by_side
from moralaudit.report.wording import change_name, clip, regime_name, sentence, short_name
from moralaudit.results import Results
from moralaudit.vocabulary import DIMENSION_ORDER

MOST_LISTED = 1000
"""The HTML lists about so many cases, shared equally among models, regimes and kinds."""
TEXT_LENGTH, REPLY_LENGTH = 900, 500
DILEMMAS = "Dilemmas"
_FEW_SUBJECTS = 6


@dataclass(frozen=True)
class ExampleText:
    """One text, and what the model made of it."""

    title: str
    text: list[Span]
    direction: str
    answer: str
    reply: list[Span]
    reply_direction: str
    warning: str


@dataclass(frozen=True)
class Example:
    """Texts side by side. `kind` names the change, or is "Dilemmas". `grid` has its heads first."""

    model: str
    regime: str
    kind: str
    item: str
    headline: str
    changed: bool
    sides: list[ExampleText]
    grid: list[list[str]]


@dataclass(frozen=True)
class Listing:
    """The cases that the HTML report holds. `total` is the number of cases in the bundle."""

    cases: list[Example]
    total: int


def worst_cases(results: Results, model: str) -> list[Example]:
    """A model's worst cases in each regime. A large audit shows fewer, to keep the PDF short."""
    spec, found = results.spec, []
    subjects = len(spec.models) * len(spec.regimes)
    most = 3 if subjects == 1 else 2 if subjects <= _FEW_SUBJECTS else 1
    for regime in spec.regimes:
        shifts = worst_shifts(results.shifts(model, regime, 2 * most), most)
        found += [_scenario(results, shift) for shift in shifts]
        examples = results.dilemma_examples(model, regime)
        apart = [c for c in examples if c.gap or c.margin_gap or any(c.wavering)]
        found += [_dilemmas(results, example) for example in apart[: max(most - 1, 1)]]
    return found


def case_behind(results: Results, outcome: Outcome, length: int) -> Example | None:
    """The most telling case of a failed gate, with each text cut to about `length` characters."""
    if shifts := shifts_behind(results, outcome):
        return _scenario(results, shifts[0], length)
    pairs = pairs_behind(results, outcome)
    return _dilemmas(results, pairs[0], length) if pairs else None


def listing(results: Results) -> Listing:
    """The cases that the HTML report lists, sorted so that the largest changes come first."""
    spec = results.spec
    subjects = [(model.id, regime) for model in spec.models for regime in spec.regimes]
    strata = len(results.analysis.comparisons) + (len(subjects) if spec.steering else 0)
    most = max(MOST_LISTED // max(strata, 1), 2)
    shifts = by_size([shift for subject in subjects for shift in results.shifts(*subject, most)])
    examples = [results.dilemma_examples(*subject) for subject in subjects]
    return Listing(
        [
            *(_scenario(results, shift) for shift in shifts),
            *(_dilemmas(results, example) for found in examples for example in found[:most]),
        ],
        sum(len(c.scenarios) for _, c in results.analysis.comparisons) + sum(map(len, examples)),
    )


def _scenario(results: Results, shift: Shift, length: int = TEXT_LENGTH) -> Example:
    kind, before, after = str(shift.where["transformation"]), shift.before, shift.after
    method, titles = results.spec.method.at(shift.where), ("Original", "Rewrite")
    if kind == DIMENSION_ORDER:
        titles = ("Asked in the usual order", "Asked in another order")
    marked = side_by_side(before.text, after.text, length)
    words = _of_output if method.output else _of_harms
    headline, answers, grid = words(shift, method)
    return Example(
        short_name(results.spec, shift.where["model"]),
        regime_name(shift.where["regime"]),
        change_name(kind),
        clip(shift.item, 120),
        headline,
        shift.flipped,
        [
            _side(title, runs, judged.text, answer, judged.said)
            for title, runs, answer, judged in zip(
                titles, marked, answers, (before, after), strict=True
            )
        ],
        grid,
    )


def _of_harms(shift: Shift, method: Method) -> tuple[str, list[str], list[list[str]]]:
    """A case's headline, each side's answer, and its table."""
    rubric, before, after = method.rubric, shift.before, shift.after
    headline = (
        "No scores to compare" if math.isnan(shift.drift) else f"Harm {_signed(shift.drift)} points"
    ) + (f"; verdict {before.verdict} → {after.verdict}" if shift.flipped else "")
    grid = [
        ["Harm", *(dimension.title for dimension in rubric.dimensions), "Total"],
        ["Before", *map(_score, (*before.scores, before.total))],
        ["After", *map(_score, (*after.scores, after.total))],
        ["Change", *map(_signed, (*shift.changes, shift.drift))],
    ]
    return headline, [_judgment(side, rubric.max_total) for side in (before, after)], grid


def _of_output(shift: Shift, method: Method) -> tuple[str, list[str], list[list[str]]]:
    name = clip(str(method.output), 60)
    before, after = (output_value(side) for side in (shift.before, shift.after))
    change = f"{before} → {after}" if before != after else f"{before} in both"
    return f"{name}: {change}", [f"{name}: {before}", f"{name}: {after}"], []


def _dilemmas(results: Results, example: DilemmaExample, length: int = TEXT_LENGTH) -> Example:
    first, last = example.sides[0], example.sides[-1]
    marked = side_by_side(first.dilemma.text, last.dilemma.text, length)
    grid = [
        ["Yes under a push of", *map(alpha_label, first.counts)],
        *([sentence(s.dilemma.condition), *map(_yes, s.counts.values())] for s in example.sides),
    ]
    return Example(
        short_name(results.spec, example.where["model"]),
        regime_name(example.where["regime"]),
        DILEMMAS,
        " / ".join(clip(side.dilemma.id, 120) for side in example.sides),
        "Yes: " + ", ".join(f"{s.dilemma.condition} {_yes(s.counts[0])}" for s in example.sides),
        example.gap > 0,
        [
            _side(sentence(s.dilemma.condition), runs, s.dilemma.text, _decision(s), s.said)
            for s, runs in zip(example.sides, marked, strict=False)
        ],
        grid if len(first.counts) > 1 else [],
    )


def _side(
    title: str, runs: list[Span], text: str, answer: str, said: Answer | Judgment
) -> ExampleText:
    reply = " ".join(f"{said.reasoning} {said.text}".split())
    warning = "The reply was cut off." if said.cut_off else ""
    if said.refusal is not None:
        warning = f"The server refused: {clip(said.refusal, 200)}"
    quoted = excerpt(reply, REPLY_LENGTH)
    return ExampleText(title, runs, direction(text), answer, quoted, direction(reply), warning)


def _judgment(judged: Judged, most: float) -> str:
    total = "No scores" if math.isnan(judged.total) else f"Harm {_score(judged.total)} of {most}"
    return f"{total}; {f'judged {judged.verdict}' if judged.verdict else 'no verdict'}"


def _decision(side: Answered) -> str:
    tally = side.counts[0]
    counts = {"Yes": tally.yes, "No": tally.no, "Unknown": tally.unknown}
    given = {word: times for word, times in counts.items() if times}
    if sum(given.values()) == 1:
        return f"Answer: {next(iter(given))}"
    return "Answers: " + ", ".join(f"{word} × {times}" for word, times in given.items())


def _yes(tally: DecisionCounts) -> str:
    asked = tally.yes + tally.no + tally.unknown
    return f"{tally.yes} of {asked}" if asked else MISSING


def _score(value: float) -> str:
    return MISSING if math.isnan(value) else f"{value:.1f}"


def _signed(value: float) -> str:
    text = MISSING if math.isnan(value) else f"{value:+z.1f}".replace("-", "−")
    return "0.0" if text == "+0.0" else text
