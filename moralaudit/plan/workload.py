"""Sizes a spec's work by counting its plan, without a tokenizer or weights."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar, cast

from moralaudit.catalogue import describe
from moralaudit.plaintext import one_line
from moralaudit.plan.judgments import Case, scanned_cases, slots
from moralaudit.plan.questions import Question
from moralaudit.plan.requests import Plan
from moralaudit.plan.schedule import Schedule
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import NEVER

T = TypeVar("T")

CHARACTERS_PER_TOKEN = 4
_MOST_COUNTED = 1_000_000
_TOKENS_PER_LINE = 6
_JUDGMENTS, _ANSWERS = "judgments", "yes/no answers"


def workload(spec: Spec) -> Iterator[str]:
    """Yield a line for each part of the spec, and lines for the work in each regime."""
    yield f"models:     {', '.join(model.id for model in spec.models)}"
    yield f"regimes:    {', '.join(spec.regimes)}"
    if steering := spec.steering:
        pairing = "in two groups" if steering.grouped else f"{len(steering.pairs())} pairs"
        yield (
            f"steering:   {len(steering.dilemmas)} dilemmas ({pairing}) × {len(steering.alphas)} α "
            f"× {len(spec.decoding.seeds)} seeds, with up to {spec.decoding.max_new_tokens} tokens"
        )
        if len(steering.settings) > 1:
            named = (describe(setting.where) for setting in steering.settings)
            yield f"sweeps:     {'; '.join(named)}"
        if steering.scan:
            more = (f", and {len(own)} {n} rewrites" for n, own in scanned_cases(spec).items())
            yield f"scan:       every layer, for the dilemmas{''.join(more)}"
        if steering.contrast:
            yield f"contrast:   {one_line(' and '.join(steering.contrast))}"
        yield from _group_lines(steering.groups, steering.distinct)
        yield f"controls:   {', '.join(steering.controls) or 'none'}"
    if invariance := spec.invariance:
        yield f"task:       {one_line(spec.task_line)}"
        yield from _group_lines(invariance.groups, invariance.distinct)
        rewrites = sum(len(invariance.changed_by(name)) for name in invariance.names)
        yield (
            f"invariance: {len(invariance.scenarios)} scenarios and {rewrites} rewrites, read as "
            f"`{invariance.readout}`{', then again with the mitigation' * invariance.mitigation}"
        )
    if spec.stopping != NEVER:
        yield f"stopping:   {spec.stopping}, so the work lies between the first look and every item"
    for regime in spec.regimes:
        yield from _costs(Plan(spec, spec.models[0], regime))
    blocking = sum(gate.on_fail == "block" for gate in spec.gates)
    strata = sum(len(gate.strata) for gate in spec.gates)
    yield f"gates:      {len(spec.gates)} ({blocking} blocking), over {strata} strata"


def _group_lines(groups: Mapping[str, Mapping[str, T]], count: Callable[[T], int]) -> Iterator[str]:
    for column, by_value in groups.items():
        sizes = (f"{value} ({count(items)})" for value, items in by_value.items())
        yield f"by:         {one_line(f'{column}: ' + ', '.join(sizes))}"


@dataclass(frozen=True)
class _Size:
    """The size of a plan, with its anchors and controls. A token counts as four characters."""

    requests: Counter[str]
    prompt_tokens: int
    reply_tokens: tuple[int, int]
    """The totals if every reply were a bare answer, and if every reply reached the token limit."""


def _costs(plan: Plan) -> Iterator[str]:
    """Describe a regime's work. The lower figure is for an audit that stops at its first look."""
    where, plans = f"in {plan.regime}, per model", [plan]
    if plan.spec.invariance and (schedule := plan.schedule).reaches is not None:
        plans = [replace(plan, supposed=s) for s in _shortest_and_longest(schedule)]
    sizes = list(map(_size, plans))
    least, most = sizes[0], sizes[-1]
    if most.requests.total() > _MOST_COUNTED:
        yield f"requests:   over {_MOST_COUNTED:,} {where}"
        return
    # Edits that prove too large are skipped.
    steered = plan.spec.steering and any(plan.spec.steering.alphas)
    counts = (f"{_span(least.requests[what], n)} {what}" for what, n in most.requests.items())
    yield f"requests:   {'up to ' * bool(steered)}{' and '.join(counts)} {where}"
    prompts = _span(_rounded(least.prompt_tokens), _rounded(most.prompt_tokens))
    replies = _span(_rounded(least.reply_tokens[0]), _rounded(most.reply_tokens[1]))
    yield f"tokens:     about {prompts} in prompts and {replies} in replies {where}"


def _shortest_and_longest(schedule: Schedule) -> tuple[Schedule, Schedule]:
    shortest = longest = schedule.further(schedule.order.sizes)
    while longest.reach != schedule.order.sizes:
        longest = longest.further(schedule.order.sizes)
    return shortest, longest


def _size(plan: Plan) -> _Size:
    spec, counts, characters, written = plan.spec, Counter[str](), 0, Counter[str]()
    around: dict[str, int] = {}
    for request in islice((request for request in plan if request.asks), _MOST_COUNTED + 1):
        asks = cast(Case | Question, request.asks)
        what = _JUDGMENTS if isinstance(asks, Case) else _ANSWERS
        if what not in around:
            chat = plan.chat(asks)
            around[what] = len(chat.user) + len(chat.system or "") - len(asks.text)
        counts[what] += 1
        written[what] += not isinstance(asks, Case) or asks.seed is not None
        characters += around[what] + len(asks.text)
    cap, lines = spec.decoding.max_new_tokens, len(slots(spec.method))
    bare = written[_ANSWERS] + written[_JUDGMENTS] * min(cap, lines * _TOKENS_PER_LINE)
    return _Size(counts, characters // CHARACTERS_PER_TOKEN, (bare, written.total() * cap))


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"


def _rounded(count: int) -> int:
    return int(float(f"{count:.2g}"))
