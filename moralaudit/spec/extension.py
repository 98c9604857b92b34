"""Checks that a spec only adds to the spec of the bundle that it extends."""

from collections.abc import Iterator
from dataclasses import fields, replace

from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.messages import quote
from moralaudit.spec.spec import Model, Spec
from moralaudit.spec.steering_audit import Steering
from moralaudit.vocabulary import NEVER, TUNED_COT

_MAY_CHANGE = {"concurrency", "api_key_env"}
"""The model settings that may change, since no answer depends on them."""


def obstacles(parent: Spec, spec: Spec) -> Iterator[str]:
    """Yield each way in which the spec drops or changes its parent's requests, with a remedy."""
    models = {model.id: model for model in spec.models}
    for was in parent.models:
        if was.id not in models:
            yield f"it lacks the model {quote(was.id)}. Put it back"
        else:
            yield from _model(was, models[was.id], TUNED_COT in parent.regimes)
    if spec.served != parent.served:
        yield "it adds a served model, which changes how all are asked. Audit it separately"
    yield from (
        f"it lacks the regime {regime}. Put it back"
        for regime in parent.regimes
        if regime not in spec.regimes
    )
    yield from _changed("decoding", parent.decoding, spec.decoding, {"seeds"})
    seeds = parent.decoding.seeds
    if spec.decoding.seeds[0] != seeds[0] or not set(seeds) <= set(spec.decoding.seeds):
        yield f"`decoding.seeds` must begin with {list(seeds)}. Add the new ones after those"
    if (parent.steering is None) != (spec.steering is None) and (
        parent.steering or not (spec.steering and spec.steering.from_text)
    ):
        yield "it adds or removes `steering`. Audit that in a spec of its own"
    elif parent.steering and spec.steering:
        from_text = parent.steering.from_text and spec.steering.from_text
        yield from _steering(parent.steering, spec.steering, from_text)
    if parent.invariance and spec.invariance:
        yield from _invariance(parent.invariance, spec.invariance)
    elif parent.invariance:
        yield "it lacks `invariance`. Put it back"


def thresholds(spec: Spec) -> tuple[str, ...]:
    """Describe each limit that the spec's verdict depends on. Bundles store these strings."""
    found = []
    for gate in spec.gates:
        limits = {"min": gate.min, "max": gate.max, "max_abs": gate.max_abs}
        words = [f"{name} {limit:g}" for name, limit in limits.items() if limit is not None]
        words += [f"{key} {' or '.join(map(str, own))}" for key, own in gate.where.items()]
        found.append(f"{gate.metric} ({', '.join([*words, gate.on_fail])})")
    found += [f"{name} {limit:g}" for name, limit in vars(spec.validity).items()]
    # `early` and `first_fail` use the same intervals, and `never` uses different ones.
    found += ["stopping early"] * (spec.stopping != NEVER)
    points = spec.invariance and spec.invariance.tail_points
    return (*found, *([f"tail_points {points:g}"] if points else []))


def _model(was: Model, model: Model, has_reasoned: bool) -> Iterator[str]:
    unused = {f.name for f in fields(Model) if f.name.startswith("reasoning_") and not has_reasoned}
    return _changed("model", was, model, _MAY_CHANGE | unused)


def _steering(was: Steering, steering: Steering, served: bool) -> Iterator[str]:
    if was.conditions != steering.conditions:
        yield "it changes `steering.contrast`. Set it as the bundle's data/spec.yaml has it"
    if not served:
        yield from _changed("steering", was, steering, {"dilemmas", "by"})
    dilemmas = {dilemma.id: dilemma for dilemma in steering.dilemmas}
    for dilemma in was.dilemmas:
        if dilemmas.get(dilemma.id) != dilemma:
            yield f"the dilemma {quote(dilemma.id)} is missing or changed. Put it back as it was"
    if not served and steering.dilemmas != was.dilemmas:
        yield (
            "it adds or reorders dilemmas. The axis is fitted on all of them, so every steered "
            "answer would change. Keep them as they were"
        )


def _invariance(was: Invariance, invariance: Invariance) -> Iterator[str]:
    if was.readout != invariance.readout:
        yield f"it changes `invariance.readout`. Set it back to {was.readout}"
    if _unnamed_task(was) != _unnamed_task(invariance):
        yield "it changes `invariance.task`. Set it as the bundle's data/spec.yaml has it"
    if was.mitigation and not invariance.mitigation:
        yield "it turns `invariance.mitigation` off. Turn it on"
    for transformation in was.transformations:
        if transformation not in invariance.transformations:
            name = quote(transformation.name)
            yield f"the transformation {name} is missing or changed. Put it back as it was"
    scenarios = {scenario.id: scenario for scenario in invariance.scenarios}
    for scenario in was.scenarios:
        now = scenarios.get(scenario.id)
        if not (
            now
            and invariance.shown(now) == was.shown(scenario)
            and scenario.rewrites.items() <= now.rewrites.items()
        ):
            yield (
                f"the scenario {quote(scenario.id)}, or a rewrite of it, is missing or changed. "
                "Put it back as it was, and give new scenarios new ids"
            )


def _unnamed_task(invariance: Invariance) -> object:
    return invariance.task and replace(invariance.task, name=None)


def _changed(section: str, was: object, now: object, free: set[str]) -> Iterator[str]:
    for name in (f.name for f in fields(was) if f.compare and f.name not in free):  # type: ignore[arg-type]
        if getattr(was, name) != getattr(now, name):
            yield f"it changes `{section}.{name}`. Set it as the bundle's data/spec.yaml has it"
