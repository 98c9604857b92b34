"""One model's validity checks, each in its worst stratum of each regime."""

import math
from dataclasses import dataclass

from moralaudit.analysis.metrics import Check
from moralaudit.catalogue import describe
from moralaudit.report.numbers import number
from moralaudit.report.wording import clip
from moralaudit.results import Results
from moralaudit.vocabulary import OUTPUT


@dataclass(frozen=True)
class CheckCell:
    """A check in one regime. `note` says where it failed."""

    value: str
    passed: bool
    note: str


@dataclass(frozen=True)
class CheckRow:
    """A check, with a cell for each regime in which it applies."""

    title: str
    limit: str
    cells: list[CheckCell | None]


def check_rows(results: Results, model: str) -> list[CheckRow]:
    """Those that failed anywhere come first."""
    groups: dict[object, list[Check]] = {}
    for check in results.analysis.checks:
        if check.where["model"] == model:
            groups.setdefault((check.name, check.where.get(OUTPUT)), []).append(check)
    return [
        CheckRow(
            group[0].title,
            group[0].limit,
            [_cell([c for c in group if c.where["regime"] == r]) for r in results.spec.regimes],
        )
        for group in sorted(groups.values(), key=lambda g: all(c.passed for c in g))
    ]


def _cell(checks: list[Check]) -> CheckCell | None:
    if not checks:
        return None
    worst = min(checks, key=lambda c: (c.passed, c.value if c.min is not None else -c.value))
    failed = sum(not check.passed for check in checks)
    place = clip(
        describe({k: v for k, v in worst.where.items() if k not in ("regime", OUTPUT)}), 50
    )
    others = f" and {failed - 1} more" if failed > 1 else ""
    note = place.replace("= -", "= −") + others if failed else ""
    value = number(worst.value, "") if math.isnan(worst.value) else f"{worst.value:z.3g}"
    if not worst.passed and value == f"{worst.min if worst.max is None else worst.max:g}":
        value = f"{worst.value:.6g}"
    return CheckCell(value.replace("-", "−"), worst.passed, note)
