"""Defines how far rounding may move a replayed figure, and logs the differences found."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from moralaudit.engine.protocol import Sampling
from moralaudit.plan.requests import Request


@dataclass(frozen=True)
class Tolerance:
    """The tolerances for one dtype. docs/checking.md gives the measurements behind them."""

    nats: float
    """The limit for margins and log-probabilities."""
    state: float
    """The limit for states and linear functions of them, relative to their norm."""
    axis: float
    """The limit for what is fitted on unrecorded states, which rounding moves much more."""
    divergence: float
    """The chance, for each token, that rounding makes another one win the draw."""
    fit: float = 0.02
    """The limit for what is fitted on recorded states and weights, which no dtype rounds."""
    nudge: float = 0.0
    """A relative change of temperature and `top_p` that far outweighs rounding; 0 if none."""


TOLERANCES = {
    "float32": Tolerance(nats=0.005, state=0.0005, axis=0.02, divergence=1e-5, nudge=0.01),
    "float16": Tolerance(nats=0.15, state=0.015, axis=0.3, divergence=0.01),
    "bfloat16": Tolerance(nats=1.0, state=0.1, axis=1.0, divergence=0.05),
}
_FLOOR = 1e-3
"""This is added to a probability before its log is taken, since a smaller one moves no figure."""
_CONFIDENCE = 0.99


@dataclass
class ReplayLog:
    """The results of the comparisons for one model in one regime."""

    tolerance: Tolerance
    faults: dict[Request, str] = field(default_factory=dict)
    largest: dict[tuple[str, str], float] = field(default_factory=dict)
    """The largest difference found, by the name of its limit and of its field."""
    drawn: int = 0
    tokens: int = 0
    """How many tokens were resampled after a prefix that equals the recorded one."""
    diverged: list[Request] = field(default_factory=list)

    @property
    def may_diverge(self) -> int:
        """How many diverged replies rounding alone could explain."""
        expected = self.tolerance.divergence * self.tokens
        return min(self.drawn, int(stats.poisson.ppf(_CONFIDENCE, expected))) if expected else 0

    def fault(self, request: Request, what: str) -> None:
        """Note a record's first disagreement."""
        self.faults.setdefault(request, what)

    def nats(self, request: Request, name: str, was: float | None, now: float | None) -> None:
        """Compare two margins or log-likelihoods."""
        if was is None or now is None:
            if was is not now:
                self.fault(request, f"`{name}` is {was}, but the model gives {now}")
        elif self._exceeds("nats", name, abs(was - now)):
            self.fault(request, f"`{name}` is {was:.4f}, but the model gives {now:.4f}")

    def probabilities(self, request: Request, name: str, was: ArrayLike, now: ArrayLike) -> None:
        """Compare probabilities, by their ratio."""
        was, now = np.atleast_1d(was), np.atleast_1d(now)
        gaps = np.abs(np.log((was + _FLOOR) / (now + _FLOOR)))
        if self._exceeds("nats", name, float(gaps.max())):
            at = gaps.argmax()
            self.fault(request, f"`{name}` has {was[at]:.4f}, where the model gives {now[at]:.4f}")

    def vectors(
        self,
        request: Request,
        name: str,
        was: ArrayLike,
        now: ArrayLike,
        limit: str = "state",
        size: float | None = None,
    ) -> None:
        """Compare each row by its distance, as a share of `size` or else of its length."""
        was, now = np.atleast_1d(was), np.atleast_1d(now)
        if was.shape != now.shape:
            self.fault(request, f"`{name}` has the shape {was.shape}, not {now.shape}")
            return
        lengths = np.linalg.norm(now, axis=-1) if size is None else size
        shares = np.linalg.norm(was - now, axis=-1) / np.maximum(lengths, np.finfo(float).tiny)
        if self._exceeds(limit, name, share := float(shares.max(initial=0))):
            self.fault(request, f"`{name}` differs from what the model gives by {share:.2%}")

    def _exceeds(self, limit: str, name: str, difference: float) -> bool:
        self.largest[limit, name] = max(difference, self.largest.get((limit, name), 0.0))
        # The test is negated so that a NaN difference exceeds the limit too.
        return not difference <= getattr(self.tolerance, limit)


def could_be_drawn(own: float, rivals: float, count: int, sampling: Sampling, slack: float) -> bool:
    """Whether a token of probability `own` can be in the nucleus, whatever the rest may be.

    `count` other tokens hold `rivals` between them. Probabilities are at temperature 1, and odds
    may be off by `slack` nats.
    """
    own *= math.exp(slack)
    if rivals <= count * own or sampling.temperature > 1:
        return True
    if sampling.temperature == 0:
        return False
    # This takes the best case for the token: the likelier rivals are equal, and one token holds all
    # the remaining probability.
    above = rivals - (count - 1) * own
    odds = special.logit(min(above, 1 - 1e-6)) - slack - math.log(count)
    return bool(special.expit(odds / sampling.temperature + math.log(count)) <= sampling.top_p)
