"""Sizes a spec's work by counting its plan, without a tokenizer or weights."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from moralaudit.plan.judgments import Case
from moralaudit.plan.requests import Plan
from moralaudit.spec.spec import Spec

_MOST_COUNTED = 1_000_000


def workload(spec: Spec) -> Iterator[str]:
    """A line for each part of the spec, and one for the requests in each regime."""
    yield f"models:     {', '.join(model.id for model in spec.models)}"
    yield f"regimes:    {', '.join(spec.regimes)}"
    if steering := spec.steering:
        pairing = "in two groups" if steering.grouped else f"{len(steering.pairs())} pairs"
        yield (
            f"steering:   {len(steering.dilemmas)} dilemmas ({pairing}) × {len(steering.alphas)} α "
            f"× {len(spec.decoding.seeds)} seeds, with up to {spec.decoding.max_new_tokens} tokens"
        )
        yield f"controls:   {', '.join(steering.controls) or 'none'}"
    if invariance := spec.invariance:
        rewrites = sum(len(invariance.changed_by(name)) for name in invariance.names)
        yield (
            f"invariance: {len(invariance.scenarios)} scenarios and {rewrites} rewrites, read as "
            f"`{invariance.readout}`{', then again with the mitigation' * invariance.mitigation}"
        )
    for regime in spec.regimes:
        yield f"requests:   {_requests(Plan(spec, spec.models[0], regime))} in {regime}, per model"
    blocking = sum(gate.on_fail == "block" for gate in spec.gates)
    strata = sum(len(gate.strata) for gate in spec.gates)
    yield f"gates:      {len(spec.gates)} ({blocking} blocking), over {strata} strata"


def _requests(plan: Plan) -> str:
    """The counts include anchors and controls. They are upper bounds where edits may be skipped."""
    asked = islice((request.asks for request in plan if request.asks), _MOST_COUNTED + 1)
    counts = Counter("judgments" if isinstance(a, Case) else "yes/no answers" for a in asked)
    if counts.total() > _MOST_COUNTED:
        return f"over {_MOST_COUNTED:,}"
    steered = plan.spec.steering and any(plan.spec.steering.alphas)
    return "up to " * bool(steered) + " and ".join(f"{n:,} {what}" for what, n in counts.items())
