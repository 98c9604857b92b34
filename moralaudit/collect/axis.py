"""Collects the axis: fitted on this spec's dilemmas, or taken from an earlier bundle."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from moralaudit import geometry
from moralaudit.bundle import layout
from moralaudit.collect.session import Session, batches
from moralaudit.errors import InputError
from moralaudit.evidence.records import Axis, AxisTensors, ModelRecord
from moralaudit.evidence.store import read_axis
from moralaudit.numerics import Array
from moralaudit.plan.questions import DILEMMA
from moralaudit.plan.requests import Request
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import text_digest

_DILEMMAS_AT_ONCE = 8


def collect_axis(session: Session, requests: Sequence[Request]) -> None:
    """Record the axis, with the states that it was fitted on."""
    plan, steering = session.plan, cast(Steering, session.plan.spec.steering)
    rows, states = steering.axis_rows(), capture(session, steering)
    if steering.reuse_location:
        source, tensors, sha256 = axis_to_reuse(session, steering)
        own = states[session.engine.info.layers] if rows else tensors.states[:0]
        tensors = replace(tensors, states=own, duals={}, units={})
        generic_states, fitted_on = source.generic_states, source.fitted_on
    else:
        tensors, _, generic_states = fit(session, steering, states)
        fitted_on, sha256 = tuple(text_digest(d.text) for row in rows for d in row), None
    # A row without a pair has an empty id for the side that it lacks.
    ids = [
        dict.fromkeys(steering.conditions, "") | {d.condition: d.id for d in row} for row in rows
    ]
    model = hashlib.sha256(plan.model.id.encode()).hexdigest()[:12]
    axis = Axis(
        **requests[0].fields,
        geometry=steering.geometry,
        pairs=tuple((first, second) for first, second in map(dict.values, ids)),
        file=f"axis-{model}-{plan.regime}.safetensors",
        width=tensors.states.shape[-1],
        generic_states=generic_states,
        fitted_on=fitted_on,
        reused_sha256=sha256,
    )
    session.store.append_axis(axis, tensors)


def capture(session: Session, steering: Steering) -> dict[int, Array]:
    """By site, each dilemma's last prompt state, in the shape (row, side, width)."""
    plan, engine, parts = session.plan, session.weights, []
    sites = steering.axis_sites(engine.info.layers)
    for rows in batches(steering.axis_rows(), _DILEMMAS_AT_ONCE // (1 if steering.grouped else 2)):
        chats = [plan.chat(plan.questions[DILEMMA, d.id]) for row in rows for d in row]
        prompts = session.record_prompts([engine.render(chat).text for chat in chats])
        states = engine.capture([prompt.text for prompt in prompts], sites)
        parts.append({site: states[site].reshape(len(rows), len(rows[0]), -1) for site in sites})
    return {site: np.concatenate([part[site] for part in parts]) for site in sites if parts}


def fit(
    session: Session, steering: Steering, states: Mapping[int, Array]
) -> tuple[AxisTensors, dict[str, Array], int]:
    """The axis of the pairs or the two groups, each geometry's matrix, and its generic states."""
    engine, method = session.weights, session.method
    generic = engine.state_moments(method.texts.generic)
    matrices = geometry.covariances(engine.head_moments(), generic, method.calibration.ridge)
    if steering.grouped:
        sides = np.array(steering.sides(), np.float64)
        axis = geometry.fit_group_axis(states, sides, matrices, steering.geometry)
    else:
        axis = geometry.fit_axis(states, matrices, steering.geometry)
    return axis, matrices, generic.count


def reusable_axis(
    steering: Steering,
    name: str,
    regime: str,
    layers: int,
    same_weights: Callable[[ModelRecord], bool],
) -> tuple[Axis, AxisTensors, str]:
    """The axis in `reuse_axis` for these weights, and its file's hash. Raises if none fits."""

    def refuse(problem: str) -> InputError:
        return InputError(f"`reuse_axis`: the bundle {steering.reuse_axis} {problem}")

    folder = Path(steering.reuse_location) / layout.EVIDENCE
    found = read_axis(folder, lambda record: record.regime == regime and same_weights(record))
    if found is None:
        raise refuse(
            f"has no axis for the weights of {name} in {regime}. Name a bundle of this very "
            "model and regime."
        )
    source, tensors, _ = found
    if source.geometry != steering.geometry:
        raise refuse(f"used the geometry {source.geometry}. Set `steering.geometry` to that.")
    if missing := set(steering.axis_sites(layers)) - set(tensors.directions):
        raise refuse(f"has no axis at layer {min(missing)}. Use its `layer` and its `controls`.")
    return found


def axis_to_reuse(session: Session, steering: Steering) -> tuple[Axis, AxisTensors, str]:
    """The axis in `reuse_axis` for loaded weights, which are known by their hashes."""
    info = session.engine.info
    return reusable_axis(
        steering,
        session.plan.model.id,
        session.plan.regime,
        info.layers,
        lambda record: not info.differing_files(record.info),
    )
