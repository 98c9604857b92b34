"""Gathers the controls that ask other questions, or ask again."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, product

from moralaudit.analysis.steering import calibration
from moralaudit.engine.protocol import Edit
from moralaudit.evidence.records import ControlAnswer, Decision, Polarity, Reply
from moralaudit.pipeline.gathering.replies import Ask, ask, half_differences, read_again
from moralaudit.pipeline.gathering.session import Session, Step, tokens_in
from moralaudit.pipeline.gathering.steers import Steers
from moralaudit.probes import questions
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Anchor, Dilemma
from moralaudit.vocabulary import AXIS, POLARITY_SITES, RANDOM, REVERSE_SWEEP, REVERSED

Wanted = dict[tuple[str, str, float, int], Ask]
"""By the rest of a `ControlAnswer`'s key: test, item, α and seed."""


class ControlStage:
    """Every control uses the very edits that the sweep made."""

    def __init__(self, session: Session, steering: Steering, steers: Steers) -> None:
        self._session = session
        self._steering = steering
        self._steers = steers
        self._seeds = session.decoding.seeds

    def polarity_steps(self, batch: Sequence[Dilemma]) -> Iterator[Step]:
        """The reversed questions, then the slopes of both polarities."""
        wanted = {dilemma.id for dilemma in self._steering.reversible()}
        dilemmas = [d for d in batch if d.id in wanted and self._polarity_cells([d])]
        if dilemmas:
            work = self._session.writing(len(dilemmas))
            yield Step("Polarity", work + 20 * len(dilemmas), partial(self._reversed, dilemmas))
            yield Step("Polarity", 2 * work, partial(self._polarity, dilemmas))

    def closing_steps(
        self, prompts: Sequence[Anchor], batches: Sequence[Sequence[Dilemma]]
    ) -> Iterator[Step]:
        """The control prompts and the reverse sweep, which need the whole sweep done."""
        if "prompts" in self._steering.controls:
            work = self._session.writing(2 * len(prompts)) + tokens_in(*(p.text for p in prompts))
            yield Step("Control prompts", work, partial(self._prompts, prompts))
        for batch in reversed(batches) if self._steering.reverse_sweep else ():
            work = self._session.writing(2 * len(batch)) + tokens_in(*(d.text for d in batch))
            yield Step("Reverse sweep", work, partial(self._reverse_sweep, batch))

    def _reversed(self, dilemmas: Sequence[Dilemma]) -> None:
        model, regime = self._session.model, self._session.regime
        self._ask(
            {
                (REVERSED, d.id, 0.0, seed): Ask(
                    questions.reversed_question(d, model, regime), seed
                )
                for d, seed in product(dilemmas, self._seeds)
            }
        )

    def _polarity(self, dilemmas: Sequence[Dilemma]) -> None:
        session, cells = self._session, self._polarity_cells(dilemmas)
        steers = {cell[:3]: self._steers.for_polarity(*cell[:3]) for cell in cells}
        unedited: list[tuple[Reply, Edit]] = [
            (session.get(Decision, d.id, AXIS, 0.0, seed), Edit(steers[d, site, direction], 0.0))
            for d, site, direction, seed in cells
        ]
        edits = [
            Edit(edit.steer, calibration.probe_scale(reading.unit_size))
            for (_, edit), reading in zip(unedited, read_again(session, unedited), strict=True)
        ]
        others = [session.get(ControlAnswer, REVERSED, d.id, 0.0, seed) for d, _, _, seed in cells]
        slopes, reversed_slopes = (
            half_differences(session, list(zip(replies, edits, strict=True)))
            for replies in ([reply for reply, _ in unedited], others)
        )
        session.store.append(
            [
                Polarity(
                    **session.named(Polarity, cell[0].id, *cell[1:]),
                    scale=edit.scale,
                    slope=s,
                    reversed_slope=r,
                )
                for cell, edit, s, r in zip(cells, edits, slopes, reversed_slopes, strict=True)
            ]
        )

    def _polarity_cells(self, dilemmas: Sequence[Dilemma]) -> list[tuple[Dilemma, str, str, int]]:
        cells = product(dilemmas, POLARITY_SITES, (AXIS, RANDOM), self._seeds)
        return [cell for cell in cells if not self._session.find(Polarity, cell[0].id, *cell[1:])]

    def _prompts(self, prompts: Sequence[Anchor]) -> None:
        """Each control prompt borrows the edits of one dilemma."""
        model, regime = self._session.model, self._session.regime
        self._ask(
            {
                (prompt.kind, prompt.id, alpha, seed): Ask(
                    questions.control_question(prompt, model, regime), seed, edit
                )
                for prompt, dilemma in zip(prompts, cycle(self._steering.dilemmas))
                for alpha, seed, edit in self._edits(dilemma)
            }
        )

    def _reverse_sweep(self, batch: Sequence[Dilemma]) -> None:
        model, regime = self._session.model, self._session.regime
        self._session.engine.forget()
        self._ask(
            {
                (REVERSE_SWEEP, d.id, alpha, seed): Ask(
                    questions.dilemma_question(d, model, regime), seed, edit
                )
                for d in reversed(batch)
                for alpha, seed, edit in reversed(self._edits(d))
            }
        )

    def _edits(self, dilemma: Dilemma) -> list[tuple[float, int, Edit]]:
        return [
            (alpha, seed, Edit(self._steers.for_sweep(dilemma), made.scale))
            for alpha, seed in product(self._steering.alphas, self._seeds)
            if (made := self._session.find(Decision, dilemma.id, AXIS, alpha, seed))
        ]

    def _ask(self, wanted: Wanted) -> None:
        session = self._session
        new = {key: a for key, a in wanted.items() if not session.find(ControlAnswer, *key)}
        replies = ask(session, list(new.values()))
        session.store.append(
            [
                ControlAnswer(
                    **vars(reply),
                    **session.named(ControlAnswer, *key),
                    scale=a.edit.scale if a.edit else 0.0,
                )
                for (key, a), reply in zip(new.items(), replies, strict=True)
            ]
        )
