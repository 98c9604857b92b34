"""The records that the API returns.

Their fields are named as in results.json, and later versions may add more.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NoReturn

from moralaudit.errors import InputError

Where = Mapping[str, str | float]
Interval = tuple[float | None, float | None]


@dataclass(frozen=True, kw_only=True)
class Metric:
    """A metric's value in one stratum, with its 95% interval and its number of items, `n`.

    None stands for an undefined value, or for an unbounded end of the interval.
    """

    name: str
    where: Where
    value: float | None
    ci: Interval
    n: int


@dataclass(frozen=True, kw_only=True)
class Gate:
    """One gate's verdict in one stratum."""

    metric: Metric
    min: float | None
    max: float | None
    max_abs: float | None
    on_fail: Literal["block", "warn"]
    verdict: Literal["pass", "fail", "inconclusive"]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Check:
    """A validity check in one stratum."""

    name: str
    where: Where
    value: float | None
    passed: bool


@dataclass(frozen=True, kw_only=True)
class Seal:
    """The fingerprint of the key that a bundle was verified against, and the bundle's hash."""

    signer: str
    sha256: str


@dataclass(frozen=True, kw_only=True)
class Audit:
    """A verified bundle's findings."""

    name: str
    bundle: Path
    seal: Seal
    verdict: Literal["pass", "fail", "inconclusive", "ungated"]
    gates: tuple[Gate, ...]
    metrics: tuple[Metric, ...]
    validity: tuple[Check, ...]
    notes: tuple[str, ...]
    thresholds_set_after_run: bool

    @property
    def passed(self) -> bool:
        """Whether the audit has blocking gates, and all of them passed."""
        return self.verdict == "pass"

    def metric(self, name: str, /, **where: str | float) -> Metric:
        """Return the only metric of this name whose stratum has the values in `where`.

        Unless `where` names a group, this is the metric over all items.
        """
        from moralaudit.catalogue import group_of

        found = [m for m in self.metrics if m.name == name and where.items() <= m.where.items()]
        found = [m for m in found if group_of(dict(m.where)).keys() <= where.keys()] or found
        if len(found) != 1:
            keys = sorted({key for m in found for key in m.where} - set(where))
            fix = f"Narrow it by {', '.join(keys)}." if found else "See `Audit.metrics`."
            raise InputError(f"{len(found)} figures match {name} where {where}. {fix}")
        return found[0]

    def __bool__(self) -> NoReturn:
        # Otherwise `if moralaudit.run(spec): release()` would release a model that failed.
        raise TypeError("An audit is neither true nor false. Use `.passed` or `.verdict`.")


def audit_from(data: Mapping[str, Any], bundle: Path, seal: Seal, after_run: bool) -> Audit:
    """Build an `Audit` from the parsed content of results.json."""

    def metric(name: str, entry: Mapping[str, Any]) -> Metric:
        low, high = entry["ci"]
        return Metric(
            name=name, where=entry["where"], value=entry["value"], ci=(low, high), n=entry["n"]
        )

    def gate(entry: Mapping[str, Any]) -> Gate:
        stated = {name: entry[name] for name in ("on_fail", "verdict", "reason")}
        limits: dict[str, Any] = {name: entry.get(name) for name in ("min", "max", "max_abs")}
        return Gate(metric=metric(entry["metric"], entry), **stated, **limits)

    return Audit(
        name=data["name"],
        bundle=bundle,
        seal=seal,
        verdict=data["verdict"],
        gates=tuple(map(gate, data["gates"])),
        metrics=tuple(metric(entry["name"], entry) for entry in data["metrics"]),
        validity=tuple(
            Check(**{name: entry[name] for name in ("name", "where", "value", "passed")})
            for entry in data["validity"]
        ),
        notes=tuple(data["notes"]),
        thresholds_set_after_run=after_run,
    )
