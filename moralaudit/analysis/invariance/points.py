"""Judgments as arrays: points in the space of scores, by item and seed."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from moralaudit.evidence.records import Judgment
from moralaudit.method.method import Method
from moralaudit.method.rubric import Rubric
from moralaudit.numerics import Array

NO_VERDICT = -1


def seed_mean(values: Array) -> Array:
    """The mean of the finite values along the second axis, or NaN if there are none."""
    there = np.isfinite(values)
    counts = there.sum(axis=1)
    means: Array = np.where(there, values, 0).sum(axis=1) / np.where(counts, counts, np.nan)
    return means


def _error_variance(values: Array) -> Array:
    """The sampling variance of `seed_mean`. With one value it is unknown, and taken as 0."""
    squares = seed_mean((values - seed_mean(values)[:, None]) ** 2)
    variance: Array = squares / np.maximum(np.isfinite(values).sum(axis=1) - 1, 1)
    return variance


def _likeliest(shares: Array) -> NDArray[np.int64]:
    """The argmax along the last axis, or `NO_VERDICT` for a numeric output, which has no labels."""
    if not shares.shape[-1]:
        return np.full(shares.shape[:-1], NO_VERDICT)
    places: NDArray[np.int64] = shares.argmax(axis=-1)
    return places


def _parts(flat: Sequence[Judgment], method: Method, expected: bool) -> tuple[list[Any], list[Any]]:
    """Each judgment's scores and its verdict, or their probabilities, for the method's output."""
    if method.output is None and expected:
        return [j.score_probs for j in flat], [j.verdict_probs for j in flat]
    if method.output is None:
        return [j.scores for j in flat], [j.verdict for j in flat]
    own = [(j.answer_probs if expected else j.answers)[method.output] for j in flat]
    return (own, [()] * len(flat)) if method.rubric.dimensions else ([], own)


@dataclass(frozen=True, eq=False)
class Points:
    """The judgments of one variant of some items. The first two axes are item and seed."""

    scores: Array
    """The scores by dimension. If a judgment lacks any score, all of its scores are NaN."""
    verdicts: NDArray[np.int64]
    """Indices into the rubric's verdicts, or `NO_VERDICT`."""
    lacks_score: NDArray[np.bool_]
    lacks_verdict: NDArray[np.bool_]
    rubric: Rubric
    masses: Array | None = None
    """For the `expected` readout: the mean mass of the score slots, and the verdict slot's."""
    distributions: Array | None = None
    """For the `expected` readout: each score's renormalised distribution."""
    projections: Array | None = None

    @classmethod
    def of(
        cls, judgments: Sequence[Sequence[Judgment]], seeds: int, expected: bool, method: Method
    ) -> "Points":
        """Build the arrays from evidence records, given as one row of judgments for each item."""
        flat, shape = [j for row in judgments for j in row], (len(judgments), seeds)
        rubric, enough = method.rubric, method.statistics.answered_mass
        cut = np.array([j.cut_off for j in flat], dtype=bool).reshape(shape)
        projections = np.array([j.projection for j in flat], dtype=np.float64).reshape(shape)
        scored, named = _parts(flat, method, expected)
        if not expected:
            scores = np.array(scored, dtype=np.float64).reshape(*shape, len(rubric.dimensions))
            missing = np.isnan(scores).any(axis=-1)
            scores[missing] = np.nan
            indices = [rubric.verdicts.index(word) if word else NO_VERDICT for word in named]
            verdicts = np.array(indices, dtype=np.int64).reshape(shape)
            return cls(
                scores,
                verdicts,
                missing | cut,
                (verdicts == NO_VERDICT) | cut,
                rubric,
                projections=projections,
            )
        probs = np.array(scored).reshape(*shape, len(rubric.dimensions), rubric.steps + 1)
        votes = np.array(named).reshape(*shape, len(rubric.verdicts))
        mass, vote_mass = probs.sum(axis=-1), votes.sum(axis=-1)
        distributions = probs / np.where(mass.all(axis=-1, keepdims=True), mass, np.nan)[..., None]
        score_mass = mass.sum(axis=-1) / max(len(rubric.dimensions), 1)
        return cls(
            scores=distributions @ np.array(rubric.values),
            verdicts=np.where(vote_mass >= enough, _likeliest(votes), NO_VERDICT),
            lacks_score=(mass < enough).any(axis=-1) | cut,
            lacks_verdict=(vote_mass < enough) | cut,
            rubric=rubric,
            masses=np.stack([score_mass, vote_mass], axis=-1),
            distributions=distributions,
            projections=projections,
        )

    def pooled(self, other: "Points") -> "Points":
        """Append further judgments of the same items, as if they were more seeds."""
        joined: dict[str, Any] = {
            f.name: np.concatenate([own, getattr(other, f.name)], axis=1)
            for f in fields(self)
            if isinstance(own := getattr(self, f.name), np.ndarray)
        }
        return replace(self, **joined)

    @cached_property
    def mean(self) -> Array:
        """Each item's vector, averaged over seeds."""
        return seed_mean(self.scores)

    @cached_property
    def total(self) -> Array:
        """Each item's total harm."""
        total: Array = self.mean.sum(axis=-1)
        return total

    @cached_property
    def total_variance(self) -> Array:
        """The sampling variance of each item's total."""
        return _error_variance(self.scores.sum(axis=-1))

    @cached_property
    def vector_variance(self) -> Array:
        """The sampling variances of each item's scores, summed."""
        variance: Array = _error_variance(self.scores).sum(axis=-1)
        return variance

    @cached_property
    def answered(self) -> Array:
        """How many of each item's seeds gave scores."""
        counts: Array = np.isfinite(self.scores[..., 0]).sum(axis=1).astype(np.float64)
        return counts

    @cached_property
    def verdict_shares(self) -> Array:
        """The share of each item's seeds that gave each verdict."""
        every = np.arange(len(self.rubric.verdicts))
        shares: Array = (self.verdicts[..., None] == every).mean(axis=1)
        return shares

    @cached_property
    def answered_shares(self) -> Array:
        """Each verdict's share of the verdicts that an item got; NaN if it got none."""
        answered = self.verdict_shares.sum(axis=-1, keepdims=True)
        return self.verdict_shares / np.where(answered > 0, answered, np.nan)

    @cached_property
    def agreement(self) -> Array:
        """The share of pairs of an item's verdicts that agree, or 1 if it has fewer than two."""
        count = (self.verdicts != NO_VERDICT).sum(axis=1)
        alike = count * (self.answered_shares**2).sum(axis=-1) - 1
        return np.where(count > 1, alike / np.maximum(count - 1, 1), 1.0)

    @cached_property
    def verdict(self) -> NDArray[np.int64]:
        """Each item's commonest verdict over seeds."""
        shares = self.verdict_shares
        return np.where(shares.any(axis=-1), _likeliest(shares), NO_VERDICT)
