"""Puts a spec's questions to one loaded model, skipping those that the evidence has answered."""

import hashlib
import platform
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from importlib.metadata import version

from moralaudit.engine.protocol import Chat, Contrast, Engine
from moralaudit.errors import InputError
from moralaudit.evidence.records import Subject
from moralaudit.evidence.store import Store
from moralaudit.pipeline.judging import judging_steps
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.replies import anchor_steps
from moralaudit.pipeline.session import Session, Step
from moralaudit.pipeline.steering import SteeringStage
from moralaudit.probes import judgments, questions
from moralaudit.spec.records import Anchor, Model, Spec

_PACKAGES = ("moralaudit", "torch", "transformers", "tokenizers", "numpy", "scipy")
_CUE_TOKENS = 24


def gather(
    spec: Spec,
    anchors: tuple[Anchor, ...],
    model: Model,
    engine: Engine,
    store: Store,
    progress: Progress,
) -> None:
    """Complete the evidence on one model."""
    subject = _introduce(spec, anchors, model, engine)
    _check_unchanged(store.evidence.find(Subject, model.id), subject)
    store.append([subject])
    if reason := subject.info.slow_path_reason:
        progress.note(f"{model.id} runs one prompt at a time, which is slow: {reason}.")
    contrast = Contrast(subject.yes_tokens, subject.no_tokens)
    sessions = [
        Session(engine, store, model, regime, spec.decoding, contrast) for regime in spec.regimes
    ]
    steps = [step for session in sessions for step in _steps(spec, anchors, session)]
    progress.begin(sum(step.work for step in steps))
    try:
        for step in steps:
            progress.step(step.stage)
            step.run()
            progress.advance(step.work)
    finally:
        progress.end()


def _steps(spec: Spec, anchors: tuple[Anchor, ...], session: Session) -> Iterator[Step]:
    if spec.invariance:
        yield from judging_steps(session, judgments.cases(spec.invariance, anchors))
    if spec.steering:
        yield from SteeringStage(session, spec.steering).steps()
        yield from anchor_steps(session, anchors)


def _introduce(spec: Spec, anchors: tuple[Anchor, ...], model: Model, engine: Engine) -> Subject:
    """Check that the model can take every prompt, before any is asked."""
    yes, no = map(engine.single_tokens, (questions.YES_SPELLINGS, questions.NO_SPELLINGS))
    if spec.steering and not (yes and no):
        raise InputError(
            f"The tokenizer of {model.id} has no single token for Yes or for No, so no margin can "
            "be read. Remove `steering` from the spec."
        )
    digest = hashlib.sha256()
    for origin, chat, new_tokens in _chats(spec, anchors, model):
        if objection := engine.objection(chat, new_tokens):
            raise InputError(f"{origin}: {model.id} cannot take this item: {objection}.")
        digest.update(engine.render(chat).encode() + b"\0")
    versions = {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}
    return Subject(model.id, engine.info, yes, no, digest.hexdigest(), versions)


def _chats(spec: Spec, anchors: Sequence[Anchor], model: Model) -> Iterator[tuple[str, Chat, int]]:
    """Each chat's origin, the chat, and how many tokens may follow it."""
    if spec.steering:
        asked = [questions.dilemma_question(d, model) for d in spec.steering.dilemmas]
        asked += [q for a in anchors for q in questions.anchor_questions(a, model).values()]
        yield from ((q.origin, q.chat, spec.decoding.max_new_tokens + _CUE_TOKENS) for q in asked)
    if spec.invariance:
        for case in judgments.cases(spec.invariance, tuple(anchors)):
            yield from ((case.origin, chat, _CUE_TOKENS) for chat, _ in case.slots(model))


def _check_unchanged(before: Subject | None, now: Subject) -> None:
    """Refuse to mix in one bundle the answers of two models, or to two sets of prompts."""
    if before is None:
        return

    def identity(subject: Subject) -> dict[str, object]:
        info = asdict(subject.info)
        return {
            "weights or settings": info["files"],
            "chat template": info["template_sha256"],
            "dtype": info["dtype"],
            "prompts": subject.prompts_sha256,
            "answer tokens": (subject.yes_tokens, subject.no_tokens),
        }

    if changed := [name for name, was in identity(before).items() if identity(now)[name] != was]:
        raise InputError(
            f"The unfinished run cannot be resumed: {now.model} now differs in its {changed[0]}. "
            "Go back to what it had, or start afresh with another --out."
        )
