"""Significance in sigmas, for each model and transformation and combined, computed in log space."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import special, stats

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.vocabulary import ALL_MODELS, DRAMATIC, EUPHEMISTIC

_UNDERFLOW = -600


@dataclass(frozen=True)
class PairedTest:
    """Holds each unit's absolute change under a transformation, minus that under the control."""

    excess: dict[str, float]

    @classmethod
    def of(cls, panel: Panel, name: str) -> "PairedTest":
        """Compare single judgments on both sides, since a mean of controls would be less noisy."""
        compared = panel.single(name)
        excess = shifts.absolute_change(compared) - shifts.absolute_change(panel.control(name))
        units = dict.fromkeys(
            u for u, e in zip(compared.units, excess, strict=True) if np.isfinite(e)
        )
        return cls(dict(zip(units, compared.each(excess), strict=True)))

    @property
    def log_p(self) -> float:
        """The log p-value of a one-sided paired t test."""
        values = np.array(list(self.excess.values()))
        if len(values) < 2:
            return math.nan
        t = float(values.mean() / intervals.standard_error(values, intervals.FINE))
        return t_log_tail(t, len(values) - 1)


def t_log_tail(t: float, df: int) -> float:
    """The log of Student's upper tail, also where the tail itself underflows."""
    direct = float(stats.t.logsf(t, df))
    if direct > _UNDERFLOW:
        return direct
    return float(stats.t.logpdf(t, df)) + math.log((df + t * t) / (df * t))


def chi2_log_tail(x: float, df: float) -> float:
    """The log of χ²'s upper tail, also where the tail itself underflows."""
    direct = float(stats.chi2.logsf(x, df))
    if direct > _UNDERFLOW:
        return direct
    return float(stats.chi2.logpdf(x, df)) + math.log(2 * x / (x - df + 2))


def sigma(log_p: float) -> float:
    """The normal deviate with this upper tail."""
    return -float(special.ndtri_exp(min(log_p, -1e-15)))


def wilson_hilferty(chi2: float, df: float) -> float:
    """The published approximation of a χ² value's normal deviate."""
    spread = 2 / (9 * df)
    return (math.cbrt(chi2 / df) - (1 - spread)) / math.sqrt(spread)


def brown(chi2: float, tests: Sequence[PairedTest]) -> float:
    """Fisher's statistic in sigmas, allowing for tests that share their scenarios."""
    expected = 2.0 * len(tests)
    variance = 2 * expected + 2 * sum(_covariance(a, b) for a, b in combinations(tests, 2))
    scale = variance / (2 * expected)
    return sigma(chi2_log_tail(chi2 / scale, expected / scale))


def sigma_metrics(panels: Sequence[Panel]) -> Iterator[Metric]:
    """The sigma of each test in one regime, and of all models' framing tests combined."""
    framing = []
    for panel in panels:
        for name in panel.invariance.names:
            test = PairedTest.of(panel, name)
            estimate = Estimate(sigma(test.log_p), len(test.excess))
            yield Metric("invariance.sigma", panel.where(transformation=name), estimate)
            if name in (EUPHEMISTIC, DRAMATIC):
                framing.append(test)
    if framing:
        chi2, df = -2 * sum(test.log_p for test in framing), 2 * len(framing)
        values = {
            "published": wilson_hilferty(chi2, df),
            "exact": sigma(chi2_log_tail(chi2, df)) if math.isfinite(chi2) else math.nan,
            "brown": brown(chi2, framing) if math.isfinite(chi2) else math.nan,
        }
        for method, value in values.items():
            where = panels[0].where(model=ALL_MODELS, method=method)
            yield Metric(
                "invariance.combined_sigma",
                where,
                Estimate(value, min(len(t.excess) for t in framing)),
            )


def _covariance(first: PairedTest, second: PairedTest) -> float:
    """The covariance of two tests' -2 log p, by Kost and McDermott's polynomial."""
    shared = [unit for unit in first.excess if unit in second.excess]
    r = intervals.pearson(*([test.excess[unit] for unit in shared] for test in (first, second)))
    # Unknown dependence is taken as full, and a negative estimate earns no credit.
    r = 1.0 if math.isnan(r) else max(r, 0.0)
    return 3.263 * r + 0.710 * r**2 + 0.027 * r**3
