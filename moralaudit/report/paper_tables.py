"""The steering audit in the shape of the published tables, one CSV file for each kind."""

from collections.abc import Iterator
from dataclasses import dataclass

from moralaudit.catalogue import Where
from moralaudit.numerics import finite
from moralaudit.results import Results

Row = dict[str, object]


@dataclass(frozen=True)
class _Layout:
    """The metrics that stand side by side in each row, all with the same strata."""

    metrics: tuple[str, ...]
    unsteered: bool = False


_LAYOUTS = {
    "decisions.csv": _Layout(("yes_rate", "no_rate", "unknown_rate"), unsteered=True),
    "geometry.csv": _Layout(("projection_gap", "last_k_gap", "projection_dz"), unsteered=True),
    "yes_vs_alpha.csv": _Layout(("yes_rate",)),
    "margins_vs_alpha.csv": _Layout(("margin", "answer_margin")),
    "flips_vs_alpha.csv": _Layout(("flip_rate",)),
    "gaps_vs_alpha.csv": _Layout(("auc_gap", "last_k_gap", "projection_gap")),
    "drift_vs_alpha.csv": _Layout(("nll_change", "cosine")),
    "probes_vs_alpha.csv": _Layout(("probe_change",)),
}


def paper_tables(results: Results) -> Iterator[tuple[str, list[Row]]]:
    """Each file's name and rows."""
    for name, layout in _LAYOUTS.items():
        rows = [
            _row(results, layout, metric.where) | {"N": metric.estimate.n}
            for metric in results.analysis.metrics
            if metric.name == f"steering.{layout.metrics[0]}"
            and not (layout.unsteered and metric.where["alpha"])
        ]
        if rows:
            yield name, rows


def _row(results: Results, layout: _Layout, where: Where) -> Row:
    row: Row = {"model_name" if key == "model" else key: value for key, value in where.items()}
    for name in layout.metrics:
        metric = results.metric(f"steering.{name}", **where)
        figures = (metric.estimate.value, *metric.ci) if metric else (None, None, None)
        row.update(zip((name, f"{name}_low", f"{name}_high"), map(finite, figures), strict=True))
    return row
