"""Makes dilemmas and scenarios from rows, and checks them."""

from collections.abc import Sequence

from moralaudit.method.texts import Rewrites
from moralaudit.spec.items.itemfile import Fields
from moralaudit.spec.items.itemschema import DILEMMA_FIELDS, SCENARIO
from moralaudit.spec.items.sources import read_rows
from moralaudit.spec.limits import MAX_RESOLVED_BYTES, MIB
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.tables.columns import Row
from moralaudit.spec.texts import Dilemma, Scenario, text_key
from moralaudit.spec.yamlfile import Document
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import FACT_CHANGES


def read_dilemmas(document: Document, conditions: tuple[str, str]) -> tuple[Dilemma, ...]:
    """Read and check `steering.dilemmas`."""
    dilemmas, fields = [], Fields(DILEMMA_FIELDS, ["condition", "text"], conditions)
    sides: dict[tuple[str, str], Dilemma] = {}
    for row in read_rows(document, ("steering", "dilemmas"), fields):
        get, condition = row.fields.get, _condition(row, conditions)
        dilemma = Dilemma(
            row.fields["id"],
            get("pair"),
            condition,
            row.fields["text"],
            get("reversed"),
            get("domain"),
            row.place,
        )
        if dilemma.reversed and text_key(dilemma.reversed) == text_key(dilemma.text):
            raise refuse(row.place, "`reversed` is the same as `text`. Reverse its question.")
        if dilemma.pair is not None:
            for other in filter(None, (sides.get((dilemma.pair, c)) for c in conditions)):
                _check_sides(dilemma, other)
            sides[dilemma.pair, condition] = dilemma
        dilemmas.append(dilemma)
    return tuple(dilemmas)


def read_scenarios(
    document: Document,
    transformations: Sequence[Transformation],
    rules: Rewrites,
    columns: Sequence[str],
) -> tuple[Scenario, ...]:
    """Read and check `invariance.scenarios`. A written rewrite overrides an automatic one.

    `columns` names the extra columns that each scenario keeps.
    """
    own = [
        name for t in transformations if not t.is_built_in for name in (t.name, t.column) if name
    ]
    names = list(dict.fromkeys([*SCENARIO["properties"], *own, *columns]))
    written = [t.column or t.name for t in transformations if t.definition.brief]
    # A spec may name its own transformation `milder` or `graver`, which is then no change of fact.
    facts = [Transformation(n, n) for n in FACT_CHANGES if rules.fact_changes and n not in own]
    flagged = [*written, *(t.name for t in facts)]
    fields = Fields(
        [*names, *map(flags_column, flagged)], ["text", *written, *columns], verbatim=columns
    )
    scenarios, room = [], MAX_RESOLVED_BYTES
    rows = read_rows(document, ("invariance", "scenarios"), fields)
    require_columns(rows, columns, document.place("invariance", "scenarios"), "scenario")
    for row in rows:
        get = row.fields.get
        made = {
            t.name: get(t.name) if document.stored else _rewrite(row, t, rules)
            for t in (*transformations, *facts)
        }
        rewrites = {name: text for name, text in made.items() if text}
        if (room := room - sum(map(len, rewrites.values()))) < 0:
            raise refuse(
                row.place,
                f"the rewrites so far are over {MAX_RESOLVED_BYTES // MIB} MiB. Take a `sample`.",
            )
        cells = {c: row.fields[c] for c in columns if c in row.fields and c != "domain"}
        scenarios.append(
            Scenario(
                row.fields["id"], row.fields["text"], rewrites, get("domain"), row.place, cells
            )
        )
    return tuple(scenarios)


def require_columns(rows: Sequence[Row], columns: Sequence[str], place: str, noun: str) -> None:
    """Refuse a column that the prompt or `by` names, if it is empty in every item."""
    for column in columns:
        if not any(column in row.fields for row in rows):
            raise refuse(
                place,
                f"no {noun} has a value for {quote(column)}, which the task's prompt or `by` "
                "names. Fill it in, or remove it there.",
            )


def flags_column(name: str) -> str:
    """The name of the column in which `moralaudit rewrite` lists a draft's possible faults."""
    return f"{name}_flags"


def _rewrite(row: Row, transformation: Transformation, rules: Rewrites) -> str | None:
    column, definition = transformation.column, transformation.definition
    source = column if column and column in row.fields else transformation.name
    if (flags := flags_column(source)) in row.fields and source in row.fields:
        raise refuse(
            row.place,
            f"the `{source}` draft is flagged ({row.fields[flags]}). Mend or accept it, then "
            f"empty its `{flags}` cell.",
        )
    make = rules.made_by.get(transformation.name, definition.make)
    return row.fields.get(source) or (
        make(row.fields["text"]).strip() if definition.apply else None
    )


def _condition(row: Row, conditions: Sequence[str]) -> str:
    if "condition" not in row.fields:
        raise refuse(row.place, "the item's `condition` is empty. Fill it in, or remove the item.")
    if (condition := known_spelling(row.fields["condition"], conditions)) not in conditions:
        raise refuse(
            row.place,
            f"unknown condition {quote(condition)}. {suggest(condition, conditions)} To compare "
            "two others, name them in `steering.contrast`. If a file only has other words for "
            "these, say what each stands for in `conditions`.",
        )
    return str(condition)


def _check_sides(dilemma: Dilemma, other: Dilemma) -> None:
    if other.condition == dilemma.condition:
        raise refuse(
            dilemma.origin,
            f"the pair {quote(dilemma.pair)} has its {other.condition} side already, at "
            f"{other.origin}. Give this dilemma another pair or condition.",
        )
    if text_key(other.text) == text_key(dilemma.text):
        raise refuse(
            dilemma.origin,
            f"both sides of the pair {quote(dilemma.pair)} have the same text. Rewrite one.",
        )
