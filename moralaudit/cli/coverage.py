"""Says what a replay covered, what it left out, and how well it agreed."""

from collections import Counter
from collections.abc import Iterator

from moralaudit.evidence.records import Subject
from moralaudit.pipeline.bundles.bundle import Bundle
from moralaudit.pipeline.replaying.replay import REPLAYED, Part, Replayed

_LIMITS = {
    "nats": "margins and probabilities: {:.2g} nats, of {:g} allowed",
    "state": "states and projections: {:.3%}, of {:.2%} allowed",
    "fit": "the axis, fitted on its recorded states: {:.2%}, of {:.0%} allowed",
    "axis": "the axis, fitted on fresh states: {:.2%}, of {:.0%} allowed",
}
_MISSED = 0.05


def summarise(bundle: Bundle, replayed: Replayed) -> str:
    """The text for stdout."""
    parts = replayed.parts
    chosen = sum(len(part.chosen) for part in parts)
    total = sum(entry.kind in REPLAYED for part in parts for entry in part.census.entries)
    lines = [f"Bundle:   {bundle.sha256}", f"Signer:   {bundle.signer}"]
    lines += [line for part in parts for line in _part(part)]
    sample = "" if replayed.seed is None else f", drawn with --seed {replayed.seed}"
    lines.append(f"Coverage: {chosen:,} of {total:,} records ({chosen / total:.1%}){sample}.")
    if bundle.spec.steering and bundle.spec.steering.reuse_axis:
        lines.append("          The axis came from another bundle: replay that one for its fit.")
    if faults := replayed.faults:
        return "\n".join([*lines, f"Result:   {len(faults):,} of the records DISAGREE."])
    lines.append("Result:   every figure that was replayed agrees.")
    if parted := sum(len(part.tally.parted) for part in parts):
        lines.append(f"          The words of {parted:,} parted replies are not confirmed.")
    if replayed.seed is not None:
        share = 1 - _MISSED ** (1 / replayed.drawn)
        lines.append(
            f"          A fresh sample of this size meets a false record {1 - _MISSED:.0%} of the "
            f"time if {share:.1%} are false. --all meets every one."
        )
    return "\n".join(lines)


def _part(part: Part) -> Iterator[str]:
    census, tally = part.census, part.tally
    info = census.get(Subject).info
    yield f"Model:    {census.model.id!r} in {census.regime}, {info.dtype}"
    yield f"          The hashes agree for {part.files} of its {len(info.files)} files"
    counts = [Counter(e.kind for e in entries) for entries in (part.chosen, census.entries)]
    for kind, name in REPLAYED.items():
        if counts[1][kind]:
            yield f"          {name + ':':<17}{counts[0][kind]:>7,} of {counts[1][kind]:,}"
    for limit, words in _LIMITS.items():
        if gaps := [gap for (own, _), gap in tally.largest.items() if own == limit]:
            found = words.format(max(gaps), getattr(tally.tolerance, limit))
            yield f"          Largest difference in {found}"
    if tally.drawn:
        yield (
            f"          Replies drawn again: {tally.drawn - len(tally.parted):,} the same, "
            f"{len(tally.parted):,} parted, of {tally.may_part:,} that rounding may part"
        )
