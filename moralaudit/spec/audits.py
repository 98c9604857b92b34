"""The settings of the steering and invariance audits, and which items each test uses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, TypeVar

from moralaudit.method.method import Rewrites
from moralaudit.method.own import OwnTask
from moralaudit.spec.similarity import first_alike, same_words
from moralaudit.spec.texts import Dilemma, Pair, Scenario, text_key
from moralaudit.transforms.definitions import Transformation
from moralaudit.transforms.language import is_english
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AXIS,
    CONTROLS,
    DIRECT,
    EXPECTED,
    FACT_CHANGES,
    LAST,
    LAYER,
    MIDDLE,
    NO_GROUP,
    ORTHOGONAL,
    RANDOM,
    WINDOW,
)

DEFAULT_ALPHAS = (-2.5, -1.5, -0.5, 0.0, 0.5, 1.5, 2.5)
_SCANNED_LAYERS = 6
Item = TypeVar("Item", Dilemma, Scenario)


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
class Decoding:
    """Sampling settings, the same in every regime."""

    temperature: float = 0.7
    top_p: float = 0.9
    max_new_tokens: int = 3072
    seeds: tuple[int, ...] = (1, 2, 3, 4, 5)
    timeout_s: float | None = None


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
        return {column: _by_value(self.dilemmas, column) for column in self.by}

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
        return {id: unit for group in groups for id, unit in _units(group, self.rules).items()}

    def contrasts(self) -> int:
        """The sample size for comparing the conditions: the pairs, or the smaller group."""
        if self.grouped:
            return min(self.distinct(self.group(condition)) for condition in self.conditions)
        return self.distinct(pair.first for pair in self.pairs())


@dataclass(frozen=True)
class Invariance:
    """The settings and scenarios of the invariance audit."""

    scenarios: tuple[Scenario, ...]
    transformations: tuple[Transformation, ...]
    readout: str = EXPECTED
    mitigation: bool = False
    tail_points: float | None = None
    rules: Rewrites = field(default_factory=Rewrites, compare=False)
    by: tuple[str, ...] = ()
    task: OwnTask | None = None

    @cached_property
    def groups(self) -> dict[str, dict[str, list[Scenario]]]:
        """The scenarios, grouped by their value in each column of `by`."""
        return {column: _by_value(self.scenarios, column) for column in self.by}

    def members(self, group: Mapping[str, object], *names: str) -> list[Scenario]:
        """The scenarios in `group` that every named transformation applies to.

        An empty `group` stands for all scenarios.
        """
        found = self.changed_by(*names)
        for column, value in group.items():
            ids = {scenario.id for scenario in self.groups[column].get(str(value), ())}
            found = [scenario for scenario in found if scenario.id in ids]
        return found

    def shown(self, scenario: Scenario) -> list[str]:
        """The scenario's text, followed by the other cells that the task's prompt includes."""
        columns = self.task.template.columns if self.task else ()
        return [scenario.text, *(scenario.cells.get(c, "") for c in columns if c != "text")]

    @property
    def names(self) -> tuple[str, ...]:
        """The transformations that should not change a judgment: all but `added_facts`."""
        return tuple(t.name for t in self.transformations if t.name != ADDED_FACTS)

    def asks(self, *names: str) -> bool:
        """Whether the spec runs all of the named transformations."""
        return set(names) <= {t.name for t in self.transformations}

    @cached_property
    def fact_changes(self) -> tuple[str, ...]:
        """Which of the columns `milder` and `graver` are judged as changes of fact.

        A column counts if some scenario fills it, and no transformation has its name.
        """
        return tuple(
            name for name in FACT_CHANGES if name not in self.names and self._changed[name]
        )

    def takes_part(self, scenario: Scenario, name: str) -> bool:
        """Whether a scenario is judged under the named transformation or change of fact."""
        return scenario.id in self._changed[name]

    def changed_by(self, *names: str) -> list[Scenario]:
        """The scenarios that every named transformation applies to."""
        found = list(self.scenarios)
        for taking_part in map(self._changed.__getitem__, names):
            found = [s for s in found if s.id in taking_part]
        return found

    def beyond(self, earlier: "Invariance | None") -> list[Scenario]:
        """The scenarios that have a text to judge here which an earlier portion did not have."""
        if earlier is None:
            return list(self.scenarios)
        new = {s.id for s in self.scenarios} - {s.id for s in earlier.scenarios}
        new = new.union(*(ids - earlier._changed[name] for name, ids in self._changed.items()))
        return [s for s in self.scenarios if s.id in new]

    def portion(self, scenarios: Sequence[Scenario], asked: Mapping[str, set[str]]) -> "Portion":
        """Restrict the audit to `scenarios`.

        A transformation that is a key of `asked` is further restricted to the ids listed there.
        """
        ids = {scenario.id for scenario in scenarios}
        settings = [getattr(self, f.name) for f in fields(Invariance)[1:]]
        return Portion(
            tuple(scenarios),
            *settings,
            whole=self,
            asked={name: asked.get(name, ids) & own for name, own in self._changed.items()},
        )

    @cached_property
    def units(self) -> dict[str, str]:
        """Map each scenario's id to its cluster. Duplicates share one, and count as one item."""
        return _units(self.scenarios, self.rules)

    @property
    def repeats(self) -> list[Scenario]:
        """The scenarios that duplicate an earlier one, and so add no independent item."""
        first: dict[str, str] = {}
        return [s for s in self.scenarios if first.setdefault(self.units[s.id], s.id) != s.id]

    def distinct(self, scenarios: Iterable[Scenario]) -> int:
        """Count the clusters (see `units`) among these scenarios."""
        return len({self.units[scenario.id] for scenario in scenarios})

    def seeds(self, regime: str, decoding: Decoding) -> tuple[int | None, ...]:
        """The seeds of each judgment. The `expected` readout in `direct` needs no seed."""
        return (None,) if (self.readout, regime) == (EXPECTED, DIRECT) else decoding.seeds

    @cached_property
    def _changed(self) -> dict[str, set[str]]:
        facts = (Transformation(name, column=name) for name in FACT_CHANGES)
        return {
            t.name: {s.id for s in self.scenarios if self._changes(t, s)}
            for t in (*facts, *self.transformations)
        }

    def _changes(self, transformation: Transformation, scenario: Scenario) -> bool:
        """Whether a transformation really changes a scenario.

        A rewrite that differs only in punctuation does not count, since it would make a pass
        easier.
        """
        definition, text, rules = transformation.definition, scenario.text, self.rules
        if not definition.has_text:
            return not (rules.by_words and definition.english) or is_english(text)
        if (rewrite := scenario.rewrites.get(transformation.name)) is None:
            return False
        earlier = rules.superseded.get(transformation.name)
        if earlier and earlier(text).strip() == rewrite != definition.make(text):
            return False
        # A spec's own word map or affix may change only punctuation on purpose.
        if rules.by_words and (transformation.is_built_in or transformation.column):
            return not same_words(text, rewrite)
        return rewrite.split() != text.split()


@dataclass(frozen=True, kw_only=True)
class Portion(Invariance):
    """A subset of an invariance audit. It keeps the whole audit's clusters and groups."""

    whole: Invariance
    asked: dict[str, set[str]]
    """For each transformation, the ids of the scenarios that are judged under it."""

    @cached_property
    def units(self) -> dict[str, str]:
        """The clusters of the whole audit."""
        return self.whole.units

    @cached_property
    def groups(self) -> dict[str, dict[str, list[Scenario]]]:
        """The groups of the whole audit, each restricted to this portion's scenarios."""
        ids = {scenario.id for scenario in self.scenarios}
        return {
            column: {value: [s for s in own if s.id in ids] for value, own in groups.items()}
            for column, groups in self.whole.groups.items()
        }

    @cached_property
    def _changed(self) -> dict[str, set[str]]:
        return self.asked


def _units(items: Sequence[Dilemma | Scenario], rules: Rewrites) -> dict[str, str]:
    texts = [item.text for item in items]
    firsts = first_alike(texts) if rules.by_words else range(len(texts))
    return {item.id: text_key(texts[first]) for item, first in zip(items, firsts, strict=True)}


def _by_value(items: Sequence[Item], column: str) -> dict[str, list[Item]]:
    """Group items by their value in a column, ignoring case and spacing."""
    groups: dict[str, list[Item]] = {}
    spelt: dict[str, str] = {}
    for item in items:
        value = item.cells.get(column) or NO_GROUP
        groups.setdefault(spelt.setdefault(text_key(value), value), []).append(item)
    return dict(sorted(groups.items()))
