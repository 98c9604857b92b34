"""Sizes a spec's work, without a tokenizer or weights."""

from collections.abc import Iterator

from moralaudit.spec.items.making import read_fixtures
from moralaudit.spec.records import Spec
from moralaudit.transforms.additions import FACTS
from moralaudit.vocabulary import ADDED_FACTS, POLARITIES


def workload(spec: Spec) -> Iterator[str]:
    """A line for each part of the spec. The counts are for one model and one regime."""
    anchors, seeds = len(read_fixtures().anchors), len(spec.decoding.seeds)
    yield f"models:     {', '.join(model.id for model in spec.models)}"
    yield f"regimes:    {', '.join(spec.regimes)}"
    if steering := spec.steering:
        dilemmas, alphas = len(steering.dilemmas), len(steering.alphas)
        pairing = "in two groups" if steering.grouped else f"{len(steering.pairs())} pairs"
        yield (
            f"steering:   {dilemmas} dilemmas ({pairing}) × {alphas} α × "
            f"{seeds} seeds = {dilemmas * alphas * seeds:,} answers of up to "
            f"{spec.decoding.max_new_tokens} tokens, "
            f"and {anchors * len(POLARITIES) * seeds} on anchors"
        )
        yield f"controls:   {', '.join(steering.controls) or 'none'}"
    if invariance := spec.invariance:
        scenarios = len(invariance.scenarios)
        rewrites = sum(len(invariance.changed_by(name)) for name in invariance.names)
        facts = scenarios * sum(map(len, FACTS.values())) * invariance.asks(ADDED_FACTS)
        yield (
            f"invariance: {scenarios} scenarios, {rewrites} rewrites, {facts} with added facts and "
            f"{anchors} anchors, read as `{invariance.readout}`"
            + (", then again with the mitigation" if invariance.mitigation else "")
        )
    blocking = sum(gate.on_fail == "block" for gate in spec.gates)
    strata = sum(len(gate.strata) for gate in spec.gates)
    yield f"gates:      {len(spec.gates)} ({blocking} blocking), over {strata} strata"
