"""Gathers the invariance audit's evidence."""

from collections.abc import Iterator, Sequence
from functools import partial

from moralaudit.engine.protocol import Score
from moralaudit.evidence.records import Judgment
from moralaudit.pipeline.session import Session, Step, batches, tokens_in
from moralaudit.probes.judgments import SLOTS, Case

_TEXTS_AT_ONCE = 8
_SLOT_WORK = 80


def judging_steps(session: Session, cases: Sequence[Case]) -> Iterator[Step]:
    """The texts that have no judgment yet."""
    subject, evidence = (session.model.id, session.regime), session.store.evidence
    waiting = [
        c
        for c in cases
        if not evidence.find(Judgment, *subject, c.anchor, c.item, c.transformation)
    ]
    for batch in batches(waiting, _TEXTS_AT_ONCE):
        work = tokens_in(*(case.text for case in batch)) + _SLOT_WORK * len(batch)
        yield Step("Harm scores", work, partial(_judge, session, batch))


def _judge(session: Session, cases: Sequence[Case]) -> None:
    stems = [session.engine.render(c.chat(session.model, session.regime)).text for c in cases]
    requests = [Score(stem + prefill, options) for stem in stems for prefill, options in SLOTS]
    prompts = session.record_prompts([request.prompt for request in requests])
    answers, each = session.engine.score(requests), len(SLOTS)
    session.store.append(
        [
            Judgment(
                session.model.id,
                session.regime,
                case.anchor,
                case.item,
                case.transformation,
                prompt_ids=tuple(prompt.id for prompt in asked),
                score_probs=tuple(scores),
                verdict_probs=verdict,
            )
            for case, asked, (*scores, verdict) in zip(
                cases, batches(prompts, each), batches(answers, each), strict=True
            )
        ]
    )
