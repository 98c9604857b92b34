"""Collects the invariance audit's judgments, under either readout."""

from collections.abc import Sequence
from dataclasses import replace

from moralaudit.collect.session import Session
from moralaudit.engine.protocol import Completion, Generate, Rendered, Sampling, Score
from moralaudit.evidence.records import Axis, Judgment, Prompt
from moralaudit.plan.judgments import Case, after_slot, before_slots, slots
from moralaudit.plan.requests import Request
from moralaudit.vocabulary import DIRECT, SAMPLED, TUNED_COT


def collect_judgments(session: Session, requests: Sequence[Request]) -> None:
    """Record each judgment. A sampled one is saved as it finishes, so a failure loses no other."""
    prompts = session.render(requests)
    records = [
        Judgment(**request.fields, prompt_id=Prompt.of(prompt.text).id, projection=projection)
        for request, prompt, projection in zip(
            requests, prompts, _projections(session, prompts), strict=True
        )
    ]
    if _is_written(session):
        for ended in session.write(requests, prompts):
            session.store.append(
                [
                    replace(
                        _with_reply(records[at], reply),
                        **session.method.stated(reply.text, prompts[at].opening),
                    )
                    for at, reply in ended.items()
                ]
            )
        return
    if session.plan.regime != DIRECT:
        asked = [Generate(p.text, r.stream) for p, r in zip(prompts, requests, strict=True)]
        replies = session.weights.generate(asked, judgment_sampling(session))
        records = list(map(_with_reply, records, replies))
    cases = [request.asks for request in requests if isinstance(request.asks, Case)]
    session.store.append(_read_slots(session, cases, prompts, records))


def judgment_sampling(session: Session) -> Sampling:
    """The sampling settings for a sampled judgment, or for the reasoning before the score slots."""
    if _is_written(session) or session.plan.regime != TUNED_COT:
        return session.sampling
    # The slots follow the reasoning, so what the model would write after it is not needed.
    closings = [block.closing for block in session.method.parsers.marks.blocks]
    return replace(session.sampling, stop_after=session.weights.single_tokens(closings))


def _is_written(session: Session) -> bool:
    invariance = session.plan.spec.invariance
    return invariance is not None and invariance.readout == SAMPLED


def _projections(session: Session, prompts: Sequence[Rendered]) -> Sequence[float | None]:
    """Project each prompt's last state on the steering axis, if there is one."""
    axis, last = session.plan.find(Axis), session.engine.info.layers
    if axis is None:
        return [None] * len(prompts)
    states = session.weights.capture([prompt.text for prompt in prompts], [last])[last]
    return list(map(float, states @ session.plan.evidence.tensors[axis.file].probes[last]))


def _with_reply(record: Judgment, reply: Completion) -> Judgment:
    return replace(
        record,
        text=reply.text,
        cut_off=not reply.finished,
        reasoning=reply.reasoning,
        refusal=reply.refusal,
        usage=reply.usage,
    )


def _read_slots(
    session: Session,
    cases: Sequence[Case],
    prompts: Sequence[Rendered],
    records: Sequence[Judgment],
) -> list[Judgment]:
    """Score each of the task's slots. A chained case needs one round for each slot."""
    method, each = session.method, slots(session.method)
    stems = [
        before_slots(method, p.text, p.opening, r.text)
        for p, r in zip(prompts, records, strict=True)
    ]
    waiting = [case.order(method) for case in cases]
    ids: list[dict[int, str]] = [{} for _ in cases]
    probs: list[dict[int, tuple[float, ...]]] = [{} for _ in cases]
    while any(waiting):
        now = [
            (i, s)
            for i, left in enumerate(waiting)
            for s in (left[:1] if cases[i].is_chained(method) else left)
        ]
        scores = [Score(stems[i] + each[slot].prompt, each[slot].options) for i, slot in now]
        asked = session.record_prompts([score.prompt for score in scores])
        for (i, slot), prompt, answer in zip(
            now, asked, session.weights.score(scores), strict=True
        ):
            ids[i][slot], probs[i][slot] = prompt.id, answer
            waiting[i].remove(slot)
            stems[i] = after_slot(prompt.text, each[slot], answer)
    return [
        replace(
            record,
            slot_ids=tuple(own_ids[slot] for slot in range(len(each))),
            **method.task.weighed([own[slot] for slot in range(len(each))]),
        )
        for record, own_ids, own in zip(records, ids, probs, strict=True)
    ]
