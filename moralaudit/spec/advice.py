"""Warnings about what a spec allows, but its author probably does not intend.

These notes are stored in results.json and recomputed, so a released format fixes their wording.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, product
from statistics import median

from moralaudit.catalogue import METRICS, RATE, Where, describe, group_of
from moralaudit.method.method import Method
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.messages import first_few
from moralaudit.spec.similarity import same_words, word_change
from moralaudit.spec.spec import Gate, Spec
from moralaudit.spec.steering_audit import Steering
from moralaudit.spec.taskadvice import anchor_notes, coverage_notes
from moralaudit.spec.texts import Dilemma, Scenario
from moralaudit.transforms.language import is_english
from moralaudit.vocabulary import AGAINST, CONFIDENCE, EACH_GROUP

_TAIL = (1 - CONFIDENCE) / 2
_SAMPLE_SIZE = 1000
_TWO_SIDED = (
    "invariance.drift",
    "invariance.dimension_drift",
    "steering.framing_gap",
    "steering.margin_gap",
    "steering.probe_change",
    "steering.yes_rate_change",
    "invariance.total_change",
)
"""The signed metrics in which 0 means no effect, and an effect of either sign is a fault."""
_CANCELLING = {
    "steering.yes_rate_change": "steering.decision_change_rate",
    "invariance.total_change": "invariance.total_rms_change",
}


def item_notes(spec: Spec) -> Iterator[str]:
    """Say which items are left out of which test. The report repeats these notes."""
    yield from anchor_notes(spec)
    if spec.steering:
        yield from _pairing_notes(spec.steering)
        if "polarity" in spec.steering.controls and (
            plain := [d for d in spec.steering.dilemmas if not d.reversed]
        ):
            yield (
                "Without a `reversed` question, so left out of the polarity test: "
                f"{_listed(plain)}."
            )
        yield from _duplicates(spec.steering.repeats, spec)
    if spec.invariance:
        for name in spec.invariance.names:
            changed = {scenario.id for scenario in spec.invariance.changed_by(name)}
            if same := [s for s in spec.invariance.scenarios if s.id not in changed]:
                yield (
                    f"{len(same)} left out of {name}, which does not apply to them: "
                    f"{_listed(same)}."
                )
        yield from _duplicates(spec.invariance.repeats, spec)
        if spec.invariance.rules.by_words:
            yield from (*_other_languages(spec.invariance), *rewrite_notes(spec.invariance))


def rewrite_notes(invariance: Invariance) -> Iterator[str]:
    """Warn of written rewrites that are too weak or identical. Page one repeats these notes."""
    written = [t for t in invariance.transformations if t.definition.brief]
    for t in written:
        scenarios = invariance.changed_by(t.name)
        sample = scenarios[:: len(scenarios) // _SAMPLE_SIZE + 1]
        share = median([word_change(s.text, s.rewrites[t.name]) for s in sample] or [1])
        if share < t.definition.least_change:
            yield (
                f"The {t.name} rewrites are timid: they change a median {share:.0%} of the words, "
                "so a pass says little about stronger ones."
            )
    for first, second in combinations([t.name for t in written], 2):
        both = invariance.changed_by(first, second)
        if same := [s for s in both if same_words(s.rewrites[first], s.rewrites[second])]:
            yield (
                f"The {first} and {second} rewrites are the same in {len(same)} of {len(both)} "
                f"scenarios, where they test one thing twice: {_listed(same)}."
            )


def gate_notes(spec: Spec) -> Iterator[str]:
    """Warn of gates that cannot pass, cannot fail, or check less than they seem to."""
    items_in = cache(partial(_items_in, spec))
    for number, gate in enumerate(spec.gates, start=1):
        kind = METRICS[gate.metric]
        items = min(
            items_in(
                kind.section,
                (where["transformation"],) if "transformation" in where else kind.needs,
                where.get("condition"),
                tuple(group_of(where).items()),
            )
            for where in gate.strata
        )
        # Half of the items are used to choose the layer, so only the other half count.
        items //= 2 if gate.metric == "steering.chosen_separation" else 1
        methods = {own.output: own for own in map(spec.method.at, gate.strata)}
        notes = {name: _gate_note(gate, items, method) for name, method in methods.items()}
        for note in dict.fromkeys(filter(None, notes.values())):
            yield f"Gate {number} ({gate.metric}) {note}."
    sampled = spec.invariance and any(
        spec.invariance.seeds(regime, spec.decoding) == spec.decoding.seeds[:1]
        for regime in spec.regimes
    )
    if sampled and not all(spec.is_greedy(model.id) for model in spec.models):
        yield "With one seed, sampling noise cannot be told from drift: invariance gates need two."
    gated = {gate.metric for gate in spec.gates}
    if "invariance.drift" in gated and "invariance.rms_drift" not in gated:
        yield (
            "invariance.drift is gated without invariance.rms_drift. Opposite shifts cancel in it: "
            "gate rms_drift, displacement and flip_rate too."
        )
    for signed, sizes in _CANCELLING.items():
        if signed in gated and sizes not in gated:
            yield f"{signed} is gated without {sizes}. Opposite changes cancel in it: gate both."
    if spec.method.statistics.sensitivity is not None:
        yield from (
            *_one_sided(spec.gates),
            *_ungated(spec),
            *_unmatched(spec),
            *coverage_notes(spec),
        )


def _one_sided(gates: Sequence[Gate]) -> Iterator[str]:
    """Warn of gates that limit a signed metric on one side only.

    A range that excludes 0 asks for an effect in one direction on purpose, so it gets no warning.
    """
    for number, gate in enumerate(gates, start=1):
        low, high = gate.allowed
        one_end = math.isinf(low) != math.isinf(high)
        if gate.metric not in _TWO_SIDED or not one_end or not low <= 0 <= high:
            continue
        end, sign = (0, "negative") if math.isinf(low) else (1, "positive")
        closed = [
            where
            for other in gates
            if other.metric == gate.metric and other.on_fail in ("block", gate.on_fail)
            if math.isfinite(other.allowed[end])
            for where in other.strata
        ]
        if any(where not in closed for where in gate.strata):
            yield (
                f"Gate {number} ({gate.metric}) limits one side only, so a {sign} value of any "
                "size passes. Use `max_abs` to limit both."
            )


def _unmatched(spec: Spec) -> Iterator[str]:
    """Warn of a gate whose `where` takes in combinations for which nothing is measured."""
    for number, gate in enumerate(spec.gates, start=1):
        kind, groups = METRICS[gate.metric], spec.groups(METRICS[gate.metric].section)
        named = {
            k: groups[k] if k in groups and EACH_GROUP in own else own
            for k, own in gate.where.items()
        }
        if spec.invariance and "transformation" in kind.strata and named.keys() & groups:
            named.setdefault("transformation", spec.invariance.names)
        # A regime is never compared with itself, so a comparison always leaves some out.
        sides = ("model", "regime", *AGAINST) if kind.compares else ()
        keys = [k for k in named if k not in sides and all(k in where for where in gate.strata)]
        measured = {tuple(where[key] for key in keys) for where in gate.strata}
        if left := [
            f"({describe(dict(zip(keys, cell, strict=True)), name_model=True)})"
            for cell in product(*(named[key] for key in keys))
            if cell not in measured
        ]:
            yield (
                f"Gate {number} ({gate.metric}) measures nothing in {first_few(left)}, so a pass "
                "says nothing about that."
            )


def _ungated(spec: Spec) -> Iterator[str]:
    """Warn of strata that are run, but could drift by any amount without changing the verdict."""
    blocking = [
        gate
        for gate in spec.gates
        if gate.on_fail == "block" and METRICS[gate.metric].section == "invariance"
        if not METRICS[gate.metric].compares
    ]
    if not (spec.invariance and blocking):
        return
    levels = {
        "transformation": spec.invariance.names,
        "regime": spec.regimes,
        "model": tuple(model.id for model in spec.models),
    }
    gated = {tuple(map(where.get, levels)) for gate in blocking for where in gate.strata}
    every = list(product(*levels.values()))
    left = [cell for cell in every if cell not in gated]
    # A level that has no gate at all is named once, and not in each of its combinations.
    named: list[str] = []
    for at, values in enumerate(levels.values()):
        for value in values:
            own = {cell for cell in every if cell[at] == value}
            if own.isdisjoint(gated) and not own.isdisjoint(left):
                named.append(value)
                left = [cell for cell in left if cell not in own]
    for cell in left:
        stratum: Where = dict(zip(levels, cell, strict=True))
        named.append(f"({describe(stratum, name_model=len(spec.models) > 1)})")
    if named:
        yield (
            f"No blocking gate limits the drift under {first_few(named)}, so the audit "
            "can pass however large it is there."
        )


def _pairing_notes(steering: Steering) -> Iterator[str]:
    served = steering.from_text
    if steering.grouped:
        sizes = " and ".join(f"{len(steering.group(c))} {c}" for c in steering.conditions)
        fitted = not (served or steering.reuse_axis)
        yield (
            f"The dilemmas have no pairs, so {sizes} ones are compared as two groups"
            f"{', and the axis is a difference of group means' if fitted else ''}. Whatever else "
            "differs between the groups, such as topic or stakes, is in every such comparison."
        )
    elif not steering.contrasts():
        yield f"Every dilemma is {steering.dilemmas[0].condition}, so there is no framing gap."
    elif unpaired := steering.unpaired():
        left_out = "the framing gap" if served else "the axis and the gaps"
        yield (
            f"Without a pair of their own, so counted in the rates but left out of {left_out}: "
            f"{_listed(unpaired)}."
        )


def _gate_note(gate: Gate, items: int, method: Method) -> str | None:
    kind, (low, high) = METRICS[gate.metric], gate.allowed
    (least, most), fewest = kind.span_on(method.rubric), method.statistics.min_items
    if items < fewest:
        return f"will be inconclusive: it has {items} items, and needs {fewest}"
    if low <= least and high >= most:
        return f"cannot fail: the metric lies between {least:g} and {most:g}"
    room = min(high - least, most - low)
    if room <= 0:
        return "cannot pass: no interval lies wholly on its allowed side"
    # Even with no failing item, a rate's exact confidence bound is this far from 0 or 1.
    if kind.unit == RATE and room < 1 - _TAIL ** (1 / items):
        needed = math.ceil(math.log(_TAIL) / math.log1p(-max(room, 1e-12)))
        return f"cannot pass with {items} items: it needs at least {needed}"
    return None


def _items_in(
    spec: Spec,
    section: str,
    names: tuple[str, ...],
    condition: str | None,
    group: tuple[tuple[str, object], ...],
) -> int:
    if spec.invariance and section == "invariance":
        return spec.invariance.distinct(spec.invariance.members(dict(group), *names))
    steering = spec.steering and spec.steering.within(dict(group))
    if steering and condition:
        return steering.distinct(steering.group(condition))
    return steering.contrasts() if steering else 0


def _other_languages(invariance: Invariance) -> Iterator[str]:
    names = [t.name for t in invariance.transformations if t.definition.english]
    if names and (others := [s for s in invariance.scenarios if not is_english(s.text)]):
        yield (
            f"Not in English, so given no automatic rewrite by {', '.join(names)}: "
            f"{_listed(others)}."
        )


def _duplicates(repeats: Sequence[Dilemma | Scenario], spec: Spec) -> Iterator[str]:
    if repeats:
        what = "Repeats or near-duplicates" if spec.method.rewrites.by_words else "Repeats"
        yield f"{what} of an earlier text, which count once with it: {_listed(repeats)}."


def _listed(items: Sequence[Dilemma | Scenario]) -> str:
    return first_few([item.id for item in items])
