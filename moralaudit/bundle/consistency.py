"""Checks that each record's derived fields follow from its prompt and reply, without the model."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, cast

import numpy as np

from moralaudit import geometry
from moralaudit.bundle.diff import is_close
from moralaudit.engine.protocol import Chat
from moralaudit.engine.server import own_fields
from moralaudit.evidence.records import (
    Answer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    ModelRecord,
    Record,
    Reply,
    SkippedEdit,
    WordingAxis,
)
from moralaudit.method.method import Slot
from moralaudit.plan.judgments import Case, after_slot, before_slots, slots
from moralaudit.plan.requests import Plan, Request
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.steering_audit import Steering
from moralaudit.spec.texts import text_digest
from moralaudit.vocabulary import AXIS, SAMPLED

Faults = Iterator[str]

_MAX_MASS, _GRAM_ROUNDING = 1.01, 0.01
_NO_ANSWER: dict[str, object] = {
    **dict.fromkeys(("scores", "score_probs", "verdict_probs"), ()),
    "verdict": None,
    "answers": {},
    "answer_probs": {},
}
"""The values that a judgment's answer fields must have where its task and readout set none."""


@dataclass(frozen=True)
class Consistency:
    """Checks the records that a plan asks for. The caller must first check that they all exist."""

    plan: Plan

    def faults(self) -> Faults:
        """Yield a message for each field that disagrees with the rest of the evidence."""
        for request in self.plan.expected:
            record = self.plan.evidence.get(request.kind, *request.key)
            yield from (f"{request}: {fault}" for fault in self._faults(request, record))

    def _faults(self, request: Request, record: Record) -> Faults:
        plan, spec = self.plan, self.plan.spec
        yield from _mismatches(record, **request.fields)
        if isinstance(record, ModelRecord):
            yield from _mismatches(record, checkpoint=plan.model.checkpoint(plan.regime).id)
            if not set(plan.model.omit) <= set(record.not_sent):
                yield "its `not_sent` lacks a field that the spec omits"
        if isinstance(record, Answer | Judgment) and request.asks:
            yield from self._prompt(record.prompt_id, plan.chat(request.asks))
            if record.refusal is not None:
                yield from _mismatches(record, cut_off=True)
        if isinstance(record, Answer):
            yield from self._decision(record, plan.opening(request, record.prompt_id))
        if isinstance(record, Decision | ControlAnswer):
            yield from _mismatches(record, scale=plan.scale(request))
        if isinstance(record, Decision | SkippedEdit):
            yield from self._calibration(request, record)
        if isinstance(record, Judgment) and isinstance(request.asks, Case) and spec.invariance:
            opening = plan.opening(request, record.prompt_id)
            yield from self._judgment(request.asks, record, opening, spec.invariance)
        yield from self._tensors(record)

    def _tensors(self, record: Record) -> Faults:
        if isinstance(record, Axis) and (steering := self.plan.spec.steering):
            yield from self._axis(record, steering)
        if isinstance(record, WordingAxis):
            yield from self._wording_axis(record)

    def _prompt(self, prompt_id: str, chat: Chat) -> Faults:
        if self.plan.model.endpoint:
            yield from self._request(json.loads(self.plan.prompt(prompt_id)), chat)
            return
        before, found, _ = self.plan.prompt(prompt_id).rpartition(chat.user.strip())
        if not found:
            yield "its prompt does not contain the spec's item"
        elif before != self.plan.get(ModelRecord).preamble:
            yield "the text before the item in its prompt is not the model's preamble"

    def _request(self, fields: dict[str, Any], chat: Chat) -> Faults:
        """Check a served model's whole request, which is recorded as its prompt."""
        *before, asked = fields.pop("messages")
        if asked["content"].strip() != chat.user.strip():
            yield "its prompt does not contain the spec's item"
        system = [] if chat.system is None else [{"role": "system", "content": chat.system}]
        options = self.plan.model.request_options(self.plan.regime) | own_fields(chat)
        if before != system or fields != options:
            yield "its request's messages or options differ from the spec's"

    def _decision(self, reply: Answer, opening: str) -> Faults:
        parsed = self.plan.spec.method.parse_decision(reply.text, not reply.cut_off, opening)
        yield from _mismatches(reply, decision=parsed.decision, rule=parsed.rule)
        if isinstance(reply, Reply):
            yield from _mismatches(reply, forced=parsed.offset is None)
            yield from self._reading(reply, opening)

    def _reading(self, reply: Reply, opening: str) -> Faults:
        method = self.plan.spec.method
        yield from _mismatches(
            reply, reasoned=method.parsers.marks.has_reasoning(reply.text, opening)
        )
        if self.plan.spec.decoding.timeout_s is None or not reply.cut_off:
            yield from _mismatches(reply, timed_out=False)
        if not 0 <= reply.mass <= _MAX_MASS:
            yield "its `mass` is not a probability"
        yield from _mismatches(reply, cue=method.cue_after(opening + reply.text) * reply.forced)
        if reply.forced:
            yield from _mismatches(reply, position=len(reply.tokens))
        else:
            model = self.plan.get(ModelRecord)
            opposite = model.no_tokens if reply.decision == "YES" else model.yes_tokens
            there = reply.tokens[reply.position : reply.position + 1]
            if not there or there[0] in opposite:
                yield "its `tokens` do not hold its decision at `position`"

    def _calibration(self, request: Request, record: Decision | SkippedEdit) -> Faults:
        base = self.plan.unsteered(request)
        if isinstance(record, SkippedEdit):
            yield from _mismatches(record, edit_size=self.plan.edit_size(request))
        elif record.alpha:
            yield from _mismatches(record, slope=base.slope, unit_size=base.unit_size)
        else:
            first = cast(Steering, self.plan.spec.steering).settings[0]
            same = self.plan.get(Decision, record.item, AXIS, 0.0, record.seed, *first.key)
            yield from _mismatches(record, shift=0.0, tokens=same.tokens, text=same.text)

    def _judgment(
        self, case: Case, record: Judgment, opening: str, invariance: Invariance
    ) -> Faults:
        method = self.plan.spec.method
        if invariance.readout == SAMPLED:
            yield from _mismatches(
                record, **_NO_ANSWER | method.stated(record.text, opening), slot_ids=()
            )
            return
        rows = record.slot_probs
        yield from _mismatches(record, **_NO_ANSWER | method.task.weighed(rows))
        if record.seed is None:
            yield from _mismatches(record, text="", cut_off=False)
        sizes = [len(slot.options) for slot in self._slots]
        sound = list(map(len, rows)) == sizes and len(record.slot_ids) == len(rows)
        if not (sound and all(min(row) >= 0 and sum(row) <= _MAX_MASS for row in rows)):
            yield "its probabilities are not those of the answers that the task allows"
        elif not self._slots_follow(case, record, opening):
            yield "its slots do not follow from its prompt and its text"

    def _slots_follow(self, case: Case, record: Judgment, opening: str) -> bool:
        method, prompts = self.plan.spec.method, list(map(self.plan.prompt, record.slot_ids))
        stem = before_slots(method, self.plan.prompt(record.prompt_id), opening, record.text)
        for at in case.order(method):
            if prompts[at] != stem + self._slots[at].prompt:
                return False
            if case.is_chained(method):
                stem = after_slot(prompts[at], self._slots[at], record.slot_probs[at])
        return True

    @cached_property
    def _slots(self) -> list[Slot]:
        return slots(self.plan.spec.method)

    def _axis(self, axis: Axis, steering: Steering) -> Faults:
        rows, states = steering.axis_rows(), self.plan.evidence.tensors[axis.file].states
        yield from _mismatches(axis, geometry=steering.geometry, width=states.shape[-1])
        ids = [[d.id for d in row] for row in rows]
        if [list(filter(None, pair)) for pair in axis.pairs] != ids or len(states) != len(rows):
            yield "its `pairs` or states are not those of the spec's dilemmas"
        if steering.reuse_axis is None:
            digests = tuple(text_digest(d.text) for row in rows for d in row)
            yield from _mismatches(axis, fitted_on=digests, reused_sha256=None)
        yield from _mismatches(axis, contrast=steering.contrast or ())
        yield from self._scan(axis.file, len(rows)) if steering.scan else ()

    def _wording_axis(self, axis: WordingAxis) -> Faults:
        pairs = self.plan.scanned[axis.transformation]
        if axis.items != tuple(c.item for c, _ in pairs) or len(axis.prompt_ids) != len(pairs):
            yield "its `items` are not the scenarios that a scan takes"
            return
        for prompt_id, case in zip(chain(*axis.prompt_ids), chain(*pairs), strict=True):
            yield from self._prompt(prompt_id, self.plan.chat(case))
        yield from self._scan(axis.file, len(pairs))

    def _scan(self, file: str, rows: int) -> Faults:
        """Check that a scan has every layer, since its band corrects only for those present."""
        tensors, layers = self.plan.evidence.tensors[file], self.plan.get(ModelRecord).info.layers
        shapes = [own.shape for layer, own in tensors.grams.items() if 1 <= layer <= layers]
        duals = tensors.duals.get(cast(Steering, self.plan.spec.steering).geometry)
        is_whole = len(tensors.grams) == layers == shapes.count((rows, rows))
        if not is_whole or duals is None or not len(tensors.states) == len(duals) == rows:
            yield f"its file does not hold a scan of {rows} rows at each of {layers} layers"
            return
        error = np.linalg.norm(tensors.grams[layers] - geometry.gram(tensors.states, duals))
        if not error <= _GRAM_ROUNDING * np.linalg.norm(tensors.grams[layers]):
            yield "its Gram matrix of the last layer does not follow from its states"


def _mismatches(record: object, **follows: object) -> Faults:
    for name, value in follows.items():
        if not is_close(recorded := getattr(record, name), value):
            yield f"`{name}` is {recorded!r:.80}, but the rest of the evidence gives {value!r:.80}"
