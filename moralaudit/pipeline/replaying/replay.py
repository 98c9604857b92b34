"""Puts a bundle's questions to its model again, and compares the answers with its evidence."""

import gc
import random
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from moralaudit.engine.protocol import Engine
from moralaudit.errors import InputError
from moralaudit.evidence.records import (
    AnchorAnswer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    Polarity,
    Record,
    Reply,
    Subject,
    Trajectory,
)
from moralaudit.pipeline.bundles.bundle import Bundle
from moralaudit.pipeline.bundles.census import Census, Entry
from moralaudit.pipeline.bundles.recompute import refuse
from moralaudit.pipeline.bundles.soundness import evidence_faults
from moralaudit.pipeline.gathering.session import batches
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.replaying import weights
from moralaudit.pipeline.replaying.redrawing import Redrawer
from moralaudit.pipeline.replaying.rereading import SteeringReader, session_of
from moralaudit.pipeline.replaying.tolerance import TOLERANCES, Tally

REPLAYED: dict[type[Record], str] = {
    Axis: "Axis",
    Decision: "Decisions",
    Trajectory: "Trajectories",
    Polarity: "Polarity",
    ControlAnswer: "Control answers",
    AnchorAnswer: "Anchor answers",
    Judgment: "Judgments",
}
"""The kinds of record that hold something of the model's. The others follow from these."""
_AT_ONCE = 48


@dataclass(frozen=True)
class Options:
    """What to replay, and with what. A `sample` of None is every record."""

    sample: int | None
    seed: int | None = None
    moved: Sequence[str] = ()
    device: str = "auto"
    trust_remote_code: bool = False


@dataclass(frozen=True)
class Part:
    """The replay of one model in one regime."""

    census: Census
    chosen: list[Entry]
    tally: Tally
    files: int
    """How many of the model's files were found with their recorded hashes."""

    @property
    def faults(self) -> list[str]:
        """Each record that disagrees."""
        faults, parted = self.tally.faults, self.tally.parted
        if len(parted) > self.tally.may_part:
            what = "the model writes other words, and for more replies than rounding explains"
            faults = faults | {entry: what for entry in parted if entry not in faults}
        return [f"{entry}: {what}" for entry, what in faults.items()]


@dataclass(frozen=True)
class Replayed:
    """What a replay found. `drawn` records were drawn evenly from all, if there is a `seed`."""

    seed: int | None
    drawn: int
    parts: list[Part] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        """Each record that disagrees."""
        return [fault for part in self.parts for fault in part.faults]


def replay(bundle: Bundle, options: Options, progress: Progress) -> Replayed:
    """Raises if the evidence is unsound or the weights are others. Else see `faults`."""
    if bundle.spec.served:
        raise InputError(
            f"{bundle.path} audits a served model, which has no weights to check or to ask again, "
            "so it cannot be replayed. `verify --recompute` checks its figures."
        )
    refuse(bundle, "its evidence is not sound", evidence_faults(bundle))
    spec = weights.located(bundle.spec, bundle.evidence, options.moved)
    censuses = {c.key(): c for c in Census.of(bundle.spec, bundle.fixtures, bundle.evidence)}
    found, chosen = _choose(list(censuses.values()), options)

    from moralaudit.engine.local import LocalEngine
    from moralaudit.pipeline.gathering.checkpoints import plan_loads

    for load in plan_loads(spec, bundle.fixtures, options.device, options.trust_remote_code):
        progress.note(f"Loading {load.name}")
        dtype = censuses[load.model.id, load.regimes[0]].get(Subject).info.dtype
        if dtype not in TOLERANCES:
            raise InputError(f"{bundle.path} was run in {dtype}. Use a newer moralaudit.")
        engine = LocalEngine.open(replace(load.source, dtype=dtype))
        for census in (censuses[load.model.id, regime] for regime in load.regimes):
            subject = census.get(Subject)
            others = list(weights.mismatches(subject, engine))
            refuse(bundle, f"{load.source.location} is not the model that it audited", others)
            files = len(subject.info.files.keys() & engine.info.files)
            own = [entry for entry in census.entries if entry in chosen]
            part = Part(census, own, Tally(TOLERANCES[dtype]), files)
            _render_prompts(part, engine)
            ask(part, engine, progress)
            found.parts.append(part)
        del engine
        gc.collect()
    return found


def _choose(censuses: Sequence[Census], options: Options) -> tuple[Replayed, set[Entry]]:
    """An even draw, and then one more of any kind that it missed for a model and regime."""
    groups = [[e for e in c.entries if e.kind is kind] for c in censuses for kind in REPLAYED]
    every = [entry for group in groups for entry in group]
    if options.sample is None or options.sample >= len(every):
        return Replayed(None, len(every)), set(every)
    seed = secrets.randbits(48) if options.seed is None else options.seed
    draw = random.Random(seed)  # noqa: S311 (the seed is the secret, until it is printed)
    chosen = set(draw.sample(every, options.sample))
    chosen.update([draw.choice(group) for group in groups if group and chosen.isdisjoint(group)])
    return Replayed(seed, options.sample), chosen


def _render_prompts(part: Part, engine: Engine) -> None:
    """This is cheap, so it is done for every record, drawn or not."""
    census = part.census
    chats = {entry: chat for entry in census.entries if (chat := census.chat(entry))}
    texts = {chat: engine.render(chat).text for chat in set(chats.values())}
    for entry, chat in chats.items():
        record = census.evidence.get(entry.kind, *entry.key)
        if isinstance(record, Reply | Judgment) and census.prompt(record.prompt_id) != texts[chat]:
            part.tally.fault(entry, "its prompt is not what the spec's item renders to")


def ask(part: Part, engine: Engine, progress: Progress) -> None:
    """Put the chosen records to the model, and tally how they compare."""
    census, session = part.census, session_of(part.census, engine)
    redrawer, steering = Redrawer(census, session, part.tally), census.spec.steering
    reader = steering and SteeringReader(census, session, steering, part.tally)
    progress.begin(len(part.chosen))
    try:
        for kind, stage in REPLAYED.items():
            for batch in batches([e for e in part.chosen if e.kind is kind], _AT_ONCE):
                engine.tidy()
                progress.step(f"{stage} ({census.regime})")
                if kind is Judgment:
                    redrawer.judgments(batch)
                elif reader:
                    if issubclass(kind, Reply):
                        redrawer.replies(batch, list(map(reader.edit, batch)))
                    reader.read(batch)
                progress.advance(len(batch))
    finally:
        progress.end()
