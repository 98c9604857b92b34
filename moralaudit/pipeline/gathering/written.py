"""Gathers the yes/no answers of an audit with a served model, where there are only words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from moralaudit.engine.protocol import Generate
from moralaudit.evidence.records import Record, ServedAnchorAnswer, ServedAnswer, WrittenReply
from moralaudit.pipeline.gathering.session import Conversation, Step, batches
from moralaudit.probes.decision import parse_decision
from moralaudit.probes.questions import Question, anchor_questions, dilemma_question
from moralaudit.spec.texts import Anchor, Dilemma


@dataclass(frozen=True)
class _Wanted:
    question: Question
    seed: int
    record: Callable[..., Record]
    """Makes the record from a `WrittenReply`'s fields."""


def answer_steps(
    session: Conversation, dilemmas: Sequence[Dilemma], anchors: Sequence[Anchor]
) -> Iterator[Step]:
    """The dilemmas and anchor questions that have no answer yet."""
    model, regime = session.model, session.regime
    asked: list[tuple[Question, type[Record], tuple[str, ...], dict[str, str]]] = [
        (question, ServedAnchorAnswer, (anchor.id, polarity), {"anchor": anchor.kind})
        for anchor in anchors
        for polarity, question in anchor_questions(anchor, model, regime).items()
    ]
    asked += [(dilemma_question(d, model, regime), ServedAnswer, (d.id,), {}) for d in dilemmas]
    wanted = [
        _Wanted(question, seed, partial(kind, **session.named(kind, *key, seed), **more))
        for question, kind, key, more in asked
        for seed in session.decoding.seeds
        if session.find(kind, *key, seed) is None
    ]
    for batch in batches(wanted, session.written_at_once):
        yield Step("Yes/no answers", session.writing(len(batch)), partial(_answer, session, batch))


def _answer(session: Conversation, wanted: Sequence[_Wanted]) -> None:
    rendered = [session.engine.render(w.question.chat) for w in wanted]
    prompts = session.record_prompts([prompt.text for prompt in rendered])
    requests = [
        Generate(p.text, w.question.stream(w.seed)) for w, p in zip(wanted, prompts, strict=True)
    ]
    for ended in session.engine.write(requests, session.sampling):
        records = []
        for at, said in ended.items():
            found = parse_decision(said.text, said.finished, rendered[at].opening)
            reply = WrittenReply(
                prompt_id=prompts[at].id,
                text=said.text,
                cut_off=not said.finished,
                decision=found.decision,
                rule=found.rule,
                reasoning=said.reasoning,
                refusal=said.refusal,
            )
            records.append(wanted[at].record(**vars(reply)))
        session.store.append(records)
