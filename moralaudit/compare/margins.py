"""Reads `--margin` and `--where`, and makes gates of them."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from moralaudit.catalogue import METRICS, RATE, Where
from moralaudit.compare.results import ANSWER_RATES, GATEABLE, Side
from moralaudit.errors import InputError
from moralaudit.spec.messages import quote, suggest
from moralaudit.spec.spec import Gate, Spec
from moralaudit.spec.strata import strata_of
from moralaudit.vocabulary import EACH_GROUP, LAYER, OUTPUT, WINDOW

_KEYS = ("regime", "transformation", "condition", "alpha", OUTPUT, LAYER, WINDOW)


@dataclass(frozen=True)
class Margins:
    """How much worse each metric may get, and in which strata."""

    sizes: dict[str, float]
    where: dict[str, tuple[str | float, ...]]

    @classmethod
    def parse(cls, margins: Sequence[str], where: Sequence[str]) -> "Margins":
        """Parse the `METRIC=SIZE` and `KEY=VALUE` arguments."""
        sizes: dict[str, float] = {}
        for name, size in map(_margin, margins):
            if name in sizes:
                raise InputError(f"--margin is given twice for {name}. Keep one.")
            sizes[name] = size
        wanted: dict[str, tuple[str | float, ...]] = {}
        for key, value in map(_where, where):
            wanted[key] = (*wanted.get(key, ()), value)
        if wanted and not sizes:
            raise InputError("--where picks the strata of margins. Add --margin, or remove it.")
        return cls(sizes, wanted)

    def gates(self, pairs: Sequence[tuple[Side, Side]]) -> list[Gate]:
        """Build gates on the strata of both audits, so that a missing stratum cannot pass."""
        columns = {
            c for side in pairs[0] for s in ("steering", "invariance") for c in side.spec.groups(s)
        }
        if unknown_keys := [key for key in self.where if key not in (*_KEYS, *columns)]:
            key = unknown_keys[0]
            raise InputError(
                f"--where {quote(key)}: unknown key. {suggest(key, (*_KEYS, *columns))}"
            )
        if len(named := [key for key in self.where if key in columns]) > 1:
            raise InputError("--where takes the groups of one column. Compare once for each.")
        strata = {name: either_strata(name, pairs, *named) for name in self.sizes}
        sections = dict.fromkeys(METRICS[name].section for name in self.sizes)
        for key, values in self.where.items():
            known = list(dict.fromkeys(w[key] for ws in strata.values() for w in ws if key in w))
            # A group in which nothing was measured must not be passed over.
            is_each = key in named and EACH_GROUP in values
            wanted = _groups(key, pairs[0], sections) if is_each else values
            if unknown := [value for value in wanted if value not in known]:
                raise InputError(
                    f"--where: no metric with a margin has the {key} {quote(unknown[0])} in either "
                    f"audit. {suggest(unknown[0], known) if known else 'Remove it.'}"
                )
        return [
            self._gate(name, strata[name], [side.spec for side in pairs[0]]) for name in self.sizes
        ]

    def _gate(self, name: str, strata: Sequence[Where], specs: Sequence[Spec]) -> Gate:
        picked = tuple(
            where
            for where in strata
            if all(
                where[key] in values or EACH_GROUP in values
                for key, values in self.where.items()
                if key in where
            )
        )
        if not picked:
            among = " in the strata of --where" if strata else ""
            raise InputError(f"--margin: neither audit has {name}{among}. Remove that margin.")
        spans = (METRICS[name].span_on(s.method.at(w).rubric) for s in specs for w in picked)
        if self.sizes[name] >= (room := max(most - least for least, most in spans)):
            raise InputError(f"--margin {name}: nothing could fail. Make it less than {room:g}.")
        if METRICS[name].worse == "either":
            return Gate(name, self.where, picked, max_abs=self.sizes[name])
        return Gate(name, self.where, picked, max=self.sizes[name])


def either_strata(
    name: str, pairs: Sequence[tuple[Side, Side]], column: str | None = None
) -> list[Where]:
    """The strata in which either audit has a metric, under the new model's id.

    With `column`, there is a stratum for each of that column's groups.
    """
    strata = (
        where | {"model": new.model}
        for old, new in pairs
        for side in (old, new)
        for where in _strata(name, side.spec, column)
        if where["model"] == side.model
    )
    return list({tuple(where.items()): where for where in strata}.values())


def _groups(column: str, sides: Sequence[Side], sections: Collection[str]) -> list[str | float]:
    audits = (side.spec.groups(section) for side in sides for section in sections)
    return [value for groups in audits for value in groups.get(column, ())]


def _strata(name: str, spec: Spec, column: str | None) -> list[Where]:
    # The three rates are measured together, also where a spec may gate only the first.
    kind = METRICS[ANSWER_RATES[0] if name in ANSWER_RATES else name]
    return strata_of(kind, spec, {column: (EACH_GROUP,)} if column else {})


def _margin(written: str) -> tuple[str, float]:
    name, equals, size = (part.strip() for part in written.partition("="))
    place = f"--margin {quote(written)}"
    if not equals:
        raise InputError(f"{place}: write METRIC=SIZE, such as invariance.rms_drift=1.")
    if name not in GATEABLE:
        advice = f"Use one of: {', '.join(GATEABLE)}." if name in METRICS else ""
        raise InputError(f"{place}: no margin applies to it. {advice or suggest(name, GATEABLE)}")
    value = _number(size, place)
    if METRICS[name].unit.startswith(RATE) and value >= 1:
        raise InputError(f"{place}: a rate's margin is a share under 1. Write 10% as 0.1.")
    if value <= 0:
        raise InputError(f"{place}: nothing could pass a margin of 0 or less. Make it over 0.")
    return name, value


def _where(written: str) -> tuple[str, str | float]:
    key, equals, value = (part.strip() for part in written.partition("="))
    place = f"--where {quote(written)}"
    if not equals:
        raise InputError(f"{place}: write KEY=VALUE, such as transformation=euphemistic.")
    is_number = key == "alpha" or (key == LAYER and value.isdigit())
    return key, _number(value, place) if is_number else value


def _number(written: str, place: str) -> float:
    try:
        if math.isfinite(value := float(written)):
            return value
    except ValueError:
        pass
    raise InputError(f"{place}: {quote(written)} is not a number. Write it like 1 or 0.25.")
