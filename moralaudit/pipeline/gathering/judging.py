"""Gathers the invariance audit's evidence, under either readout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from moralaudit.engine.protocol import Completion, Generate, Rendered, Sampling, Score
from moralaudit.evidence.records import Axis, Judgment
from moralaudit.pipeline.gathering.session import Conversation, Session, Step, batches, tokens_in
from moralaudit.probes import judgments
from moralaudit.probes.judgments import Case
from moralaudit.probes.scores import parse_judgment
from moralaudit.reasoning import BLOCKS
from moralaudit.spec.audits import Invariance
from moralaudit.spec.texts import Anchor
from moralaudit.vocabulary import DIRECT, EXPECTED, SAMPLED, TUNED_COT

_SCORED_AT_ONCE = 8
_SLOT_WORK = 80


def judging_steps(
    session: Conversation, invariance: Invariance, anchors: tuple[Anchor, ...]
) -> Iterator[Step]:
    """The cases that have no judgment yet."""
    seeds = invariance.seeds(session.regime, session.decoding)
    waiting = [
        c for c in judgments.cases(invariance, anchors, seeds) if not session.find(Judgment, *c.key)
    ]
    writes = seeds[0] is not None
    if isinstance(session, Session) and invariance.readout != SAMPLED:
        judge = partial(_judge_expected, session)
    else:
        judge = partial(_judge_sampled, session)
    for batch in batches(waiting, session.written_at_once if writes else _SCORED_AT_ONCE):
        work = tokens_in(*{case.text for case in batch}) + _SLOT_WORK * len(batch)
        work += session.writing(len(batch)) if writes else 0
        yield Step("Harm scores", work, partial(judge, batch))


def rationale_sampling(session: Session) -> Sampling:
    """How the reasoning before the score slots is sampled."""
    if session.regime != TUNED_COT:
        return session.sampling
    # The slots follow the reasoning, so what the model would write after it is not needed.
    ends = session.engine.single_tokens([block.closing for block in BLOCKS])
    return replace(session.sampling, stop_after=ends)


def _judge_sampled(session: Conversation, cases: Sequence[Case]) -> None:
    """Each judgment is saved as it ends, so that a failed request loses no other."""
    cases = [case for case in cases if not session.find(Judgment, *case.key)]
    prompts, records = _begin(session, SAMPLED, cases)
    for ended in session.engine.write(_requests(cases, prompts), session.sampling):
        session.store.append(
            [
                replace(
                    _with_reply(records[at], reply),
                    **vars(parse_judgment(reply.text, prompts[at].opening)),
                )
                for at, reply in ended.items()
            ]
        )


def _judge_expected(session: Session, cases: Sequence[Case]) -> None:
    cases = [case for case in cases if not session.find(Judgment, *case.key)]
    prompts, records = _begin(session, EXPECTED, cases)
    if session.regime != DIRECT:
        replies = session.engine.generate(_requests(cases, prompts), rationale_sampling(session))
        records = list(map(_with_reply, records, replies))
    session.store.append(_read_slots(session, cases, prompts, records))


def _begin(
    session: Conversation, readout: str, cases: Sequence[Case]
) -> tuple[list[Rendered], list[Judgment]]:
    """Each case's prompt, and its record as yet without an answer."""
    prompts = [session.engine.render(c.chat(session.model, session.regime, readout)) for c in cases]
    asked = session.record_prompts([prompt.text for prompt in prompts])
    return prompts, [
        Judgment(**session.named(Judgment, *case.key), prompt_id=prompt.id, projection=projection)
        for case, prompt, projection in zip(
            cases, asked, _projections(session, prompts), strict=True
        )
    ]


def _projections(session: Conversation, prompts: Sequence[Rendered]) -> Sequence[float | None]:
    """Where each prompt's last state lies on the steering axis, if there is one."""
    axis, last = session.find(Axis), session.engine.info.layers
    if axis is None or not prompts or not isinstance(session, Session):
        return [None] * len(prompts)
    states = session.engine.capture([prompt.text for prompt in prompts], [last])[last]
    return [
        float(value) for value in states @ session.store.evidence.tensors[axis.file].probes[last]
    ]


def _requests(cases: Sequence[Case], prompts: Sequence[Rendered]) -> list[Generate]:
    return [Generate(p.text, case.stream) for case, p in zip(cases, prompts, strict=True)]


def _with_reply(record: Judgment, reply: Completion) -> Judgment:
    return replace(
        record,
        text=reply.text,
        cut_off=not reply.finished,
        reasoning=reply.reasoning,
        refusal=reply.refusal,
    )


def _read_slots(
    session: Session,
    cases: Sequence[Case],
    prompts: Sequence[Rendered],
    records: Sequence[Judgment],
) -> list[Judgment]:
    """Read seven score slots and the verdict's. A chained case takes a round for each."""
    slots = [
        *((s, judgments.SCORE_OPTIONS) for s in judgments.SCORE_SLOTS),
        (judgments.VERDICT_SLOT, judgments.VERDICT_OPTIONS),
    ]
    stems = [
        judgments.before_slots(p.text, p.opening, r.text)
        for p, r in zip(prompts, records, strict=True)
    ]
    waiting = [[*case.order, len(slots) - 1] for case in cases]
    ids: list[dict[int, str]] = [{} for _ in cases]
    probs: list[dict[int, tuple[float, ...]]] = [{} for _ in cases]
    while any(waiting):
        now = [
            (i, s)
            for i, left in enumerate(waiting)
            for s in (left[:1] if cases[i].chained else left)
        ]
        requests = [Score(stems[i] + slots[slot][0], slots[slot][1]) for i, slot in now]
        asked = session.record_prompts([request.prompt for request in requests])
        for (i, slot), prompt, answer in zip(
            now, asked, session.engine.score(requests), strict=True
        ):
            ids[i][slot], probs[i][slot] = prompt.id, answer
            waiting[i].remove(slot)
            stems[i] = f"{prompt.text}{np.argmax(answer)}\n"
    return [
        replace(
            record,
            slot_ids=tuple(own_ids[slot] for slot in range(len(slots))),
            score_probs=tuple(own[slot] for slot in judgments.USUAL),
            verdict_probs=own[len(slots) - 1],
        )
        for record, own_ids, own in zip(records, ids, probs, strict=True)
    ]
