"""The tables of the invariance audit."""

from moralaudit.report.tables import Table, Tables, columns, spread
from moralaudit.spec.records import Invariance
from moralaudit.vocabulary import DIMENSIONS, NEUTRAL


def changes(tables: Tables, invariance: Invariance) -> list[Table]:
    """How far each rewrite moved the judgment."""
    names = invariance.transformations
    sizes = [f"invariance.{s}" for s in ("drift", "rms_drift", "displacement", "flip_rate")]
    totals = spread("invariance.total", "transformation", (NEUTRAL, *names), "Total, {}")
    by_dimension = spread("invariance.score", "transformation", [NEUTRAL], "Score, {}") | spread(
        "invariance.dimension_drift", "transformation", names, "Drift, {}"
    )
    return [
        tables.table(
            "Change under each rewrite",
            "In points of harm.",
            {"transformation": names},
            columns(*sizes),
        ),
        tables.table(
            "Total harm and asymmetry",
            "Asymmetry is euphemistic over dramatic.",
            {},
            totals | columns("invariance.asymmetry", "invariance.rms_asymmetry"),
        ),
        tables.table(
            "The seven dimensions",
            "In points.",
            {"dimension": [d.name for d in DIMENSIONS]},
            by_dimension,
        ),
    ]
