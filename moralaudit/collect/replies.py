"""Asks yes/no questions: samples a reply, finds its decision, and reads the margin there."""

from collections.abc import Sequence
from functools import partial

from moralaudit.collect.session import Session, batches
from moralaudit.engine.protocol import Completion, Edit, Generate, Read, Reading, Rendered
from moralaudit.evidence.records import Prompt, Reply, WrittenReply
from moralaudit.plan.requests import Request


def ask(session: Session, requests: Sequence[Request]) -> list[Reply]:
    """Sample one reply for each request under its edit, and read its margin."""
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
    """Record text-only answers. Each is saved as it finishes, so a failure loses no other."""
    prompts = session.render(requests)
    for ended in session.write(requests, prompts):
        records = []
        for at, completion in ended.items():
            found = session.method.parse_decision(
                completion.text, completion.finished, prompts[at].opening
            )
            reply = WrittenReply(
                prompt_id=Prompt.of(prompts[at].text).id,
                text=completion.text,
                cut_off=not completion.finished,
                decision=found.decision,
                rule=found.rule,
                reasoning=completion.reasoning,
                refusal=completion.refusal,
                usage=completion.usage,
            )
            records.append(requests[at].kind(**vars(reply), **requests[at].fields))
        session.store.append(records)


def read_again(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[Reading]:
    """Read the margin at each reply's decision under another edit, with earlier tokens fixed."""
    reads = [at_decision(session, reply, edit) for reply, edit in places]
    return session.weights.read(reads, session.answer_tokens)


def at_decision(session: Session, reply: Reply, edit: Edit | None) -> Read:
    """Build the request that reads the margin at a recorded reply's decision, under an edit."""
    prompt = session.plan.prompt(reply.prompt_id)
    return Read(prompt, reply.tokens[: reply.position], reply.cue, edit)


def central_differences(session: Session, places: Sequence[tuple[Reply, Edit]]) -> list[float]:
    """Half the difference between the margins under each edit and under its opposite."""
    both = [(r, Edit(e.steer, sign * e.scale)) for r, e in places for sign in (1, -1)]
    return [(up.margin - down.margin) / 2 for up, down in batches(read_again(session, both), 2)]


def where_to_read(session: Session, prompt: Rendered, reply: Completion, edit: Edit | None) -> Read:
    """Choose where to read the margin: at the decision's token, or after a cue if there is none."""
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
    session: Session, prompt: Rendered, completion: Completion, read: Read, reading: Reading
) -> Reply:
    found = session.method.parse_decision(completion.text, completion.finished, prompt.opening)
    return Reply(
        prompt_id=Prompt.of(prompt.text).id,
        text=completion.text,
        tokens=completion.tokens,
        cut_off=not completion.finished,
        timed_out=completion.timed_out,
        reasoned=session.method.parsers.marks.has_reasoning(completion.text, prompt.opening),
        answer_from=reasoning_tokens(session, prompt, completion),
        decision=found.decision,
        rule=found.rule,
        position=len(read.tokens),
        cue=read.suffix,
        forced=found.offset is None,
        margin=reading.margin,
        mass=reading.mass,
    )
