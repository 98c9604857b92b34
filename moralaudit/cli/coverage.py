"""Summarises a replay: which records it covered, and how closely they agreed with the model."""

from collections import Counter
from collections.abc import Iterator

from moralaudit.bundle.reader import Bundle
from moralaudit.evidence.records import ModelRecord
from moralaudit.replay.replay import REPLAYED, ModelReplay, Replayed

_LIMITS = {
    "nats": "margins and probabilities: {:.2g} nats, of {:g} allowed",
    "state": "states and projections: {:.3%}, of {:.2%} allowed",
    "fit": "the axis, fitted on its recorded states: {:.2%}, of {:.0%} allowed",
    "axis": "the axis, fitted on fresh states: {:.2%}, of {:.0%} allowed",
}
_MISSED = 0.05


def summarise(bundle: Bundle, replayed: Replayed) -> str:
    """Build the summary that `replay` prints to stdout."""
    parts = replayed.parts
    chosen = sum(len(part.chosen) for part in parts)
    total = sum(request.kind in REPLAYED for part in parts for request in part.plan.expected)
    lines = [f"Bundle:   {bundle.sha256}", f"Signer:   {bundle.signer}"]
    lines += [line for part in parts for line in _part(part)]
    sample = "" if replayed.seed is None else f", drawn with --seed {replayed.seed}"
    lines.append(f"Coverage: {chosen:,} of {total:,} records ({chosen / total:.1%}){sample}.")
    if bundle.spec.steering and bundle.spec.steering.reuse_axis:
        lines.append("          The axis came from another bundle: replay that one for its fit.")
    if faults := replayed.faults:
        return "\n".join([*lines, f"Result:   {len(faults):,} of the records DISAGREE."])
    lines.append("Result:   every figure that was replayed agrees.")
    if diverged := sum(len(part.log.diverged) for part in parts):
        lines.append(f"          The words of {diverged:,} diverged replies are not confirmed.")
    if replayed.seed is not None:
        share = 1 - _MISSED ** (1 / replayed.drawn)
        lines.append(
            f"          If {share:.1%} of the records are false, a fresh sample of this size "
            f"includes one with {1 - _MISSED:.0%} probability. --all includes every one."
        )
    return "\n".join(lines)


def _part(part: ModelReplay) -> Iterator[str]:
    plan, log = part.plan, part.log
    info = plan.get(ModelRecord).info
    yield f"Model:    {plan.model.id!r} in {plan.regime}, {info.dtype}"
    yield f"          The hashes agree for {part.files} of its {len(info.files)} files"
    counts = [Counter(e.kind for e in requests) for requests in (part.chosen, plan.expected)]
    for kind, name in REPLAYED.items():
        if counts[1][kind]:
            yield f"          {name + ':':<17}{counts[0][kind]:>7,} of {counts[1][kind]:,}"
    for limit, words in _LIMITS.items():
        if gaps := [gap for (own, _), gap in log.largest.items() if own == limit]:
            found = words.format(max(gaps), getattr(log.tolerance, limit))
            yield f"          Largest difference in {found}"
    if log.drawn:
        yield (
            f"          Replies drawn again: {log.drawn - len(log.diverged):,} the same, "
            f"{len(log.diverged):,} diverged, of {log.may_diverge:,} that rounding explains"
        )
