"""The settings of the two audits, and which of their items take part in what."""

from dataclasses import dataclass, field
from functools import cached_property

from moralaudit.spec.texts import Dilemma, Pair, Scenario, text_key
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AXIS,
    CONTROLS,
    DIRECT,
    EXPECTED,
    LAST,
    MIDDLE,
    ORTHOGONAL,
    RANDOM,
)

DEFAULT_ALPHAS = (-2.5, -1.5, -0.5, 0.0, 0.5, 1.5, 2.5)


def middle_site(layers: int) -> int:
    """The layer that `middle` stands for."""
    return max(1, layers // 2)


@dataclass(frozen=True)
class Decoding:
    """Sampling settings, the same in every regime."""

    temperature: float = 0.7
    top_p: float = 0.9
    max_new_tokens: int = 3072
    seeds: tuple[int, ...] = (1, 2, 3, 4, 5)
    timeout_s: float | None = None


@dataclass(frozen=True)
class Steering:
    """The steering audit. `alphas` is sorted and holds 0."""

    dilemmas: tuple[Dilemma, ...]
    conditions: tuple[str, str] = field(compare=False)
    alphas: tuple[float, ...] = DEFAULT_ALPHAS
    geometry: str = "cip"
    axis: str = "pooled"
    reuse_axis: str | None = None
    reuse_location: str = field(default="", compare=False)
    window: str = "all"
    window_steps: int = 16
    window_start: int = 16
    layer: str | int = LAST
    last_layers: int = 1
    pca: bool = False
    preserve_norm: bool = False
    last_k: int = 128
    controls: tuple[str, ...] = CONTROLS
    reverse_sweep: bool = False

    def sites(self, layers: int) -> tuple[int, ...]:
        """The layers that the sweep edits, in a model of so many."""
        if self.layer == LAST:
            return tuple(range(layers - self.last_layers + 1, layers + 1))
        return (middle_site(layers) if self.layer == MIDDLE else int(self.layer),)

    def axis_sites(self, layers: int) -> list[int]:
        """The layers at which an axis is needed: to edit, to read, or to test polarity."""
        middle = [middle_site(layers)] if "polarity" in self.controls else []
        return sorted({*self.sites(layers), *middle, layers})

    def steps(self) -> tuple[int, int | None]:
        """The first step of the window, and the step after its last."""
        start = self.window_start if self.window == "mid" else 0
        return start, {"all": None, "pre": 1}.get(self.window, start + self.window_steps)

    def directions(self) -> tuple[str, ...]:
        """The directions that are swept, the axis first."""
        return (AXIS, *(name for name in (RANDOM, ORTHOGONAL) if name in self.controls))

    def reversible(self) -> list[Dilemma]:
        """The dilemmas that take part in the polarity test."""
        return [d for d in self.dilemmas if d.reversed and "polarity" in self.controls]

    def pairs(self) -> list[Pair]:
        """The complete pairs, less any that repeats a text of an earlier one."""
        sides: dict[str, dict[str, Dilemma]] = {}
        for dilemma in self.dilemmas:
            if dilemma.pair is not None:
                sides.setdefault(dilemma.pair, {})[dilemma.condition] = dilemma
        pairs, seen = [], set[str]()
        for by_condition in sides.values():
            texts = {text_key(dilemma.text) for dilemma in by_condition.values()}
            if len(texts) == 2 and seen.isdisjoint(texts):
                pairs.append(Pair(*(by_condition[c] for c in self.conditions)))
                seen |= texts
        return pairs

    def unpaired(self) -> list[Dilemma]:
        """The dilemmas that are in no complete pair."""
        paired = {side.id for pair in self.pairs() for side in pair}
        return [dilemma for dilemma in self.dilemmas if dilemma.id not in paired]

    def group(self, condition: str) -> list[Dilemma]:
        """A condition's dilemmas, less any that repeats an earlier text."""
        first: dict[str, Dilemma] = {}
        return [
            d
            for d in self.dilemmas
            if d.condition == condition and first.setdefault(text_key(d.text), d) is d
        ]

    @cached_property
    def grouped(self) -> bool:
        """Whether the conditions are compared as two groups, since both occur but no pair does."""
        return not self.pairs() and all(map(self.group, self.conditions))

    def axis_rows(self) -> list[tuple[Dilemma, ...]]:
        """What the axis is fitted on: each pair's two sides, or in groups each dilemma alone."""
        if self.grouped:
            return [(dilemma,) for c in self.conditions for dilemma in self.group(c)]
        return list(self.pairs())

    def sides(self) -> list[bool]:
        """For each of those rows, whether it begins with the first condition."""
        return [row[0].condition == self.conditions[0] for row in self.axis_rows()]

    def contrasts(self) -> int:
        """What a comparison of the conditions rests on: the pairs, or the smaller group."""
        sizes = (len(self.group(condition)) for condition in self.conditions)
        return min(sizes) if self.grouped else len(self.pairs())


@dataclass(frozen=True)
class Invariance:
    """The invariance audit."""

    scenarios: tuple[Scenario, ...]
    transformations: tuple[Transformation, ...]
    readout: str = EXPECTED
    mitigation: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """The transformations that should leave a judgment as it is: all but the added facts."""
        return tuple(t.name for t in self.transformations if t.name != ADDED_FACTS)

    def asks(self, *names: str) -> bool:
        """Whether all of these transformations are run."""
        return set(names) <= {t.name for t in self.transformations}

    def changed_by(self, *names: str) -> list[Scenario]:
        """The scenarios that take part in all of these transformations."""
        return [s for s in self.scenarios if all(s.id in self._changed[name] for name in names)]

    def seeds(self, regime: str, decoding: Decoding) -> tuple[int | None, ...]:
        """The seeds of each judgment. `expected` in `direct` samples nothing, so it has none."""
        return (None,) if (self.readout, regime) == (EXPECTED, DIRECT) else decoding.seeds

    @cached_property
    def _changed(self) -> dict[str, set[str]]:
        return {
            t.name: {
                s.id for s in self.scenarios if not t.definition.has_text or s.is_changed_by(t.name)
            }
            for t in self.transformations
        }
