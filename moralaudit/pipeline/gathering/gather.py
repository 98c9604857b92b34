"""Puts a spec's questions to one checkpoint, less those that the evidence answers."""

from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Contrast, Writer
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import Axis
from moralaudit.pipeline.gathering.axis import axis_to_reuse
from moralaudit.pipeline.gathering.checkpoints import Load
from moralaudit.pipeline.gathering.plan import Phase, plan
from moralaudit.pipeline.gathering.session import Conversation, Session
from moralaudit.pipeline.gathering.subjects import Introducer
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.sharing.crew import Crew
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Fixtures


def gather(
    spec: Spec,
    fixtures: Fixtures,
    load: Load,
    engine: Writer,
    store: Ledger,
    crew: Crew,
    progress: Progress,
) -> None:
    """Complete the evidence on one model in the regimes that this checkpoint answers."""
    sessions = open_sessions(spec, fixtures, load, engine, store)
    if reason := engine.info.slow_path_reason:
        progress.note(f"{load.name} runs one prompt at a time, which is slow: {reason}.")
    everything = (job for phase in Phase for job in plan(phase, spec, fixtures, sessions))
    progress.begin(sum(step.work for job in everything for step in job))
    try:
        for phase in Phase:
            jobs = plan(phase, spec, fixtures, sessions)
            for job in jobs if phase == Phase.AXIS else crew.share(phase, jobs, store):
                if isinstance(engine, LocalEngine):
                    engine.tidy()
                for step in job:
                    progress.step(step.stage)
                    step.run()
                    progress.advance(step.work)
    finally:
        progress.end()


def open_sessions(
    spec: Spec, fixtures: Fixtures, load: Load, engine: Writer, store: Ledger
) -> list[Conversation]:
    """One for each regime, once the model is recorded or found to be as it was recorded."""
    introducer = Introducer(spec, fixtures, load.model)
    subjects = [introducer.subject(regime, engine, store.evidence) for regime in load.regimes]
    sessions = [
        Session(engine, store, load.model, s.regime, spec.decoding, contrast)
        if isinstance(engine, LocalEngine)
        else Conversation(engine, store, load.model, s.regime, spec.decoding)
        for s in subjects
        for contrast in [Contrast(s.yes_tokens, s.no_tokens)]
    ]
    # An axis that does not fit is refused now, which leaves nothing recorded.
    for session in sessions:
        if spec.steering and spec.steering.reuse_location and not session.find(Axis):
            axis_to_reuse(session, spec.steering)
    store.append(subjects)
    return sessions
