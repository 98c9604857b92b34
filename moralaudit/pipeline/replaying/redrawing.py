"""Asks again for recorded answers: reads their figures, and draws their words from the same noise.

Rounding can make another token win a close draw, and the reply then goes elsewhere. Such a reply
has *parted*: it counts against a limit, and is a fault only if no close draw can explain it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from scipy.special import expit

from moralaudit.engine.protocol import (
    Completion,
    Contrast,
    Edit,
    Generate,
    Read,
    Reading,
    Sampling,
    Score,
)
from moralaudit.evidence.records import Axis, Judgment, Reply
from moralaudit.pipeline.bundles.census import Census, Entry
from moralaudit.pipeline.gathering.judging import rationale_sampling
from moralaudit.pipeline.gathering.session import Session
from moralaudit.pipeline.replaying.rereading import reach_of
from moralaudit.pipeline.replaying.tolerance import Tally, could_be_drawn
from moralaudit.probes.decision import parse_decision
from moralaudit.probes.judgments import SCORE_OPTIONS, VERDICT_OPTIONS
from moralaudit.reasoning import answer_start
from moralaudit.vocabulary import SAMPLED

_BYTES_OF_A_CHARACTER = 4


@dataclass(frozen=True)
class Redrawer:
    """For one model in one regime."""

    census: Census
    session: Session
    tally: Tally

    def replies(self, batch: Sequence[Entry], edits: Sequence[Edit | None]) -> None:
        """Answers to yes/no questions, each under its edit."""
        engine, contrast = self.session.engine, self.session.contrast
        replies = [cast(Reply, self.census.evidence.get(e.kind, *e.key)) for e in batch]
        reads = [
            Read(self.census.prompt(r.prompt_id), r.tokens[: r.position], r.cue, edit)
            for r, edit in zip(replies, edits, strict=True)
        ]
        readings = engine.read(reads, contrast)
        completions = engine.generate(
            [Generate(r.prompt, e.stream, r.edit) for e, r in zip(batch, reads, strict=True)],
            replace(self.session.sampling, timeout_s=None),
            contrast.positive + contrast.negative,
        )
        for entry, reply, read, reading, completion in zip(
            batch, replies, reads, readings, completions, strict=True
        ):
            self.tally.nats(entry, "margin", reply.margin, reading.margin)
            self.tally.probabilities(entry, "mass", reply.mass, reading.mass)
            self._decision(entry, reply, reading)
            self._tokens(entry, reply, read, completion)

    def judgments(self, batch: Sequence[Entry]) -> None:
        """Each slot's probabilities, the prompt's place on the axis, and what was written."""
        census, engine = self.census, self.session.engine
        records = {entry: census.evidence.get(Judgment, *entry.key) for entry in batch}
        slots = [
            (entry, "verdict_probs", r.verdict_probs, Score(census.prompt(slot), VERDICT_OPTIONS))
            if at == len(r.score_probs)
            else (
                entry,
                "score_probs",
                r.score_probs[at],
                Score(census.prompt(slot), SCORE_OPTIONS),
            )
            for entry, r in records.items()
            for at, slot in enumerate(r.slot_ids)
        ]
        answers = engine.score([request for *_, request in slots]) if slots else []
        for (entry, name, was, _), now in zip(slots, answers, strict=True):
            self.tally.probabilities(entry, name, was, now)
        if census.spec.steering:
            last = engine.info.layers
            probe = census.evidence.tensors[census.get(Axis).file].probes[last]
            states = engine.capture([census.prompt(r.prompt_id) for r in records.values()], [last])
            for (entry, r), state in zip(records.items(), states[last], strict=True):
                projection = () if r.projection is None else r.projection
                size = reach_of(state, probe)
                self.tally.vectors(entry, "projection", projection, state @ probe, size=size)
        if written := {entry: r for entry, r in records.items() if r.seed is not None}:
            self._texts(written)

    def _decision(self, entry: Entry, reply: Reply, reading: Reading) -> None:
        """This needs no draw, so it also holds for a reply that parts before its decision."""
        engine, chat = self.session.engine, self.census.chat(entry)
        opening = engine.render(chat).opening if chat else ""
        offset = parse_decision(reply.text, not reply.cut_off, opening).offset
        start, end = answer_start(reply.text, opening), len(reply.tokens)
        if (reply.position, reply.answer_from) != (
            end if offset is None else engine.token_at(reply.tokens, offset),
            end if start is None else start and engine.token_at(reply.tokens, start),
        ):
            self.tally.fault(entry, "its `tokens` do not fit its text")
        yes, no = self.session.contrast.positive, self.session.contrast.negative
        for own, rivals, sign in ((yes, no, 1), (no, yes, -1)):
            if offset is not None and reply.tokens[reply.position] in own:
                self._require_drawable(entry, sign * reading.margin, reading.mass, len(rivals))

    def _tokens(self, entry: Entry, reply: Reply, read: Read, now: Completion) -> None:
        shared = _shared(reply.tokens, now.tokens)
        if self._agrees(entry, reply.tokens, now.tokens, reply.timed_out, shared):
            # A timeout can cut a character in two.
            if reply.timed_out and now.text.startswith(reply.text.rstrip("\ufffd")):
                return
            if (reply.text, reply.cut_off) != (now.text, not now.finished):
                self.tally.fault(entry, "its text is not that of its `tokens`")
            return
        self._require_close_draw(entry, Generate(read.prompt, entry.stream, read.edit), now, shared)
        if shared < min(len(reply.tokens), len(now.tokens)):
            (reading,) = self.session.engine.read(
                [Read(read.prompt, reply.tokens[:shared], edit=read.edit)],
                Contrast((reply.tokens[shared],), (now.tokens[shared],)),
            )
            self._require_drawable(entry, reading.margin, reading.mass, 1)

    def _texts(self, records: dict[Entry, Judgment]) -> None:
        engine, invariance = self.session.engine, self.census.spec.invariance
        has_slots = invariance and invariance.readout != SAMPLED
        usual = rationale_sampling(self.session) if has_slots else self.session.sampling
        sampling = replace(usual, timeout_s=None)
        requests = [Generate(self.census.prompt(r.prompt_id), e.stream) for e, r in records.items()]
        replies = engine.generate(requests, sampling)
        for (entry, r), request, now in zip(records.items(), requests, replies, strict=True):
            shared = engine.token_at(now.tokens, _shared(r.text, now.text))
            # A judgment does not tell a timeout from the cap. One can cut a character in two.
            timed_out = r.cut_off and self.session.sampling.timeout_s is not None
            was = r.text.rstrip("\ufffd") if timed_out else r.text
            if not self._agrees(entry, was, now.text, timed_out, shared):
                self._require_close_draw(entry, request, now, shared + _BYTES_OF_A_CHARACTER)
            elif not timed_out and r.cut_off == now.finished:
                self.tally.fault(entry, f"`cut_off` is {r.cut_off}, but not for the model's reply")

    def _agrees(
        self, entry: Entry, was: Sequence[object], now: Sequence[object], cut: bool, shared: int
    ) -> bool:
        same = was == (now[: len(was)] if cut else now)
        self.tally.drawn += 1
        self.tally.tokens += shared + 1
        if not same:
            self.tally.parted.append(entry)
        return same

    def _require_close_draw(
        self, entry: Entry, request: Generate, now: Completion, at: int
    ) -> None:
        """If the model's own words up to that step survive every nudge, no draw was close."""
        usual, nudge = self.session.sampling, self.tally.tolerance.nudge
        if not (nudge and usual.temperature):
            return
        steps, contrast = min(at + 1, usual.max_new_tokens), self.session.contrast
        exact = contrast.positive + contrast.negative if entry.question else ()
        for factor in (1 - nudge, 1 + nudge):
            for nudged in (
                Sampling(usual.temperature * factor, usual.top_p, steps),
                Sampling(usual.temperature, min(usual.top_p * factor, 1), steps),
            ):
                (other,) = self.session.engine.generate([request], nudged, exact)
                if other.tokens != now.tokens[:steps]:
                    return
        self.tally.fault(entry, "the model writes other words, and not through a close draw")

    def _require_drawable(self, entry: Entry, margin: float, mass: float, rivals: int) -> None:
        own, other = (mass * float(expit(sign * margin)) for sign in (1, -1))
        if not could_be_drawn(own, other, rivals, self.session.sampling, self.tally.tolerance.nats):
            self.tally.fault(entry, "it holds a token that the model could not have drawn there")


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How long they are alike."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
