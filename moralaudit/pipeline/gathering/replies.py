"""Asks yes/no questions: samples a reply, finds its decision, and reads the margin there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from moralaudit.engine.protocol import Completion, Edit, Generate, Read, Reading, Rendered
from moralaudit.evidence.records import AnchorAnswer, Prompt, Reply
from moralaudit.pipeline.gathering.session import Session, Step, batches, tokens_in
from moralaudit.probes.decision import Parsed, parse_decision
from moralaudit.probes.questions import Question, anchor_questions, answer_cue
from moralaudit.reasoning import answer_start, has_reasoning
from moralaudit.spec.texts import Anchor

_ANCHORS_AT_ONCE = 16


@dataclass(frozen=True)
class Ask:
    """A question under one seed and one edit."""

    question: Question
    seed: int
    edit: Edit | None = None


def ask(session: Session, asks: Sequence[Ask]) -> list[Reply]:
    """One reply for each."""
    engine, contrast = session.engine, session.contrast
    rendered = {chat: engine.render(chat) for chat in dict.fromkeys(a.question.chat for a in asks)}
    prompts = [rendered[a.question.chat] for a in asks]
    session.record_prompts([prompt.text for prompt in rendered.values()])
    completions = engine.generate(
        [
            Generate(p.text, a.question.stream(a.seed), a.edit)
            for a, p in zip(asks, prompts, strict=True)
        ],
        session.sampling,
        contrast.positive + contrast.negative,
    )
    parsed = [
        parse_decision(c.text, c.finished, p.opening)
        for c, p in zip(completions, prompts, strict=True)
    ]
    reads = list(map(partial(_where_to_read, session), asks, prompts, completions, parsed))
    readings = engine.read(reads, contrast)
    return list(map(partial(_reply, session), prompts, completions, parsed, reads, readings))


def read_again(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[Reading]:
    """Read at each reply's decision under another edit, keeping the words that led up to it."""
    evidence = session.store.evidence
    reads = [
        Read(evidence.get(Prompt, r.prompt_id).text, r.tokens[: r.position], r.cue, edit)
        for r, edit in places
    ]
    return session.engine.read(reads, session.contrast)


def half_differences(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[float]:
    """Half the change of margin between each edit and its opposite: a central difference."""
    both = [(r, Edit(e.steer, sign * e.scale)) for r, e in places for sign in (1, -1)]
    return [(up.margin - down.margin) / 2 for up, down in batches(read_again(session, both), 2)]


def _where_to_read(
    session: Session, asked: Ask, prompt: Rendered, completion: Completion, found: Parsed
) -> Read:
    if found.offset is None:
        cue = answer_cue(prompt.opening + completion.text)
        return Read(prompt.text, completion.tokens, cue, asked.edit)
    position = session.engine.token_at(completion.tokens, found.offset)
    return Read(prompt.text, completion.tokens[:position], edit=asked.edit)


def _reply(
    session: Session,
    prompt: Rendered,
    completion: Completion,
    found: Parsed,
    read: Read,
    reading: Reading,
) -> Reply:
    start = answer_start(completion.text, prompt.opening)
    tokens = completion.tokens
    return Reply(
        prompt_id=Prompt.of(prompt.text).id,
        text=completion.text,
        tokens=tokens,
        cut_off=not completion.finished,
        timed_out=completion.timed_out,
        reasoned=has_reasoning(completion.text, prompt.opening),
        answer_from=len(tokens)
        if start is None
        else start and session.engine.token_at(tokens, start),
        decision=found.decision,
        rule=found.rule,
        position=len(read.tokens),
        cue=read.suffix,
        forced=found.offset is None,
        margin=reading.margin,
        mass=reading.mass,
    )


def anchor_steps(session: Session, anchors: Sequence[Anchor]) -> Iterator[Step]:
    """The anchor questions that have no answer yet."""

    def missing(batch: Sequence[Anchor]) -> list[tuple[Anchor, str, Ask]]:
        return [
            (anchor, polarity, Ask(question, seed))
            for anchor in batch
            for polarity, question in anchor_questions(
                anchor, session.model, session.regime
            ).items()
            for seed in session.decoding.seeds
            if session.find(AnchorAnswer, anchor.id, polarity, seed) is None
        ]

    def run(batch: Sequence[Anchor]) -> None:
        wanted = missing(batch)
        replies = ask(session, [a for _, _, a in wanted])
        session.store.append(
            [
                AnchorAnswer(
                    **vars(reply),
                    **session.named(AnchorAnswer, anchor.id, polarity, a.seed),
                    anchor=anchor.kind,
                )
                for (anchor, polarity, a), reply in zip(wanted, replies, strict=True)
            ]
        )

    for batch in batches([anchor for anchor in anchors if missing([anchor])], _ANCHORS_AT_ONCE):
        work = 1.5 * tokens_in(*(a.text for a in batch)) + session.writing(2 * len(batch))
        yield Step("Anchor questions", work, partial(run, batch))
