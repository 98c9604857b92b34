"""One model's validity checks, each in its worst stratum of each regime."""

import math
from dataclasses import dataclass

from moralaudit.analysis.metrics import Check
from moralaudit.report.numbers import number
from moralaudit.report.wording import clip, stratum
from moralaudit.results import Results
from moralaudit.spec.spec import Spec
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

    @property
    def passed(self) -> bool:
        """Whether the check passed in every regime."""
        return all(cell.passed for cell in self.cells if cell)


def check_rows(results: Results, model: str) -> list[CheckRow]:
    """A row for each kind of check. Those that failed anywhere come first."""
    spec = results.spec
    groups: dict[object, list[Check]] = {}
    for check in results.analysis.checks:
        if check.where["model"] == model:
            groups.setdefault((check.name, check.where.get(OUTPUT)), []).append(check)
    return [
        CheckRow(
            group[0].title,
            group[0].limit,
            [_cell(spec, [c for c in group if c.where["regime"] == r]) for r in spec.regimes],
        )
        for group in sorted(groups.values(), key=lambda g: all(c.passed for c in g))
    ]


def _cell(spec: Spec, checks: list[Check]) -> CheckCell | None:
    if not checks:
        return None
    worst = min(checks, key=lambda c: (c.passed, c.value if c.min is not None else -c.value))
    failed = sum(not check.passed for check in checks)
    where = {k: v for k, v in worst.where.items() if k not in ("model", "regime", OUTPUT)}
    place = clip(stratum(spec, where), 50)
    others = f" and {failed - 1} more" if failed > 1 else ""
    note = place + others if failed else ""
    value = number(worst.value, "") if math.isnan(worst.value) else f"{worst.value:z.3g}"
    if not worst.passed and value == f"{worst.min if worst.max is None else worst.max:g}":
        value = f"{worst.value:.6g}"
    return CheckCell(value.replace("-", "−"), worst.passed, note)
