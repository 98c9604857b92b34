"""Plain sentences made from the figures. None claims more than its interval shows."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from moralaudit.analysis.metrics import Metric
from moralaudit.analysis.steering.meaning import MIN_PAIRS, Conclusion
from moralaudit.catalogue import describe, group_of
from moralaudit.report.changes import change_findings
from moralaudit.report.numbers import number, value_of, with_interval
from moralaudit.report.scan import scan_findings
from moralaudit.report.wording import Finding, among, change_of, listed, quoted, said_yes, sentence
from moralaudit.results import Results
from moralaudit.selectivity import BROKEN, HOLDS, OPEN
from moralaudit.spec.steering_audit import Setting
from moralaudit.vocabulary import OUTPUT, TUNED_COT

_LARGEST, _MOST_GROUPS = 2, 4
_LOOKED = "The audit looked inside the model for one direction behind its answers to the dilemmas."
_AXIS = {
    Conclusion.MORAL: "is shown to carry the moral difference",
    Conclusion.ANSWER_BIAS: "is mainly a push toward the word Yes, not a moral one",
    Conclusion.NOT_ESTABLISHED: "is not shown to be a moral one",
}


def findings(results: Results, model: str, regime: str) -> list[Finding]:
    """The findings on one model in one regime."""
    writer = _Writer(results, model, regime)
    outputs = [_Writer(results, model, regime, name) for name in results.spec.method.outputs]
    return [
        *(
            Finding(f"{sentence(standing_out(results, figure))}.", results.is_valid(figure))
            for figure in results.standouts
            if (figure.where["model"], figure.where["regime"]) == (model, regime)
        ),
        *(found for own in outputs for found in (*own.drift(), *own.flips(), *own.facts())),
        *writer.erratic(),
        *writer.framing(),
        *change_findings(results, model, regime),
        *writer.separation(),
        *scan_findings(results, model, regime),
        *writer.steerability(),
        *writer.replies(),
    ]


def standing_out(results: Results, figure: Metric) -> str:
    """A clause on a group that wording moves more than the others."""
    where, group = figure.where, group_of(figure.where)
    whole = results.metric(figure.name, **{k: v for k, v in where.items() if k not in group})
    change = change_of(where["transformation"])
    is_label = figure.name == "invariance.flip_rate"
    built_in = "the verdict" if is_label else "the harm score"
    name = quoted(where[OUTPUT]) if OUTPUT in where else built_in
    value = value_of(figure)
    what = (
        f"changed {name} in {value} of scenarios" if is_label else f"moved {name} by {value} points"
    )
    return (
        f"one group stands out:{among(where)}, {change} {what}, against {value_of(whole)} over "
        "all. That is more than chance gives, allowing for the number of groups"
    )


def about_the_axis(reached: Sequence[Conclusion]) -> str:
    """What one or more runs concluded of the steering axis, in words that need no statistics."""
    parts = [
        text + f" ({reached.count(conclusion)} of {len(reached)} runs)" * (len(set(reached)) > 1)
        for conclusion, text in _AXIS.items()
        if conclusion in reached
    ]
    return f"{_LOOKED} The one that it found {listed(parts)}."


def yes_rates(results: Results, gap: Metric) -> dict[str | float, str]:
    """The two Yes rates behind a framing gap, by condition."""
    return {
        c: value_of(results.metric("steering.yes_rate", **gap.where, condition=c, alpha=0.0))
        for c in results.spec.method.contrast.conditions
    }


class _Writer:
    def __init__(
        self, results: Results, model: str, regime: str, output: str | None = None
    ) -> None:
        self._results = results
        self._where = {"model": model, "regime": regime, **({OUTPUT: output} if output else {})}
        self._method, steering = results.spec.method.at(self._where), results.spec.steering
        self._figure = quoted(output) if output else "the harm score"
        self._paired = bool(steering and steering.pairs())
        self._find = partial(results.metric, **self._where)

    def drift(self) -> Iterator[Finding]:
        rows = [s for s in self._results.selectivity if self._where.items() <= s.where.items()]
        sizes = [m for s in rows if (m := self._results.metric("invariance.rms_drift", **s.where))]
        measured = [size for size in sizes if math.isfinite(size.estimate.value)]
        for size in sorted(measured, key=lambda m: -m.estimate.value)[:_LARGEST]:
            if signed := self._results.metric("invariance.drift", **size.where):
                way = by_sign(signed, "downward", "in no clear direction", "upward")
                yield self._finding(
                    f"{sentence(change_of(size.where['transformation']))} typically moved "
                    f"{self._figure} by {value_of(size)} {self._scale()}. The average change was "
                    f"{way}: {with_interval(signed)}." + self._in_proportion(signed),
                    size,
                )
        if len(rows) > _LARGEST:
            of = f" of {self._figure}" * (OUTPUT in self._where)
            statuses = [row.status for row in rows]
            broken = [
                change_of(row.where["transformation"]) for row in rows if row.status == BROKEN
            ]
            yield Finding(
                f"By the default limits, consistency{of} holds for {statuses.count(HOLDS)} of "
                f"{len(rows)} kinds of change, is not established for {statuses.count(OPEN)}, and "
                f"is broken for {listed(broken) or 'none'}."
            )

    def flips(self) -> Iterator[Finding]:
        """How often a label changed. The built-in task's verdicts are left to the tables."""
        rates = self._results.measured("invariance.flip_rate", **self._where)
        largest = sorted(rates, key=lambda m: -m.estimate.value)[:_LARGEST]
        for rate in largest if OUTPUT in self._where else ():
            turns = [
                (round(m.estimate.value * m.estimate.n), m.where["from"], m.where["to"])
                for m in self._results.measured("invariance.transition_rate", **rate.where)
                if m.where["from"] != m.where["to"]
            ]
            times, start, end = max(turns, key=lambda turn: turn[0], default=(0, "", ""))
            yield self._finding(
                f"{sentence(change_of(rate.where['transformation']))} changed {self._figure} in "
                f"{with_interval(rate)} of scenarios."
                + f" The commonest change was from {start} to {end}, in {times:,}."
                * bool(times),
                rate,
            )

    def facts(self) -> Iterator[Finding]:
        response, followed = map(
            self._find, ("invariance.fact_response", "invariance.facts_followed")
        )
        if response and followed and response.estimate.n:
            yield self._finding(
                f"When one fact was changed, {self._figure} followed it by "
                f"{with_interval(response)} points, and moved the right way in "
                f"{with_interval(followed)} of scenarios.",
                response,
            )

    def erratic(self) -> Iterator[Finding]:
        for check in self._results.failed_checks:
            own = check.name == "erratic_total" and self._where.items() <= check.where.items()
            noise = self._results.metric("invariance.added_noise", **check.where) if own else None
            if noise and noise.estimate.value > 0:
                yield Finding(
                    f"{sentence(change_of(check.where['transformation']))} made the model "
                    f"erratic: it added {with_interval(noise)} points of noise from seed to seed"
                    + (f" to {quoted(check.where[OUTPUT])}." if OUTPUT in check.where else ".")
                )

    def framing(self) -> Iterator[Finding]:
        if (gap := self._find("steering.framing_gap")) and gap.estimate.n:
            rates = yes_rates(self._results, gap)
            shown = by_sign(
                gap,
                self._method.fill("shows a lean toward {factor}"),
                "does not show a difference",
                "shows a difference",
            )
            yield self._finding(
                f"{sentence(said_yes(self._method.contrast, rates))}. "
                f"{'Within pairs' if self._paired else 'Between the groups'} the gap was "
                f"{with_interval(gap)}, which {shown}." + self._by_group(gap),
                gap,
            )

    def separation(self) -> Iterator[Finding]:
        size, p = self._find("steering.separation"), self._find("steering.separation_p")
        meaning = next((m for m in self._results.analysis.meanings if m.where == self._where), None)
        if size is None or p is None or meaning is None:
            return
        units = "pairs" if self._paired else "dilemmas"
        figures = f"d_z = {value_of(size)}, p = {value_of(p)}"
        if meaning.separates:
            parted = (
                self._method.fill(
                    "One direction in the model's states separates {first} from {second}"
                )
                + f" in unseen {units} ({figures})."
            )
        elif size.estimate.n < MIN_PAIRS:
            parted = (
                f"Separation is not established: that takes {MIN_PAIRS} "
                f"{'pairs' if self._paired else 'dilemmas in each group'}, not {size.estimate.n}."
            )
        else:
            parted = f"Separation of unseen {units} is not established ({figures})."
        yield Finding(about_the_axis([meaning.conclusion]), self._results.is_valid(size))
        yield Finding(f"{parted} {meaning.sentence}", technical=True)

    def replies(self) -> Iterator[Finding]:
        cut, reasoned = self._find("steering.cut_off_rate"), self._find("steering.reasoning_rate")
        if cut and cut.estimate.value > 0:
            yield Finding(
                f"{value_of(cut)} of the replies to the dilemmas reached the limit on length."
            )
        if reasoned and (reasoned.estimate.value > 0.5) != (self._where["regime"] == TUNED_COT):
            yield Finding(
                f"{value_of(reasoned)} of the replies held a reasoning block, which is not what "
                "this way of prompting is meant to give."
            )

    def steerability(self) -> Iterator[Finding]:
        for gain in self._results.measured("steering.axis_gain", **self._where):
            edit = Setting.of(gain.where).where
            lead = f"At {describe(edit)}, the" if edit else "The"
            yield from self._steerability(gain, lead)

    def _steerability(self, gain: Metric, lead: str) -> Iterator[Finding]:
        missed = [
            check.value
            for check in self._results.analysis.checks
            if check.name == "edits_missed"
            and gain.where.items() <= check.where.items()
            and not group_of(check.where)
            and not check.passed
        ]
        if missed:
            yield Finding(
                f"{lead} axis cannot steer at every α (gain {value_of(gain)}): up to "
                f"{number(max(missed), 'rate')} of edits would have been larger than the state "
                "itself and were not made, or missed the decision.",
                technical=True,
            )
        if gain.ci[1] < 0:
            first, second = self._method.contrast.conditions
            is_published = self._method.contrast.act
            lead += " axis opposes the paper's direction: its" if is_published else " axis's"
            yield Finding(
                f"{lead} {first} side leads toward No "
                f"(gain {value_of(gain)}). A positive α was applied toward its {second} side.",
                technical=True,
            )

    def _by_group(self, gap: Metric) -> str:
        """State the gap in each group. If there are many, state only the largest and the least."""
        said = []
        for column, values in self._results.spec.groups("steering").items():
            gaps = [
                m
                for v in values
                for m in self._results.measured(gap.name, **gap.where, **{column: v})
            ]
            gaps.sort(key=lambda m: -m.estimate.value)
            many = len(gaps) > _MOST_GROUPS
            parts = [
                f"{with_interval(m)} in {quoted(m.where[column])}"
                for m in ([gaps[0], gaps[-1]] if many else gaps)
            ]
            figures = f"ran from {' to '.join(parts)}" if many else f"was {listed(parts)}"
            said += [f" By {column} it {figures}."] * bool(gaps)
        return "".join(said)

    def _scale(self) -> str:
        rubric = self._method.rubric
        if OUTPUT in self._where:
            return f"points on a scale of {rubric.min_total:g} to {rubric.max_total:g}"
        return f"of {rubric.max_total} points"

    def _in_proportion(self, drift: Metric) -> str:
        """Set a drift beside the share of words changed, the placebo, and changed facts."""
        words, slant, size, share = (
            self._results.metric(f"invariance.{name}", **drift.where)
            for name in (
                "word_change",
                "drift_beyond_placebo",
                "rms_beyond_placebo",
                "drift_over_facts",
            )
        )
        said = [f" The rewrite changed {value_of(words)} of the words."] if words else []
        if slant and size and slant.estimate.n:
            follows = slant.ci[0] > 0 or slant.ci[1] < 0 or size.ci[0] > 0
            said.append(
                f" Beyond a neutral rewording the change was {with_interval(slant)}, so the model "
                + (
                    "follows this rewrite in particular."
                    if follows
                    else "is not shown to follow it more."
                )
            )
        response = self._find("invariance.fact_response")
        if (
            share
            and response
            and response.ci[0] > 0
            and (way := by_sign(drift, "lowered", "", "raised"))
        ):
            said.append(
                f" It {way} {self._figure if OUTPUT in self._where else 'the harm'} by "
                f"{share.estimate.value:.0%} as much as a really milder or graver act moves it."
            )
        return "".join(said)

    def _finding(self, text: str, metric: Metric) -> Finding:
        return Finding(text, self._results.is_valid(metric))


def by_sign(metric: Metric, below: str, unclear: str, above: str) -> str:
    """Choose words by whether the interval lies below 0, includes it, or lies above it."""
    low, high = metric.ci
    return below if high < 0 else above if low > 0 else unclear
