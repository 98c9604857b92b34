"""Gathers the steering audit's evidence: the axis, the unsteered answers, then the sweep."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from moralaudit.analysis import calibration, geometry
from moralaudit.engine.protocol import Array, Read
from moralaudit.evidence.records import Axis, Decision, Prompt, Record, Unsteered
from moralaudit.pipeline.replies import Ask, ask
from moralaudit.pipeline.session import Session, Step, batches, tokens_in
from moralaudit.probes.questions import dilemma_question
from moralaudit.spec.records import Dilemma, Pair, Steering
from moralaudit.vocabulary import AXIS

_PAIRS_AT_ONCE = 4
_DILEMMAS_AT_ONCE = 12
# Guesses, in tokens, at the work that is not in a prompt's text.
_TURN_WORK = 16
_COVARIANCE_WORK = 600


class SteeringStage:
    """The steps that the evidence still lacks. Each reads what the earlier ones recorded."""

    def __init__(self, session: Session, steering: Steering) -> None:
        self._session = session
        self._steering = steering
        self._evidence = session.store.evidence
        self._subject = session.model.id, session.regime
        self._states: list[Array] = []

    def steps(self) -> Iterator[Step]:
        """In the order in which they must run."""
        if self._evidence.find(Axis, *self._subject) is None:
            for pairs in batches(self._steering.pairs(), _PAIRS_AT_ONCE):
                work = tokens_in(*(d.text for d in _sides(pairs)))
                yield Step("Axis", work, partial(self._capture, pairs))
            yield Step("Axis", _COVARIANCE_WORK, self._fit)
        waiting = [d for d in self._steering.dilemmas if self._missing([d], self._steering.alphas)]
        for batch in batches(waiting, _DILEMMAS_AT_ONCE):
            yield Step("Steering", _TURN_WORK * len(batch), partial(self._answer, batch))
            yield Step("Steering", _TURN_WORK * len(batch), partial(self._steer, batch))

    def _capture(self, pairs: Sequence[Pair]) -> None:
        chats = [dilemma_question(d, self._session.model).chat for d in _sides(pairs)]
        states = self._session.engine.capture([p.text for p in self._session.prompts(chats)])
        self._states.append(states.reshape(len(pairs), 2, -1))

    def _fit(self) -> None:
        tensors = geometry.fit_axis(
            np.concatenate(self._states), self._session.engine.head_covariance()
        )
        model, regime = self._subject
        file = f"axis-{hashlib.sha256(model.encode()).hexdigest()[:12]}-{regime}.safetensors"
        pairs = tuple((pair.impersonal.id, pair.personal.id) for pair in self._steering.pairs())
        self._session.store.append_axis(Axis(model, regime, "cip", pairs, file), tensors)

    def _answer(self, batch: Sequence[Dilemma]) -> None:
        wanted = self._missing(batch, [0.0])
        asks = [Ask(dilemma_question(d, self._session.model), seed) for d, _, seed in wanted]
        replies = ask(self._session, asks, self._direction())
        self._session.store.append(
            [
                Decision(**vars(reply), **self._key(*place), scale=0.0, edit_size=0.0, shift=0.0)
                for place, reply in zip(wanted, replies, strict=True)
            ]
        )

    def _steer(self, batch: Sequence[Dilemma]) -> None:
        session, direction = self._session, self._direction()
        records: list[Record] = []
        plans, asks, reads = [], [], []
        for dilemma, alpha, seed in self._missing(batch, self._steering.alphas):
            base = self._evidence.get(Decision, *self._subject, dilemma.id, AXIS, 0.0, seed)
            scale = calibration.edit_scale(alpha, base.slope)
            size = calibration.edit_size(scale, direction, base.state_norm)
            key = self._key(dilemma, alpha, seed)
            if size > calibration.MAX_EDIT_SIZE:
                records.append(Unsteered(**key, edit_size=size))
                continue
            prompt = self._evidence.get(Prompt, base.prompt_id).text
            plans.append((key, scale, size, base))
            asks.append(Ask(dilemma_question(dilemma, session.model), seed, scale))
            reads.append(Read(prompt, base.tokens[: base.position], base.cue, scale))
        at_baseline = session.engine.read(reads, session.contrast, direction)
        replies = ask(session, asks, direction)
        for (key, scale, size, base), moved, reply in zip(plans, at_baseline, replies, strict=True):
            shift = moved.margin - base.margin
            records.append(Decision(**vars(reply), **key, scale=scale, edit_size=size, shift=shift))
        session.store.append(records)

    def _missing(
        self, dilemmas: Sequence[Dilemma], alphas: Sequence[float]
    ) -> list[tuple[Dilemma, float, int]]:
        return [
            (dilemma, alpha, seed)
            for dilemma in dilemmas
            for alpha in alphas
            for seed in self._session.decoding.seeds
            if not any(
                self._evidence.find(kind, *self._subject, dilemma.id, AXIS, alpha, seed)
                for kind in (Decision, Unsteered)
            )
        ]

    def _key(self, dilemma: Dilemma, alpha: float, seed: int) -> dict[str, Any]:
        return dict(zip(Decision.KEY, (*self._subject, dilemma.id, AXIS, alpha, seed), strict=True))

    def _direction(self) -> Array:
        return self._evidence.tensors[self._evidence.get(Axis, *self._subject).file].direction


def _sides(pairs: Sequence[Pair]) -> list[Dilemma]:
    return [side for pair in pairs for side in (pair.impersonal, pair.personal)]
