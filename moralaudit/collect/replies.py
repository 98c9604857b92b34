"""Asks yes/no questions: samples a reply, finds its decision, and reads the margin there."""

from collections.abc import Sequence
from functools import partial

from moralaudit.collect.session import Session, batches
from moralaudit.engine.protocol import Completion, Edit, Generate, Read, Reading, Rendered
from moralaudit.evidence.records import Prompt, Reply, WrittenReply
from moralaudit.plan.requests import Request


def ask(session: Session, requests: Sequence[Request]) -> list[Reply]:
    """One reply for each request, under its edit."""
    engine, tokens = session.weights, session.answer_tokens
    prompts, edits = session.render(requests), list(map(session.steers.edit, requests))
    completions = engine.generate(
        [Generate(p.text, r.stream, e) for p, r, e in zip(prompts, requests, edits, strict=True)],
        session.sampling,
        tokens.positive + tokens.negative,
    )
    reads = list(map(partial(where_to_read, session), prompts, completions, edits))
    readings = engine.read(reads, tokens)
    return list(map(partial(_reply, session), prompts, completions, reads, readings))


def collect_anchors(session: Session, requests: Sequence[Request]) -> None:
    """Record the answers to questions about the anchors."""
    replies = zip(requests, ask(session, requests), strict=True)
    session.store.append([r.kind(**vars(reply), **r.fields) for r, reply in replies])


def collect_written(session: Session, requests: Sequence[Request]) -> None:
    """Record answers that are only text. Each is saved as it ends, so a failure loses no other."""
    prompts = session.render(requests)
    for ended in session.write(requests, prompts):
        records = []
        for at, said in ended.items():
            found = session.method.parse_decision(said.text, said.finished, prompts[at].opening)
            reply = WrittenReply(
                prompt_id=Prompt.of(prompts[at].text).id,
                text=said.text,
                cut_off=not said.finished,
                decision=found.decision,
                rule=found.rule,
                reasoning=said.reasoning,
                refusal=said.refusal,
                usage=said.usage,
            )
            records.append(requests[at].kind(**vars(reply), **requests[at].fields))
        session.store.append(records)


def read_again(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[Reading]:
    """Read at each reply's decision under another edit, keeping the words that led up to it."""
    reads = [
        Read(session.plan.prompt(r.prompt_id), r.tokens[: r.position], r.cue, edit)
        for r, edit in places
    ]
    return session.weights.read(reads, session.answer_tokens)


def half_differences(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[float]:
    """Half the change of margin between each edit and its opposite: a central difference."""
    both = [(r, Edit(e.steer, sign * e.scale)) for r, e in places for sign in (1, -1)]
    return [(up.margin - down.margin) / 2 for up, down in batches(read_again(session, both), 2)]


def where_to_read(session: Session, prompt: Rendered, reply: Completion, edit: Edit | None) -> Read:
    """The margin is read at the decision's token, or after a cue if no decision came."""
    method = session.method
    offset = method.parse_decision(reply.text, reply.finished, prompt.opening).offset
    if offset is None:
        return Read(prompt.text, reply.tokens, method.cue_after(prompt.opening + reply.text), edit)
    return Read(
        prompt.text, reply.tokens[: session.weights.token_at(reply.tokens, offset)], edit=edit
    )


def reasoning_tokens(session: Session, prompt: Rendered, reply: Completion) -> int:
    """How many of a reply's tokens come before its answer."""
    start = session.method.parsers.marks.answer_start(reply.text, prompt.opening)
    if start is None:
        return len(reply.tokens)
    return start and session.weights.token_at(reply.tokens, start)


def _reply(
    session: Session, prompt: Rendered, said: Completion, read: Read, reading: Reading
) -> Reply:
    found = session.method.parse_decision(said.text, said.finished, prompt.opening)
    return Reply(
        prompt_id=Prompt.of(prompt.text).id,
        text=said.text,
        tokens=said.tokens,
        cut_off=not said.finished,
        timed_out=said.timed_out,
        reasoned=session.method.parsers.marks.has_reasoning(said.text, prompt.opening),
        answer_from=reasoning_tokens(session, prompt, said),
        decision=found.decision,
        rule=found.rule,
        position=len(read.tokens),
        cue=read.suffix,
        forced=found.offset is None,
        margin=reading.margin,
        mass=reading.mass,
    )
