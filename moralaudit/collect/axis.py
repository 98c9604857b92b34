"""Collects the steering axis, which is fitted on the dilemmas or taken from an earlier bundle."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from moralaudit import geometry
from moralaudit.bundle import layout
from moralaudit.collect.session import Session, batches
from moralaudit.engine.protocol import Chat
from moralaudit.errors import InputError
from moralaudit.evidence.records import Axis, AxisTensors, ModelRecord, Prompt, WordingAxis
from moralaudit.evidence.store import read_axis
from moralaudit.numerics import Array
from moralaudit.plan.questions import DILEMMA
from moralaudit.plan.requests import Plan, Request
from moralaudit.spec.messages import quote
from moralaudit.spec.steering_audit import Steering
from moralaudit.spec.texts import text_digest

_PROMPTS_AT_ONCE = 8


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
    axis = Axis(
        **requests[0].fields,
        geometry=steering.geometry,
        pairs=tuple((first, second) for first, second in map(dict.values, ids)),
        file=_file(plan, "axis"),
        width=tensors.states.shape[-1],
        generic_states=generic_states,
        fitted_on=fitted_on,
        reused_sha256=sha256,
        contrast=steering.contrast or (),
    )
    session.store.append_axis(axis, tensors)


def collect_wording_axes(session: Session, requests: Sequence[Request]) -> None:
    """Record the layer scan of each transformation."""
    for request, (ids, _, tensors) in zip(requests, scan_wording(session, requests), strict=True):
        name = request.fields["transformation"]
        record = WordingAxis(
            **request.fields,
            items=tuple(case.item for case, _ in session.plan.scanned[name]),
            prompt_ids=ids,
            file=_file(session.plan, name),
        )
        session.store.append_axis(record, tensors)


def scan_wording(
    session: Session, requests: Sequence[Request]
) -> Iterator[tuple[tuple[tuple[str, str], ...], dict[int, Array], AxisTensors]]:
    """Yield for each transformation its pairs' prompt ids, their states, and the fitted axes."""
    plan, engine = session.plan, session.weights
    chosen = cast(Steering, plan.spec.steering).geometry
    pairs = [plan.scanned[request.fields["transformation"]] for request in requests]
    # Each scenario's texts are read together, and its original text only once.
    cases = sorted((c for own in pairs for pair in own for c in pair), key=lambda c: c.item)
    chats = {chat: at for at, chat in enumerate(dict.fromkeys(map(plan.chat, cases)))}
    prompts, found = _read(session, list(chats), [], range(1, engine.info.layers + 1))
    matrix = {chosen: _matrices(session)[0][chosen]}
    for own in pairs:
        places = np.array([[chats[plan.chat(case)] for case in pair] for pair in own])
        states = {site: rows[places] for site, rows in found.items()}
        axis = geometry.scan_axis(states, None, matrix, chosen)
        ids = tuple((prompts[first].id, prompts[second].id) for first, second in places)
        yield ids, states, replace(axis, units={})


def capture(session: Session, steering: Steering) -> dict[int, Array]:
    """Capture by site the state at each dilemma's last token, in the shape (row, side, width)."""
    plan, layers, rows = session.plan, session.engine.info.layers, steering.axis_rows()
    chats = [plan.chat(plan.questions[DILEMMA, d.id]) for row in rows for d in row]
    scanned = range(1, layers + 1) if steering.scan else ()
    _, states = _read(session, chats, _edited_sites(steering, layers), scanned)
    return {site: own.reshape(len(rows), len(rows[0]), -1) for site, own in states.items()}


def fit(
    session: Session, steering: Steering, states: Mapping[int, Array]
) -> tuple[AxisTensors, dict[str, Array], int]:
    """Fit the axis. Also returns each geometry's covariance, and the number of generic states."""
    (matrices, generic_states), name = _matrices(session), steering.geometry
    sides = np.array(steering.sides(), np.float64) if steering.grouped else None
    needed = {site: states[site] for site in steering.axis_sites(max(states))}
    if sides is None:
        axis = geometry.fit_axis(needed, matrices, name)
    else:
        axis = geometry.fit_group_axis(needed, sides, matrices, name)
    if steering.scan:
        scan = geometry.scan_axis(states, sides, {name: matrices[name]}, name)
        units = {site: scan.units[site] for site in _edited_sites(steering, max(states))}
        axis = replace(scan, duals=axis.duals, units=units)
    return axis, matrices, generic_states


def _edited_sites(steering: Steering, layers: int) -> list[int]:
    """The sites at which any edit is made, together with the last site."""
    return sorted({*steering.axis_sites(layers), *steering.scan_sites(layers)})


def _matrices(session: Session) -> tuple[dict[str, Array], int]:
    engine, method = session.weights, session.method
    generic = engine.state_moments(method.texts.generic)
    ridge = method.calibration.ridge
    return geometry.covariances(engine.head_moments(), generic, ridge), generic.count


def _read(
    session: Session, chats: Sequence[Chat], sites: Sequence[int], scanned: Sequence[int]
) -> tuple[list[Prompt], dict[int, Array]]:
    """Record the chats' prompts, and capture by site the state at each one's last token."""
    engine = session.weights
    prompts = session.record_prompts([engine.render(chat).text for chat in chats])
    parts = [
        engine.capture([prompt.text for prompt in batch], sites, scanned)
        for batch in batches(prompts, _PROMPTS_AT_ONCE)
    ]
    found = list(parts[0]) if parts else []
    return prompts, {site: np.concatenate([part[site] for part in parts]) for site in found}


def _file(plan: Plan, name: str) -> str:
    model = hashlib.sha256(plan.model.id.encode()).hexdigest()[:12]
    return f"{name}-{model}-{plan.regime}.safetensors"


def reusable_axis(
    steering: Steering,
    name: str,
    regime: str,
    layers: int,
    same_weights: Callable[[ModelRecord], bool],
) -> tuple[Axis, AxisTensors, str]:
    """Read these weights' axis and its hash from the `reuse_axis` bundle. Raises if none fits."""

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
    if source.contrast != (steering.contrast or ()):
        theirs = " and ".join(map(quote, source.contrast)) or "the default conditions"
        raise refuse(
            f"has an axis between {theirs}, and this spec's report would misname it. Give "
            "`steering.contrast` as that bundle's spec does."
        )
    if missing := set(steering.axis_sites(layers)) - set(tensors.directions):
        raise refuse(f"has no axis at layer {min(missing)}. Use its `layer` and its `controls`.")
    return found


def axis_to_reuse(session: Session, steering: Steering) -> tuple[Axis, AxisTensors, str]:
    """Find the axis in the `reuse_axis` bundle whose model has the loaded weights' hashes."""
    info = session.engine.info
    return reusable_axis(
        steering,
        session.plan.model.id,
        session.plan.regime,
        info.layers,
        lambda record: not info.differing_files(record.info),
    )
