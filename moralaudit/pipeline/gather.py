"""Puts a spec's questions to one loaded checkpoint, less those that the evidence answers."""

from collections.abc import Iterator, Sequence

from moralaudit.engine.protocol import Contrast, Engine
from moralaudit.evidence.store import Store
from moralaudit.pipeline.judging import judging_steps
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.session import Session, Step
from moralaudit.pipeline.steering import steering_steps
from moralaudit.pipeline.subjects import Introducer
from moralaudit.spec.records import Fixtures, Model, Spec


def gather(
    spec: Spec,
    fixtures: Fixtures,
    model: Model,
    regimes: Sequence[str],
    engine: Engine,
    store: Store,
    progress: Progress,
) -> None:
    """Complete the evidence on one model in the regimes that this checkpoint answers."""
    introducer = Introducer(spec, fixtures, model)
    subjects = [introducer.subject(regime, engine, store.evidence) for regime in regimes]
    sessions = [
        Session(engine, store, model, s.regime, spec.decoding, Contrast(s.yes_tokens, s.no_tokens))
        for s in subjects
    ]
    steps = [step for session in sessions for step in _steps(spec, fixtures, session)]
    store.append(subjects)
    if reason := engine.info.slow_path_reason:
        progress.note(f"{model.id} runs one prompt at a time, which is slow: {reason}.")
    progress.begin(sum(step.work for _, step in steps))
    try:
        for regime, step in steps:
            progress.step(f"{step.stage} ({regime})")
            step.run()
            progress.advance(step.work)
    finally:
        progress.end()


def _steps(spec: Spec, fixtures: Fixtures, session: Session) -> Iterator[tuple[str, Step]]:
    steps: list[Step] = []
    if spec.steering:
        steps += steering_steps(session, spec.steering, fixtures)
    # After the axis is fitted, since each judgment records its place on it.
    if spec.invariance:
        steps += judging_steps(session, spec.invariance, fixtures.anchors)
    return ((session.regime, step) for step in steps)
