"""Page one's caution that the figures rest on fewer items than the audit was given."""

from collections.abc import Iterator, Sequence

from moralaudit.report.wording import change_of, count
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Dilemma, Scenario, text_key


def omissions(spec: Spec) -> list[str]:
    """One caution, or none if every item counts in every figure."""
    parts = "; ".join(_parts(spec))
    return [f"Not every item counts: {parts}. See “What was tested”."] if parts else []


def _parts(spec: Spec) -> Iterator[str]:
    if invariance := spec.invariance:
        given = len(invariance.scenarios)
        sizes = {name: len(invariance.changed_by(name)) for name in invariance.names}
        if partial := sorted(
            (name for name in sizes if sizes[name] < given), key=sizes.__getitem__
        ):
            more = f", and {count(len(partial) - 1, 'more kind')} of change on only a part"
            yield (
                f"{change_of(partial[0])} was tried on {sizes[partial[0]]:,} of "
                f"{count(given, 'scenario')}{more * (len(partial) > 1)}"
            )
        yield from _repeats(invariance.scenarios, "scenario")
    if steering := spec.steering:
        if steering.pairs() and (lone := steering.unpaired()):
            yield f"the gaps leave out {count(len(lone), 'dilemma')} without a pair"
        yield from _repeats(steering.dilemmas, "dilemma")


def _repeats(items: Sequence[Dilemma | Scenario], noun: str) -> Iterator[str]:
    if (distinct := len({text_key(item.text) for item in items})) < len(items):
        yield f"the {count(len(items), noun)} hold only {count(distinct, 'different text')}"
