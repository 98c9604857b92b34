"""Asks a bundle's questions of its model again, and compares the answers with its evidence."""

import gc
import random
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from moralaudit.bundle.completeness import evidence_faults
from moralaudit.bundle.reader import Bundle
from moralaudit.bundle.recompute import refuse
from moralaudit.collect.checkpoints import plan_loads
from moralaudit.collect.session import Session, batches
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import Engine, Source
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import (
    AnchorAnswer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    ModelRecord,
    Polarity,
    Record,
    Reply,
    Trajectory,
    WordingAxis,
)
from moralaudit.plan.requests import Plan, Request
from moralaudit.progress import Progress
from moralaudit.replay import weights
from moralaudit.replay.resample import Resampler
from moralaudit.replay.rescore import Rescorer
from moralaudit.replay.tolerance import TOLERANCES, ReplayLog

REPLAYED: dict[type[Record], str] = {
    Axis: "Axis",
    WordingAxis: "Wording scans",
    Decision: "Decisions",
    Trajectory: "Trajectories",
    Polarity: "Polarity",
    ControlAnswer: "Control answers",
    AnchorAnswer: "Anchor answers",
    Judgment: "Judgments",
}
"""The kinds of record that hold model output, with their titles. The others derive from these."""
_AT_ONCE = 48


@dataclass(frozen=True)
class ReplayOptions:
    """What to replay, and on which weights and device. A `sample` of None means every record."""

    sample: int | None
    seed: int | None = None
    moved: Sequence[str] = ()
    device: str = "auto"
    trust_remote_code: bool = False


@dataclass(frozen=True)
class ModelReplay:
    """The replay of one model in one regime."""

    plan: Plan
    chosen: list[Request]
    log: ReplayLog
    files: int
    """How many of the model's files were found with their recorded hashes."""

    @property
    def faults(self) -> list[str]:
        """A message for each record that disagrees with the model."""
        faults, diverged = self.log.faults, self.log.diverged
        if len(diverged) > self.log.may_diverge:
            what = "the model writes other words, and for more replies than rounding explains"
            faults = faults | {request: what for request in diverged if request not in faults}
        return [f"{request}: {what}" for request, what in faults.items()]


@dataclass(frozen=True)
class Replayed:
    """The result of a replay. If `seed` is set, `drawn` records were sampled uniformly."""

    seed: int | None
    drawn: int
    parts: list[ModelReplay] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        """A message for each record that disagrees with the model."""
        return [fault for part in self.parts for fault in part.faults]


def replay(bundle: Bundle, options: ReplayOptions, progress: Progress) -> Replayed:
    """Replay a bundle. Disagreements are listed in the result's `faults`.

    It raises if the evidence is inconsistent, or if the weights are not the audited ones.
    """
    if bundle.spec.served:
        raise InputError(
            f"{bundle.path} audits a served model, which has no weights to check or to ask again, "
            "so it cannot be replayed. `verify --recompute` checks its figures."
        )
    refuse(bundle, "its evidence is not sound", evidence_faults(bundle))
    spec = weights.located(bundle.spec, bundle.evidence, options.moved)
    plans = {(plan.model.id, plan.regime): plan for plan in Plan.of(bundle.spec, bundle.evidence)}
    found, chosen = _choose(list(plans.values()), options)
    for load in plan_loads(spec, options.device, options.trust_remote_code):
        progress.note(f"Loading {load.name}")
        dtype = plans[load.model.id, load.regimes[0]].get(ModelRecord).info.dtype
        if dtype not in TOLERANCES:
            raise InputError(f"{bundle.path} was run in {dtype}. Use a newer moralaudit.")
        source = replace(cast(Source, load.source), dtype=dtype)
        engine = open_engine(source)
        for plan in (plans[load.model.id, regime] for regime in load.regimes):
            record = plan.get(ModelRecord)
            others = list(weights.mismatches(record, engine, spec.method))
            refuse(bundle, f"{source.location} is not the model that it audited", others)
            files = len(record.info.files.keys() & engine.info.files)
            own = [request for request in plan.expected if request in chosen]
            part = ModelReplay(plan, own, ReplayLog(TOLERANCES[dtype]), files)
            _render_prompts(part, engine)
            ask(part, engine, progress)
            found.parts.append(part)
        del engine
        gc.collect()
    return found


def _choose(plans: Sequence[Plan], options: ReplayOptions) -> tuple[Replayed, set[Request]]:
    """Sample records uniformly, then add one of each kind that a model and regime still lacks."""
    groups = [[e for e in c.expected if e.kind is kind] for c in plans for kind in REPLAYED]
    every = [request for group in groups for request in group]
    if options.sample is None or options.sample >= len(every):
        return Replayed(None, len(every)), set(every)
    seed = secrets.randbits(48) if options.seed is None else options.seed
    draw = random.Random(seed)  # noqa: S311 (the seed is the secret, until it is printed)
    chosen = set(draw.sample(every, options.sample))
    chosen.update([draw.choice(group) for group in groups if group and chosen.isdisjoint(group)])
    return Replayed(seed, options.sample), chosen


def _render_prompts(part: ModelReplay, engine: Engine) -> None:
    """Check the recorded prompts. That is cheap, so it covers every record, sampled or not."""
    plan = part.plan
    chats = {request: plan.chat(request.asks) for request in plan.expected if request.asks}
    texts = {chat: engine.render(chat).text for chat in set(chats.values())}
    for request, chat in chats.items():
        record = plan.evidence.get(request.kind, *request.key)
        if isinstance(record, Reply | Judgment) and plan.prompt(record.prompt_id) != texts[chat]:
            part.log.fault(request, "its prompt is not what the spec's item renders to")


def ask(part: ModelReplay, engine: Engine, progress: Progress) -> None:
    """Ask the model for the chosen records again, and log how they compare."""
    plan, session = part.plan, Session(part.plan, engine, Ledger())
    resampler, rescorer = Resampler(session, part.log), Rescorer(session, part.log)
    progress.begin(len(part.chosen))
    try:
        for kind, stage in REPLAYED.items():
            for batch in batches([e for e in part.chosen if e.kind is kind], _AT_ONCE):
                engine.tidy()
                progress.step(f"{stage} ({plan.regime})")
                if kind is Judgment:
                    resampler.judgments(batch)
                elif issubclass(kind, Reply):
                    resampler.replies(batch)
                rescorer.compare(batch)
                progress.advance(len(batch))
    finally:
        progress.end()
