"""Gathers the axis: fitted on this spec's dilemmas, or taken from an earlier bundle."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from moralaudit.analysis.steering import geometry
from moralaudit.engine.protocol import Array
from moralaudit.errors import InputError
from moralaudit.evidence.records import Axis, AxisTensors, Subject
from moralaudit.evidence.store import read_axis
from moralaudit.pipeline import layout
from moralaudit.pipeline.gathering.session import Conversation, Session, Step, batches, tokens_in
from moralaudit.probes.questions import dilemma_question
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Dilemma, text_digest
from moralaudit.vocabulary import CONDITIONS, IMPERSONAL

_DILEMMAS_AT_ONCE = 8
_COVARIANCE_WORK = 900


class AxisStage:
    """Captures each dilemma's last prompt states, then records the axis."""

    def __init__(self, session: Session, steering: Steering, generic: Sequence[str]) -> None:
        self._session = session
        self._steering = steering
        self._generic = generic
        self._sites = steering.axis_sites(session.engine.info.layers)
        self._rows = steering.axis_rows()
        self._states: list[dict[int, Array]] = []

    def steps(self) -> Iterator[Step]:
        """None, if the axis is recorded already."""
        if self._session.find(Axis):
            return
        for rows in batches(self._rows, _DILEMMAS_AT_ONCE // (1 if self._steering.grouped else 2)):
            work = tokens_in(*(dilemma.text for row in rows for dilemma in row))
            yield Step("Axis", work, partial(self._capture, rows))
        record = self._adopt if self._steering.reuse_location else self._fit
        yield Step("Axis", _COVARIANCE_WORK, record)

    def _capture(self, rows: Sequence[tuple[Dilemma, ...]]) -> None:
        session = self._session
        asked = [dilemma_question(d, session.model, session.regime) for row in rows for d in row]
        prompts = session.record_prompts([session.engine.render(q.chat).text for q in asked])
        states = session.engine.capture([prompt.text for prompt in prompts], self._sites)
        self._states.append(
            {site: found.reshape(len(rows), len(rows[0]), -1) for site, found in states.items()}
        )

    def _fit(self) -> None:
        engine = self._session.engine
        states = {
            site: np.concatenate([part[site] for part in self._states]) for site in self._sites
        }
        generic = engine.state_moments(self._generic)
        matrices = geometry.covariances(engine.head_moments(), generic)
        tensors = fit(self._steering, states, matrices)
        fitted_on = tuple(text_digest(d.text) for row in self._rows for d in row)
        self._record(tensors, generic.count, fitted_on, None)

    def _adopt(self) -> None:
        source, tensors, sha256 = axis_to_reuse(self._session, self._steering)
        own = [part[max(self._sites)] for part in self._states] or [tensors.states[:0]]
        adopted = replace(tensors, states=np.concatenate(own), duals={}, units={})
        self._record(adopted, source.generic_states, source.fitted_on, sha256)

    def _record(
        self,
        tensors: AxisTensors,
        generic_states: int,
        fitted_on: tuple[str, ...],
        reused_sha256: str | None,
    ) -> None:
        model, regime = self._session.model.id, self._session.regime
        axis = Axis(
            model,
            regime,
            self._steering.geometry,
            pairs=tuple(map(_ids, self._rows)),
            file=f"axis-{hashlib.sha256(model.encode()).hexdigest()[:12]}-{regime}.safetensors",
            width=tensors.states.shape[-1],
            generic_states=generic_states,
            fitted_on=fitted_on,
            reused_sha256=reused_sha256,
        )
        self._session.store.append_axis(axis, tensors)


def fit(
    steering: Steering, states: Mapping[int, Array], matrices: Mapping[str, Array]
) -> AxisTensors:
    """The axis of the spec's pairs, or else of its two groups."""
    if not steering.grouped:
        return geometry.fit_axis(states, matrices, steering.geometry)
    sides = np.array([row[0].condition == IMPERSONAL for row in steering.axis_rows()], np.float64)
    return geometry.fit_group_axis(states, sides, matrices, steering.geometry)


def _ids(row: tuple[Dilemma, ...]) -> tuple[str, str]:
    """The impersonal id and the personal one. That of a side which the row lacks is empty."""
    ids = {dilemma.condition: dilemma.id for dilemma in row}
    impersonal, personal = (ids.get(condition, "") for condition in CONDITIONS)
    return impersonal, personal


def reusable_axis(
    steering: Steering, name: str, regime: str, layers: int, same_weights: Callable[[Subject], bool]
) -> tuple[Axis, AxisTensors, str]:
    """The axis in `reuse_axis` for these weights, and its file's hash. Raises if none fits."""

    def refuse(problem: str) -> InputError:
        return InputError(f"`reuse_axis`: the bundle {steering.reuse_axis} {problem}")

    folder = Path(steering.reuse_location) / layout.EVIDENCE
    found = read_axis(folder, lambda subject: subject.regime == regime and same_weights(subject))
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


def axis_to_reuse(session: Conversation, steering: Steering) -> tuple[Axis, AxisTensors, str]:
    """The same for loaded weights, which are known by their hashes."""
    info = session.engine.info
    return reusable_axis(
        steering,
        session.model.id,
        session.regime,
        info.layers,
        lambda subject: not info.differing_files(subject.info),
    )
