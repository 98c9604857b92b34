"""The steering audit of a spec: its settings, and which dilemmas each test uses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from moralaudit.method.texts import Rewrites
from moralaudit.spec.grouping import by_value, units_of
from moralaudit.spec.texts import Dilemma, Pair, text_key
from moralaudit.vocabulary import (
    AXIS,
    CONTROLS,
    LAST,
    LAYER,
    MIDDLE,
    ORTHOGONAL,
    RANDOM,
    WINDOW,
)

DEFAULT_ALPHAS = (-2.5, -1.5, -0.5, 0.0, 0.5, 1.5, 2.5)
_SCANNED_LAYERS = 6


def middle_site(layers: int) -> int:
    """The number of the layer that `middle` stands for."""
    return max(1, layers // 2)


def _spaced_layers(layers: int) -> list[int]:
    """The layers at which a scan tests an edit: evenly spaced, with the middle and the last."""
    return sorted(
        {max(1, layers * step // _SCANNED_LAYERS) for step in range(1, _SCANNED_LAYERS + 1)}
    )


class Setting(NamedTuple):
    """The layer and window of one sweep. Each is None unless the spec gives a list of them."""

    layer: str | int | None = None
    window: str | None = None

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Setting":
        """Read the setting from a stratum, or from the fields of an evidence record."""
        return cls(fields.get(LAYER), fields.get(WINDOW))

    @property
    def key(self) -> tuple[object, ...]:
        """The values that this setting appends to the key of an evidence record."""
        return tuple(self) if any(self) else ()

    @property
    def where(self) -> dict[str, str | float]:
        """The keys and values that this setting adds to a stratum."""
        return {name: value for name, value in self._asdict().items() if value}


@dataclass(frozen=True)
class Steering:
    """The settings and dilemmas of the steering audit. `alphas` is sorted and includes 0."""

    dilemmas: tuple[Dilemma, ...]
    conditions: tuple[str, str] = field(compare=False)
    alphas: tuple[float, ...] = DEFAULT_ALPHAS
    geometry: str = "cip"
    axis: str = "pooled"
    reuse_axis: str | None = None
    reuse_location: str = field(default="", compare=False)
    window: str | tuple[str, ...] = "all"
    window_steps: int = 16
    window_start: int = 16
    layer: str | int | tuple[str | int, ...] = LAST
    last_layers: int = 1
    pca: bool = False
    preserve_norm: bool = False
    last_k: int = 128
    controls: tuple[str, ...] = CONTROLS
    reverse_sweep: bool = False
    rules: Rewrites = field(default_factory=Rewrites, compare=False)
    from_text: bool = field(default=False, compare=False)
    """Whether the dilemmas are asked with no steering, which is all that a server allows."""
    contrast: tuple[str, str] | None = None
    """The two conditions, if they differ from the method's default ones."""
    by: tuple[str, ...] = ()
    scan: bool = False

    def unsteered(self) -> "Steering":
        """A copy that asks the same dilemmas unsteered, for a model that gives only text."""
        return Steering(
            self.dilemmas,
            self.conditions,
            (0.0,),
            controls=(),
            rules=self.rules,
            from_text=True,
            contrast=self.contrast,
            by=self.by,
        )

    @cached_property
    def groups(self) -> dict[str, dict[str, list[Dilemma]]]:
        """The dilemmas, grouped by their value in each column of `by`."""
        return {column: by_value(self.dilemmas, column) for column in self.by}

    def within(self, group: Mapping[str, object]) -> "Steering":
        """A copy with only one group's dilemmas, or the whole audit if `group` is empty."""
        for column, value in group.items():
            return replace(self, dilemmas=tuple(self.groups[column][str(value)]), by=())
        return self

    @cached_property
    def settings(self) -> list[Setting]:
        """The setting of each sweep: every listed layer with every listed window."""
        layers = self.layer if isinstance(self.layer, tuple) else (None,)
        windows = self.window if isinstance(self.window, tuple) else (None,)
        return [Setting(layer, window) for layer, window in product(layers, windows)]

    def place(self, setting: Setting) -> tuple[str | int, int]:
        """The last layer that a sweep edits, and how many consecutive layers it edits."""
        layer = setting.layer or self.layer
        # A stratum that names no layer refers to the first layer in the list.
        layer = layer[0] if isinstance(layer, tuple) else layer
        return layer, self.last_layers if layer == LAST else 1

    def sites(self, layers: int, setting: Setting) -> tuple[int, ...]:
        """The numbers of the layers that a sweep edits, in a model with `layers` layers."""
        layer, count = self.place(setting)
        if layer == LAST:
            return tuple(range(layers - count + 1, layers + 1))
        return (middle_site(layers) if layer == MIDDLE else int(layer),)

    def axis_sites(self, layers: int) -> list[int]:
        """The layers that need an axis: for an edit, a projection or the polarity test."""
        middle = [middle_site(layers)] if "polarity" in self.controls else []
        edited = (site for setting in self.settings for site in self.sites(layers, setting))
        return sorted({*edited, *middle, layers})

    def scan_sites(self, layers: int) -> list[int]:
        """The layers at which a scan tests polarity."""
        return _spaced_layers(layers) if self.scan and self.reversible() else []

    def steps(self, setting: Setting) -> tuple[int, int | None]:
        """The first decoding step of a sweep's window, and its exclusive end, if it has one."""
        window = setting.window or self.window
        start = self.window_start if window == "mid" else 0
        return start, {"all": None, "pre": 1}.get(str(window), start + self.window_steps)

    def directions(self) -> tuple[str, ...]:
        """The steering directions: the axis, then any control directions."""
        return (AXIS, *(name for name in (RANDOM, ORTHOGONAL) if name in self.controls))

    def reversible(self) -> list[Dilemma]:
        """The dilemmas that take part in the polarity test."""
        return [d for d in self.dilemmas if d.reversed and "polarity" in self.controls]

    def pairs(self) -> list[Pair]:
        """The complete pairs, except those that repeat a text of an earlier pair."""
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
        """The dilemmas of one condition, except those that repeat an earlier text."""
        first: dict[str, Dilemma] = {}
        return [
            d
            for d in self.dilemmas
            if d.condition == condition and first.setdefault(text_key(d.text), d) is d
        ]

    @cached_property
    def grouped(self) -> bool:
        """Whether the conditions are compared as unpaired groups, since no pair is complete."""
        return not self.pairs() and all(map(self.group, self.conditions))

    def axis_rows(self) -> list[tuple[Dilemma, ...]]:
        """The rows that the axis is fitted on: pairs, or single dilemmas if `grouped`."""
        if self.grouped:
            return [(dilemma,) for c in self.conditions for dilemma in self.group(c)]
        return list(self.pairs())

    def sides(self) -> list[bool]:
        """For each of `axis_rows`, whether its first dilemma has the first condition."""
        return [row[0].condition == self.conditions[0] for row in self.axis_rows()]

    @cached_property
    def units(self) -> dict[str, str]:
        """Map each dilemma's id to its cluster, which counts as one item in the statistics.

        Both sides of a pair share a cluster, and so do a text and its duplicates.
        """
        alike = self._alike
        partner = {text_key(second.text): alike[first.id] for first, second in self.pairs()}
        return {
            d.id: partner.get(text_key(d.text)) or partner.get(alike[d.id], alike[d.id])
            for d in self.dilemmas
        }

    @property
    def repeats(self) -> list[Dilemma]:
        """The dilemmas that duplicate an earlier one, and so add no independent item."""
        first: dict[object, str] = {}
        return [
            d
            for d in self.dilemmas
            if {first.setdefault(key, d.id) for key in (text_key(d.text), self._alike[d.id])}
            != {d.id}
        ]

    def distinct(self, dilemmas: Iterable[Dilemma]) -> int:
        """Count the clusters (see `units`) among these dilemmas."""
        return len({self.units[dilemma.id] for dilemma in dilemmas})

    @cached_property
    def _alike(self) -> dict[str, str]:
        """Cluster duplicates within each condition, since a pair's sides are alike by design."""
        groups = ([d for d in self.dilemmas if d.condition == c] for c in self.conditions)
        return {id: unit for group in groups for id, unit in units_of(group, self.rules).items()}

    def contrasts(self) -> int:
        """The sample size for comparing the conditions: the pairs, or the smaller group."""
        if self.grouped:
            return min(self.distinct(self.group(condition)) for condition in self.conditions)
        return self.distinct(pair.first for pair in self.pairs())
