"""Checks that a bundle's evidence is complete, and belongs to the bundle's spec and anchors."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from moralaudit.bundle import layout
from moralaudit.bundle.consistency import Consistency
from moralaudit.bundle.derive import texts_json
from moralaudit.bundle.reader import Bundle, parse_json
from moralaudit.evidence.records import KINDS, Lineage, Look, Prompt, Record, Run
from moralaudit.plan.requests import Plan
from moralaudit.spec.resolved import digest
from moralaudit.spec.yamlfile import read_yaml
from moralaudit.stopping import Course


def evidence_faults(bundle: Bundle) -> list[str]:
    """List every fault in the evidence that can be found without the model."""
    plans = Plan.of(bundle.spec, bundle.evidence)
    with bundle.reading(layout.EVIDENCE):
        faults = [*_input_faults(bundle), *_line_faults(bundle), *_coverage_faults(bundle, plans)]
        faults = faults or [fault for plan in plans for fault in Consistency(plan).faults()]
        return faults or list(_look_faults(bundle))


def _input_faults(bundle: Bundle) -> Iterator[str]:
    # Hash the stored file, not the loaded spec, since a later version may add more defaults.
    held = digest(read_yaml(bundle.folder / layout.SPEC, stored=True).data)
    if held != bundle.evidence.get(Run).spec_sha256:
        yield f"{layout.SPEC} is not the spec whose hash was recorded when the run began"
    if held != bundle.seal.predicate.get("spec_sha256"):
        yield f"{layout.SPEC} is not the spec whose hash is in the signed statement"
    if (began := bundle.evidence.get(Run).format) > bundle.format.number:
        yield f"{Run.FILE} names the format {began}, and the signed statement an earlier one"
    with bundle.reading(layout.TEXTS):
        texts = parse_json((bundle.folder / layout.TEXTS).read_bytes())
    if texts != json.loads(texts_json(bundle.spec.method.texts)):
        yield f"{layout.TEXTS} holds anchors or control prompts that its format does not have"


def _line_faults(bundle: Bundle) -> Iterator[str]:
    """Find the faults that loading hides: duplicate keys, and a truncated last line."""
    for kind in KINDS:
        if (name := f"{layout.EVIDENCE}/{kind.FILE}") in bundle.seal.files:
            *lines, rest = (bundle.folder / name).read_bytes().split(b"\n")
            if rest:
                yield f"{kind.FILE} ends in an unfinished line"
            keys = Counter(kind.key_of(parse_json(line)) for line in lines)
            yield from (
                f"{kind.describe(key)} occurs {n} times" for key, n in keys.items() if n > 1
            )


def _look_faults(bundle: Bundle) -> Iterator[str]:
    """Recompute each look of an audit that stops early, and compare it with the recorded one.

    The check ends at the first look that differs, since the evidence for the next one is missing.
    """
    spec, evidence = bundle.spec, bundle.evidence
    course, recorded = Course.of(spec, evidence), {look.key: look for look in evidence.all(Look)}
    for model in spec.models:
        for regimes in model.checkpoints(spec.regimes).values():
            for look in chain.from_iterable(course.looks(model.id, regimes)):
                if recorded.pop(look.key, None) != look:
                    reach = ", ".join(f"{name} to {n}" for name, n in look.reach.items())
                    yield (
                        f"{look.describe(look.key)} is missing or differs: the audit did not stop "
                        f"by its rules, which go on with {reach} scenarios"
                    )
                    return
    yield from (f"{Look.describe(key)} comes after the audit had to stop" for key in recorded)


def _coverage_faults(bundle: Bundle, plans: list[Plan]) -> Iterator[str]:
    evidence = bundle.evidence
    wanted: dict[tuple[type[Record], tuple[object, ...]], None] = {(Run, ()): None}
    wanted |= {(request.kind, request.key): None for plan in plans for request in plan.expected}
    for kind, key in wanted:
        if evidence.find(kind, *key) is None:
            yield f"{kind.describe(key)} is missing"
    # `_look_faults` checks the looks. An extension keeps every judgment of its parent, even those
    # that its own plan does not need.
    for kept in (*evidence.all(Look), *evidence.all(Lineage), *evidence.inherited):
        wanted[type(kept), kept.key] = None
    for record in (record for kind in KINDS for record in evidence.all(kind)):
        # A prompt is recorded before it is sent, so a crash can leave one that no answer uses.
        if isinstance(record, Prompt):
            if Prompt.of(record.text) != record:
                yield f"{record.describe(record.key)} has an id that is not the hash of its text"
        elif (type(record), record.key) not in wanted:
            yield f"{record.describe(record.key)} is not asked for by the spec"
