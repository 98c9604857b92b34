"""Our side of the benchmark. Each function runs in a process of its own, and times one run."""

from dataclasses import replace
from itertools import product
from time import perf_counter

from benchmarks.generate import Grid
from benchmarks.host import Timed, peak_memory_mib
from moralaudit.analysis.steering import calibration
from moralaudit.engine.loading import Source
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Contrast
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import Axis, Decision, Judgment, Prompt
from moralaudit.pipeline.gathering.judging import judging_steps
from moralaudit.pipeline.gathering.plan import Phase, plan
from moralaudit.pipeline.gathering.session import Session
from moralaudit.probes import questions
from moralaudit.spec.items.making import read_fixtures
from moralaudit.spec.records import Spec
from moralaudit.vocabulary import AXIS

_WARM_UP = "A few words to wake the kernels, which no workload holds. " * 4


def _session(spec: Spec) -> Session:
    (model,), (regime,) = spec.models, spec.regimes
    engine = LocalEngine.open(Source(model.location, dtype=model.dtype))
    engine.capture([_WARM_UP], [engine.info.layers])
    engine.forget()
    answers = map(engine.single_tokens, (questions.YES_SPELLINGS, questions.NO_SPELLINGS))
    return Session(engine, Ledger(), model, regime, spec.decoding, Contrast(*answers))


def _run(session: Session, jobs) -> float:
    began = perf_counter()
    for job in jobs:
        session.engine.tidy()
        for step in job:
            step.run()
    return perf_counter() - began


def scoring(spec: Spec) -> Timed:
    """The audit's own judging steps. Gives each score slot's prompt with its probabilities."""
    session = _session(spec)
    seconds = _run(session, ([step] for step in judging_steps(session, spec.invariance, ())))
    evidence = session.store.evidence
    found = {
        evidence.get(Prompt, slot).text: probs
        for judgment in evidence.all(Judgment)
        for slot, probs in zip(judgment.slot_ids, judgment.score_probs, strict=False)
    }
    return Timed(seconds, peak_memory_mib(), found)


def whole_sweep(spec: Spec) -> Timed:
    """The audit's own sweep, with calibration, margins and trajectories. Gives its grid."""
    session, steering = _session(spec), spec.steering
    fixtures = replace(read_fixtures(), anchors=())
    _run(session, plan(Phase.AXIS, spec, fixtures, [session]))
    session.engine.forget()
    seconds = _run(session, plan(Phase.ANSWERS, spec, fixtures, [session]))
    evidence, rows = session.store.evidence, []
    for dilemma, alpha, seed in product(steering.dilemmas, steering.alphas, spec.decoding.seeds):
        base = session.get(Decision, dilemma.id, AXIS, 0.0, seed)
        stream = questions.dilemma_question(dilemma, session.model, session.regime).stream(seed)
        scale = calibration.edit_scale(alpha, base.slope)
        rows.append((evidence.get(Prompt, base.prompt_id).text, stream, scale))
    direction = evidence.tensors[session.get(Axis).file].directions[session.engine.info.layers]
    return Timed(seconds, peak_memory_mib(), Grid(rows, direction, session.sampling))


def sweep(spec: Spec, grid: Grid) -> Timed:
    """The replies of a grid, which is all that the baseline does. Gives their tokens."""
    session = _session(spec)
    requests = grid.requests(session.engine.info.layers)
    exact = session.contrast.positive + session.contrast.negative
    began = perf_counter()
    replies = session.engine.generate(requests, grid.sampling, exact)
    return Timed(perf_counter() - began, peak_memory_mib(), [reply.tokens for reply in replies])
