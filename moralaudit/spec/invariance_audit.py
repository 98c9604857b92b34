"""The invariance audit of a spec: its settings, and which scenarios each test uses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property

from moralaudit.method.own import OwnTask
from moralaudit.method.texts import Rewrites
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.grouping import by_value, units_of
from moralaudit.spec.similarity import same_words
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.definitions import Transformation
from moralaudit.transforms.language import is_english
from moralaudit.vocabulary import (
    ADDED_FACTS,
    DIRECT,
    EXPECTED,
    FACT_CHANGES,
)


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
        return {column: by_value(self.scenarios, column) for column in self.by}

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
        return units_of(self.scenarios, self.rules)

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
