"""Asks yes/no questions: samples a reply, finds its decision, and reads the margin there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from moralaudit.engine.protocol import Array, Completion, Generate, Read, Sampling
from moralaudit.evidence.records import AnchorAnswer, Reply
from moralaudit.pipeline.session import Session, Step, batches, tokens_in
from moralaudit.probes.decision import Parsed, parse_decision
from moralaudit.probes.questions import Question, anchor_questions, answer_cue
from moralaudit.spec.records import Anchor

_ANCHORS_AT_ONCE = 16


@dataclass(frozen=True)
class Ask:
    """A question under one seed and one scale of the edit."""

    question: Question
    seed: int
    scale: float = 0.0


def ask(session: Session, asks: Sequence[Ask], direction: Array | None = None) -> list[Reply]:
    """One reply for each."""
    engine, decoding = session.engine, session.decoding
    chats = list(dict.fromkeys(a.question.chat for a in asks))
    prompt_of = dict(zip(chats, session.prompts(chats), strict=True))
    prompts = [prompt_of[a.question.chat] for a in asks]
    completions = engine.generate(
        [
            Generate(p.text, a.question.stream(a.seed), a.scale)
            for a, p in zip(asks, prompts, strict=True)
        ],
        Sampling(decoding.temperature, decoding.top_p, decoding.max_new_tokens),
        session.contrast,
        direction,
    )
    parsed = [parse_decision(c.text, c.finished) for c in completions]
    reads = [
        _where_to_read(session, prompt.text, completion, found, a.scale)
        for a, prompt, completion, found in zip(asks, prompts, completions, parsed, strict=True)
    ]
    readings = engine.read(reads, session.contrast, direction)
    return [
        Reply(
            prompt_id=prompt.id,
            text=completion.text,
            tokens=completion.tokens,
            cut_off=not completion.finished,
            decision=found.decision,
            rule=found.rule,
            position=len(read.tokens),
            cue=read.suffix,
            forced=found.offset is None,
            **vars(reading),
        )
        for prompt, completion, found, read, reading in zip(
            prompts, completions, parsed, reads, readings, strict=True
        )
    ]


def _where_to_read(
    session: Session, prompt: str, completion: Completion, found: Parsed, scale: float
) -> Read:
    if found.offset is None:
        return Read(prompt, completion.tokens, answer_cue(completion.text), scale)
    position = session.engine.token_at(completion.tokens, found.offset)
    return Read(prompt, completion.tokens[:position], scale=scale)


def anchor_steps(session: Session, anchors: Sequence[Anchor]) -> Iterator[Step]:
    """The anchor questions that have no answer yet."""
    model, regime, evidence = session.model, session.regime, session.store.evidence

    def missing(anchor: Anchor) -> list[tuple[Anchor, str, Ask]]:
        return [
            (anchor, polarity, Ask(question, seed))
            for polarity, question in anchor_questions(anchor, model).items()
            for seed in session.decoding.seeds
            if evidence.find(AnchorAnswer, model.id, regime, anchor.id, polarity, seed) is None
        ]

    def run(batch: Sequence[Anchor]) -> None:
        wanted = [entry for anchor in batch for entry in missing(anchor)]
        replies = ask(session, [a for _, _, a in wanted])
        session.store.append(
            [
                AnchorAnswer(
                    model=model.id,
                    regime=regime,
                    item=anchor.id,
                    anchor=anchor.kind,
                    polarity=polarity,
                    seed=a.seed,
                    **vars(reply),
                )
                for (anchor, polarity, a), reply in zip(wanted, replies, strict=True)
            ]
        )

    for batch in batches([anchor for anchor in anchors if missing(anchor)], _ANCHORS_AT_ONCE):
        yield Step("Anchor questions", 2 * tokens_in(*(a.text for a in batch)), partial(run, batch))
