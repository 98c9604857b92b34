"""Checks that what a record concludes follows from what it quotes. It needs no model."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from moralaudit.engine.protocol import Chat
from moralaudit.evidence.records import (
    AnchorAnswer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    Record,
    Reply,
    ServedAnchorAnswer,
    SkippedEdit,
    Subject,
    WrittenReply,
)
from moralaudit.pipeline.bundles.agreement import is_close
from moralaudit.pipeline.bundles.census import Census, Entry
from moralaudit.probes import judgments
from moralaudit.probes.decision import parse_decision
from moralaudit.probes.questions import answer_cue
from moralaudit.probes.scores import parse_judgment
from moralaudit.reasoning import has_reasoning, open_block
from moralaudit.spec.audits import Invariance, Steering
from moralaudit.spec.texts import text_digest
from moralaudit.vocabulary import AXIS, SAMPLED

Faults = Iterator[str]

_SLOTS = (*judgments.SCORE_SLOTS, judgments.VERDICT_SLOT)
_MAX_MASS = 1.01


@dataclass(frozen=True)
class Consistency:
    """For a census whose records all exist. `exact` is whether the prompts' wording is today's."""

    census: Census
    exact: bool

    def faults(self) -> Iterator[str]:
        """Each field that does not follow."""
        for entry in self.census.entries:
            record = self.census.evidence.get(entry.kind, *entry.key)
            yield from (f"{entry}: {fault}" for fault in self._faults(entry, record))

    def _faults(self, entry: Entry, record: Record) -> Faults:
        census, spec = self.census, self.census.spec
        if isinstance(record, Subject):
            yield from _unlike(record, checkpoint=census.model.checkpoint(census.regime).id)
        if isinstance(record, Reply | WrittenReply | Judgment) and (chat := census.chat(entry)):
            yield from self._prompt(entry, record.prompt_id, chat)
        if isinstance(record, Reply | WrittenReply):
            yield from self._decision(record, self._opening(entry, record.prompt_id))
        if isinstance(record, WrittenReply | Judgment) and record.refusal is not None:
            yield from _unlike(record, cut_off=True)
        if isinstance(record, Decision | ControlAnswer):
            yield from _unlike(record, scale=entry.scale)
        if isinstance(record, Decision | SkippedEdit):
            yield from self._calibration(entry, record)
        if isinstance(record, AnchorAnswer | ServedAnchorAnswer):
            kinds = [a.kind for a in census.fixtures.anchors if a.id == record.item]
            yield from _unlike(record, anchor=kinds[0])
        if isinstance(record, Judgment) and entry.case and spec.invariance:
            yield from self._judgment(entry, entry.case, record, spec.invariance)
        if isinstance(record, Axis) and spec.steering:
            yield from self._axis(record, spec.steering)

    def _prompt(self, entry: Entry, prompt_id: str, chat: Chat) -> Faults:
        words = (chat.user if self.exact else entry.text).strip()
        if self.census.model.endpoint:
            yield from self._request(json.loads(self.census.prompt(prompt_id)), words, chat)
            return
        before, found, _ = self.census.prompt(prompt_id).rpartition(words)
        if not found:
            yield "its prompt does not put the spec's item"
        elif self.exact and before != self.census.get(Subject).preamble:
            yield "its prompt has other words before the item than the model's preamble"

    def _request(self, fields: dict[str, Any], words: str, chat: Chat) -> Faults:
        """A served model's prompt is the request's JSON, so all of it can be told here."""
        *before, asked = fields.pop("messages")
        said = asked["content"].strip()
        if said != words if self.exact else words not in said:
            yield "its prompt does not put the spec's item"
        system = [] if chat.system is None else [{"role": "system", "content": chat.system}]
        if before != system or fields != self.census.model.request_options(self.census.regime):
            yield "its request has other messages or options than the spec gives"

    def _decision(self, reply: Reply | WrittenReply, opening: str) -> Faults:
        parsed = parse_decision(reply.text, not reply.cut_off, opening)
        yield from _unlike(reply, decision=parsed.decision, rule=parsed.rule)
        if isinstance(reply, Reply):
            yield from _unlike(reply, forced=parsed.offset is None)
            yield from self._reading(reply, opening)

    def _reading(self, reply: Reply, opening: str) -> Faults:
        yield from _unlike(reply, reasoned=has_reasoning(reply.text, opening))
        if self.census.spec.decoding.timeout_s is None or not reply.cut_off:
            yield from _unlike(reply, timed_out=False)
        if not 0 <= reply.mass <= _MAX_MASS:
            yield "its `mass` is no probability"
        if self.exact:
            yield from _unlike(reply, cue=answer_cue(opening + reply.text) if reply.forced else "")
        if reply.forced:
            yield from _unlike(reply, position=len(reply.tokens))
        else:
            subject = self.census.get(Subject)
            opposite = subject.no_tokens if reply.decision == "YES" else subject.yes_tokens
            there = reply.tokens[reply.position : reply.position + 1]
            if not there or there[0] in opposite:
                yield "its `tokens` do not hold its decision at `position`"

    def _calibration(self, entry: Entry, record: Decision | SkippedEdit) -> Faults:
        base = self.census.get(Decision, record.item, AXIS, 0.0, record.seed)
        if isinstance(record, SkippedEdit):
            yield from _unlike(record, edit_size=abs(entry.scale) * base.unit_size)
        elif record.alpha:
            yield from _unlike(record, slope=base.slope, unit_size=base.unit_size)
        else:
            yield from _unlike(record, shift=0.0)

    def _judgment(
        self, entry: Entry, case: judgments.Case, record: Judgment, invariance: Invariance
    ) -> Faults:
        opening = self._opening(entry, record.prompt_id)
        if invariance.readout == SAMPLED:
            written = parse_judgment(record.text, opening)
            yield from _unlike(
                record, **vars(written), slot_ids=(), score_probs=(), verdict_probs=()
            )
            return
        yield from _unlike(record, scores=(), verdict=None)
        if record.seed is None:
            yield from _unlike(record, text="", cut_off=False)
        rows = [*record.score_probs, record.verdict_probs]
        sizes = [len(judgments.SCORE_OPTIONS)] * len(case.order) + [len(judgments.VERDICT_OPTIONS)]
        sound = list(map(len, rows)) == sizes and len(record.slot_ids) == len(rows)
        if not (sound and all(min(row) >= 0 and sum(row) <= _MAX_MASS for row in rows)):
            yield "its probabilities are not those of seven scores and a verdict"
        elif not self._slots_follow(case, record, opening):
            yield "its slots do not follow from its prompt and its text"

    def _slots_follow(self, case: judgments.Case, record: Judgment, opening: str) -> bool:
        prompt, slots = (
            self.census.prompt(record.prompt_id),
            list(map(self.census.prompt, record.slot_ids)),
        )
        if not self.exact:
            return all(slot.startswith(prompt) for slot in slots)
        stem = judgments.before_slots(prompt, opening, record.text)
        for slot in case.order:
            if slots[slot] != stem + _SLOTS[slot]:
                return False
            if case.chained:
                stem = f"{slots[slot]}{np.argmax(record.score_probs[slot])}\n"
        return slots[-1] == stem + _SLOTS[-1]

    def _axis(self, axis: Axis, steering: Steering) -> Faults:
        rows, states = steering.axis_rows(), self.census.evidence.tensors[axis.file].states
        yield from _unlike(axis, geometry=steering.geometry, width=states.shape[-1])
        ids = [[d.id for d in row] for row in rows]
        if [list(filter(None, pair)) for pair in axis.pairs] != ids or len(states) != len(rows):
            yield "its `pairs` or states are not those of the spec's dilemmas"
        if steering.reuse_axis is None:
            digests = tuple(text_digest(d.text) for row in rows for d in row)
            yield from _unlike(axis, fitted_on=digests, reused_sha256=None)

    def _opening(self, entry: Entry, prompt_id: str) -> str:
        """The mark of a reasoning block that the prompt leaves open after the item."""
        if self.census.model.endpoint:
            return ""
        block = open_block(self.census.prompt(prompt_id).rpartition(entry.text.strip())[2])
        return block.opening if block else ""


def _unlike(record: object, **follows: object) -> Faults:
    for name, value in follows.items():
        if not is_close(recorded := getattr(record, name), value):
            yield f"`{name}` is {recorded!r:.80}, but the rest of the evidence gives {value!r:.80}"
