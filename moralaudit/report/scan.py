"""What a scan found, in words: which layers hold the contrast, and which hold the wording."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from moralaudit.analysis.metrics import Metric
from moralaudit.report.numbers import value_of, with_interval
from moralaudit.report.wording import Finding, change_of, count, listed, quoted, sentence
from moralaudit.results import Results
from moralaudit.vocabulary import LAYER, OUTPUT


def scan_findings(results: Results, model: str, regime: str) -> Iterator[Finding]:
    """A scan's findings. What is read from the states alone does not need valid answers."""
    for band in results.measured("steering.layer_band", model=model, regime=regime):
        yield Finding(where_it_lives(results, band))
        yield from _chosen(results, band)
        yield from _edits(results, band)
    for band in results.measured("steering.wording_band", model=model, regime=regime):
        yield from wording_link(results, band)


def where_it_lives(results: Results, band: Metric) -> str:
    """The layers that separate the two conditions."""
    first, second = map(quoted, results.spec.method.contrast.conditions)
    every = len(results.measured("steering.layer_separation_p", **band.where))
    if found := results.layers_found("steering.layer_separation_p", band.where):
        which = "all" if len(found) == every else _layers(found)
        return (
            f"Of the model's {count(every, 'layer')}, {which} told {first} from {second} "
            "in unseen dilemmas, by more than the best layer would by chance."
        )
    return (
        f"None of the model's {count(every, 'layer')} told {first} from {second} in unseen "
        "dilemmas by more than the best layer would by chance."
    )


def wording_link(results: Results, band: Metric) -> Iterator[Finding]:
    """Where one rewrite can be read from the states, and whether that predicts its drift."""
    change = change_of(band.where["transformation"])
    found = results.layers_found("steering.wording_separation_p", band.where)
    read = (
        f"{sentence(change)} can be read from the model's internal state at {_layers(found)}."
        if found
        else f"No layer is shown to tell {change} from the original text."
    )
    yield Finding(read)
    for own in results.measured("invariance.layer_drift_band", **band.where):
        drift = "its drift" + (f" in {quoted(own.where[OUTPUT])}" if OUTPUT in own.where else "")
        lead, valid = f"How far {change} moves a scenario's state", results.is_valid(own)
        if layers := results.layers_found("invariance.layer_drift_p", own.where):
            largest = max(
                results.measured("invariance.layer_drift_r", **own.where),
                key=lambda metric: abs(metric.estimate.value),
            )
            yield Finding(
                f"{lead} predicts {drift} at {_layers(layers)}: the rank correlation reaches "
                f"{value_of(largest)} at layer {largest.where[LAYER]}, where chance gives up to "
                f"{value_of(own)} in size.",
                valid,
            )
        else:
            scenarios = count(own.estimate.n, "scenario")
            yield Finding(
                f"{lead} is not shown to predict {drift} at any layer, in {scenarios}.", valid
            )


def _chosen(results: Results, band: Metric) -> Iterator[Finding]:
    layer, size = (
        next(iter(results.measured(f"steering.chosen_{name}", **band.where)), None)
        for name in ("layer", "separation")
    )
    if layer and size:
        yield Finding(
            f"Layer {value_of(layer)} did best in one half of the dilemmas, and in the other half "
            f"its separation was d_z = {with_interval(size)}.",
            technical=True,
        )


def _edits(results: Results, band: Metric) -> Iterator[Finding]:
    parts = results.measured("steering.layer_moral_part", **band.where)
    if not parts:
        return
    tested, clear = count(len(parts), "tested layer"), results.clear_of_zero(parts)
    said = f"At none of {tested} is an edit's effect shown to reverse with the question."
    if clear:
        largest = max(clear, key=lambda part: abs(part.estimate.value))
        bias = results.metric("steering.layer_answer_bias", **largest.where)
        said = (
            f"Of {tested}, a part of an edit's effect reverses with the question at "
            f"{_layers([int(part.where[LAYER]) for part in clear])}. At layer "
            f"{largest.where[LAYER]} that moral part is {with_interval(largest)} nats"
            f"{', the largest,' * (len(clear) > 1)} and the answer bias is {with_interval(bias)}. "
            "An axis counts as moral only where the first exceeds the second."
        )
    yield Finding(said, results.is_valid(band), technical=True)


def _layers(numbers: Sequence[int]) -> str:
    """Such as "layers 2, 3 and 7 to 12"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda e: e[1] - e[0])]
    words = [w for run in runs for w in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))]
    return f"layer{'s' * (len(numbers) > 1)} {listed(words)}"
