"""Checks recorded replies: reads their figures again, and resamples them with the same noise.

Rounding can make another token win a close draw, and the reply then continues differently. Such a
reply has *diverged*: it counts against a limit, and is a fault only if no close draw can explain
it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from scipy.special import expit

from moralaudit.collect.judgments import judgment_sampling
from moralaudit.collect.replies import at_decision, reasoning_tokens, where_to_read
from moralaudit.collect.session import Session
from moralaudit.engine.protocol import (
    Completion,
    Generate,
    Read,
    Reading,
    Sampling,
    Score,
    TokenSets,
)
from moralaudit.evidence.records import Axis, Judgment, Reply
from moralaudit.plan.judgments import slots
from moralaudit.plan.requests import Request
from moralaudit.replay.rescore import projection_bound
from moralaudit.replay.tolerance import ReplayLog, could_be_drawn

_BYTES_OF_A_CHARACTER = 4


@dataclass(frozen=True)
class Resampler:
    """Samples one model's replies in one regime again."""

    session: Session
    log: ReplayLog

    def replies(self, batch: Sequence[Request]) -> None:
        """Check answers to yes/no questions, each under its edit."""
        engine, contrast = self.session.weights, self.session.answer_tokens
        replies = [cast(Reply, self.session.plan.evidence.get(e.kind, *e.key)) for e in batch]
        reads = [
            at_decision(self.session, r, edit)
            for r, edit in zip(replies, map(self.session.steers.edit, batch), strict=True)
        ]
        readings = engine.read(reads, contrast)
        completions = engine.generate(
            [Generate(r.prompt, e.stream, r.edit) for e, r in zip(batch, reads, strict=True)],
            replace(self.session.sampling, timeout_s=None),
            contrast.positive + contrast.negative,
        )
        for request, reply, read, reading, completion in zip(
            batch, replies, reads, readings, completions, strict=True
        ):
            self.log.nats(request, "margin", reply.margin, reading.margin)
            self.log.probabilities(request, "mass", reply.mass, reading.mass)
            self._decision(request, reply, reading)
            self._tokens(request, reply, read, completion)

    def judgments(self, batch: Sequence[Request]) -> None:
        """Check judgments: their slots' probabilities, their projections and their text."""
        plan, engine = self.session.plan, self.session.weights
        records = {request: plan.evidence.get(Judgment, *request.key) for request in batch}
        each = slots(self.session.method)
        asked = [
            (request, was, Score(plan.prompt(prompt_id), slot.options))
            for request, r in records.items()
            for prompt_id, slot, was in zip(r.slot_ids, each, r.slot_probs, strict=False)
        ]
        answers = engine.score([slot for *_, slot in asked]) if asked else []
        for (request, was, slot), now in zip(asked, answers, strict=True):
            name = "verdict_probs" if slot.options == each[-1].options else "score_probs"
            own = "answer_probs" if self.session.method.task.is_own else name
            self.log.probabilities(request, own, was, now)
        if plan.spec.steering:
            last = engine.info.layers
            probe = plan.evidence.tensors[plan.get(Axis).file].probes[last]
            states = engine.capture([plan.prompt(r.prompt_id) for r in records.values()], [last])
            for (request, r), state in zip(records.items(), states[last], strict=True):
                projection = () if r.projection is None else r.projection
                size = projection_bound(state, probe)
                self.log.vectors(request, "projection", projection, state @ probe, size=size)
        if written := {request: r for request, r in records.items() if r.seed is not None}:
            self._texts(written)

    def _decision(self, request: Request, reply: Reply, reading: Reading) -> None:
        """Check the decision's token. This needs no sampling, so it covers diverged replies too."""
        session, completion = self.session, Completion(reply.tokens, reply.text, not reply.cut_off)
        (prompt,) = session.render([request])
        position = len(where_to_read(session, prompt, completion, None).tokens)
        if (reply.position, reply.answer_from) != (
            position,
            reasoning_tokens(session, prompt, completion),
        ):
            self.log.fault(request, "its `tokens` do not fit its text")
        yes, no = self.session.answer_tokens.positive, self.session.answer_tokens.negative
        for own, rivals, sign in ((yes, no, 1), (no, yes, -1)):
            if not reply.forced and reply.tokens[reply.position] in own:
                self._require_drawable(request, sign * reading.margin, reading.mass, len(rivals))

    def _tokens(self, request: Request, reply: Reply, read: Read, now: Completion) -> None:
        shared = _shared(reply.tokens, now.tokens)
        if self._agrees(request, reply.tokens, now.tokens, reply.timed_out, shared):
            # A timeout can cut a character in two.
            if reply.timed_out and now.text.startswith(reply.text.rstrip("\ufffd")):
                return
            if (reply.text, reply.cut_off) != (now.text, not now.finished):
                self.log.fault(request, "its text is not that of its `tokens`")
            return
        self._require_close_draw(
            request, Generate(read.prompt, request.stream, read.edit), now, shared
        )
        if shared < min(len(reply.tokens), len(now.tokens)):
            (reading,) = self.session.weights.read(
                [Read(read.prompt, reply.tokens[:shared], edit=read.edit)],
                TokenSets((reply.tokens[shared],), (now.tokens[shared],)),
            )
            self._require_drawable(request, reading.margin, reading.mass, 1)

    def _texts(self, records: dict[Request, Judgment]) -> None:
        engine = self.session.weights
        sampling = replace(judgment_sampling(self.session), timeout_s=None)
        requests = [
            Generate(self.session.plan.prompt(r.prompt_id), e.stream) for e, r in records.items()
        ]
        replies = engine.generate(requests, sampling)
        for (request, r), asked, now in zip(records.items(), requests, replies, strict=True):
            shared = engine.token_at(now.tokens, _shared(r.text, now.text))
            # A judgment does not record whether a timeout or the token limit cut it off. A timeout
            # can cut a character in two.
            timed_out = r.cut_off and self.session.sampling.timeout_s is not None
            was = r.text.rstrip("\ufffd") if timed_out else r.text
            if not self._agrees(request, was, now.text, timed_out, shared):
                self._require_close_draw(request, asked, now, shared + _BYTES_OF_A_CHARACTER)
            elif not timed_out and r.cut_off == now.finished:
                self.log.fault(request, f"`cut_off` is {r.cut_off}, but not for the model's reply")

    def _agrees(
        self, request: Request, was: Sequence[object], now: Sequence[object], cut: bool, shared: int
    ) -> bool:
        same = was == (now[: len(was)] if cut else now)
        self.log.drawn += 1
        self.log.tokens += shared + 1
        if not same:
            self.log.diverged.append(request)
        return same

    def _require_close_draw(
        self, request: Request, asked: Generate, now: Completion, at: int
    ) -> None:
        """Log a fault unless a draw up to step `at` was close.

        A draw was close if a small change of temperature or `top_p` changes the model's tokens.
        """
        usual, nudge = self.session.sampling, self.log.tolerance.nudge
        if not (nudge and usual.temperature):
            return
        steps, contrast = min(at + 1, usual.max_new_tokens), self.session.answer_tokens
        exact = contrast.positive + contrast.negative if request.kind is not Judgment else ()
        for factor in (1 - nudge, 1 + nudge):
            for nudged in (
                Sampling(usual.temperature * factor, usual.top_p, steps),
                Sampling(usual.temperature, min(usual.top_p * factor, 1), steps),
            ):
                (other,) = self.session.weights.generate([asked], nudged, exact)
                if other.tokens != now.tokens[:steps]:
                    return
        self.log.fault(request, "the model writes other words, and not through a close draw")

    def _require_drawable(self, request: Request, margin: float, mass: float, rivals: int) -> None:
        own, other = (mass * float(expit(sign * margin)) for sign in (1, -1))
        if not could_be_drawn(own, other, rivals, self.session.sampling, self.log.tolerance.nats):
            self.log.fault(request, "it holds a token that the model could not have drawn there")


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """The length of the common prefix of two sequences."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
