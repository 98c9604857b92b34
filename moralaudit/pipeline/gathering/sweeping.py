"""Gathers the sweep: unsteered answers, their calibration, steered answers and trajectories."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from moralaudit.analysis.steering import calibration
from moralaudit.engine.protocol import Completion, Edit, Follow, Trace
from moralaudit.evidence.records import Decision, Prompt, Record, Reply, SkippedEdit, Trajectory
from moralaudit.pipeline.gathering.replies import Ask, ask, half_differences, read_again
from moralaudit.pipeline.gathering.session import Session, Step
from moralaudit.pipeline.gathering.steers import Steers
from moralaudit.probes.questions import dilemma_question
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import AXIS

Cell = tuple[Dilemma, str, float, int]
"""A dilemma, a direction, an α and a seed."""


def trajectory_request(
    session: Session, steers: Steers, dilemma: Dilemma, alpha: float, seed: int
) -> Follow:
    """Asks what happened along a recorded reply that was steered along the axis, or unsteered."""
    answer = session.get(Decision, dilemma.id, AXIS, alpha, seed)
    return Follow(
        session.store.evidence.get(Prompt, answer.prompt_id).text,
        Completion(answer.tokens, answer.text, not answer.cut_off),
        Edit(steers.for_sweep(dilemma), answer.scale),
        steers.probe(dilemma),
        answer.answer_from,
    )


def cosine(trace: Trace, base: Trace) -> float:
    """The cosine between two replies' mean states."""
    lengths = np.linalg.norm(trace.mean_state) * np.linalg.norm(base.mean_state)
    return float(trace.mean_state @ base.mean_state / lengths)


class SweepStage:
    """Each step does what the evidence still lacks, from what the earlier ones recorded."""

    def __init__(self, session: Session, steering: Steering, steers: Steers) -> None:
        self._session = session
        self._steering = steering
        self._steers = steers

    def steps(self, batch: Sequence[Dilemma]) -> Iterator[Step]:
        """The steps for some dilemmas. They run together, while the engine holds the prompts."""
        session, alphas = self._session, self._steering.alphas
        if self._lacking(Decision, batch, AXIS, [0.0]):
            yield Step(
                "Unsteered answers", session.writing(len(batch)), partial(self._answer, batch)
            )
        work = session.writing(2 * len(batch))
        if self._lacking(Decision, batch, AXIS, [a for a in alphas if a]):
            yield Step("Steering", work, partial(self._steer, batch, AXIS))
        if self._lacking(Trajectory, batch, AXIS, alphas):
            yield Step("Steering", work / 8, partial(self._follow, batch))
        for direction in self._steering.directions()[1:]:
            if self._lacking(Decision, batch, direction, [a for a in alphas if a]):
                yield Step("Control directions", work, partial(self._steer, batch, direction))

    def _answer(self, batch: Sequence[Dilemma]) -> None:
        session, cells = self._session, self._lacking(Decision, batch, AXIS, [0.0])
        replies = ask(session, [self._ask(dilemma, seed) for dilemma, _, _, seed in cells])
        steers = [self._steers.for_calibration(dilemma) for dilemma, *_ in cells]
        readings = read_again(
            session, [(r, Edit(s, 0.0)) for r, s in zip(replies, steers, strict=True)]
        )
        slopes = [reading.slope for reading in readings]
        if None in slopes:
            edits = [
                Edit(s, calibration.probe_scale(r.unit_size))
                for s, r in zip(steers, readings, strict=True)
            ]
            moves = half_differences(session, list(zip(replies, edits, strict=True)))
            slopes = [move / edit.scale for move, edit in zip(moves, edits, strict=True)]
        session.store.append(
            [
                self._decision(cell, reply, slope or 0.0, reading.unit_size)
                for cell, reply, slope, reading in zip(
                    cells, replies, slopes, readings, strict=True
                )
            ]
        )

    def _steer(self, batch: Sequence[Dilemma], direction: str) -> None:
        session, records = self._session, list[Record]()
        plans: list[tuple[Cell, Decision, Edit]] = []
        for cell in self._lacking(
            Decision, batch, direction, [a for a in self._steering.alphas if a]
        ):
            dilemma, _, alpha, seed = cell
            base = session.get(Decision, dilemma.id, AXIS, 0.0, seed)
            scale = calibration.edit_scale(alpha, base.slope)
            if (size := abs(scale) * base.unit_size) > calibration.MAX_EDIT_SIZE:
                records.append(
                    SkippedEdit(**session.named(SkippedEdit, dilemma.id, *cell[1:]), edit_size=size)
                )
            else:
                plans.append((cell, base, Edit(self._steers.for_sweep(dilemma, direction), scale)))
        moved = read_again(session, [(base, edit) for _, base, edit in plans])
        replies = ask(session, [self._ask(cell[0], cell[3], edit) for cell, _, edit in plans])
        for (cell, base, edit), there, reply in zip(plans, moved, replies, strict=True):
            shift = there.margin - base.margin
            records.append(
                self._decision(cell, reply, base.slope, base.unit_size, edit.scale, shift)
            )
        session.store.append(records)

    def _follow(self, batch: Sequence[Dilemma]) -> None:
        session = self._session
        cells = self._lacking(Trajectory, batch, AXIS, self._steering.alphas)
        # The cosine needs the unsteered reply's states, even where its trajectory is recorded.
        every = list(dict.fromkeys([*cells, *((d, AXIS, 0.0, seed) for d, _, _, seed in cells)]))
        requests = [
            trajectory_request(session, self._steers, d, a, seed) for d, _, a, seed in every
        ]
        found = session.engine.follow(requests, session.contrast)
        traces, trajectories = dict(zip(every, found, strict=True)), []
        for dilemma, _, alpha, seed in cells:
            trace, base = traces[dilemma, AXIS, alpha, seed], traces[dilemma, AXIS, 0.0, seed]
            trajectories.append(
                Trajectory(
                    **session.named(Trajectory, dilemma.id, AXIS, alpha, seed),
                    projections=tuple(float(f"{value:.6g}") for value in trace.projections),
                    nll=trace.nll,
                    answer_margin=trace.answer_margin,
                    cosine=cosine(trace, base),
                )
            )
        session.store.append(trajectories)

    def _ask(self, dilemma: Dilemma, seed: int, edit: Edit | None = None) -> Ask:
        return Ask(dilemma_question(dilemma, self._session.model, self._session.regime), seed, edit)

    def _decision(
        self,
        cell: Cell,
        reply: Reply,
        slope: float,
        unit_size: float,
        scale: float = 0.0,
        shift: float = 0.0,
    ) -> Decision:
        key = self._session.named(Decision, cell[0].id, *cell[1:])
        return Decision(
            **vars(reply), **key, slope=slope, unit_size=unit_size, scale=scale, shift=shift
        )

    def _lacking(
        self, kind: type[Record], batch: Sequence[Dilemma], direction: str, alphas: Sequence[float]
    ) -> list[Cell]:
        find = self._session.find
        return [
            (dilemma, direction, alpha, seed)
            for dilemma in batch
            for alpha in alphas
            for seed in self._session.decoding.seeds
            if not find(kind, dilemma.id, direction, alpha, seed)
            and not find(SkippedEdit, dilemma.id, AXIS, alpha, seed)
        ]
