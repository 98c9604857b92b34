"""Finds the hidden rows and columns of a worksheet."""

import io
from dataclasses import dataclass, field
from typing import Any

_TRUE = ("1", "true")


@dataclass(frozen=True)
class Hidden:
    """Whether a sheet is hidden, and its hidden rows and column ranges, counted from 1."""

    sheet: bool
    rows: set[int] = field(default_factory=set)
    columns: list[range] = field(default_factory=list)

    def has_column(self, at: int) -> bool:
        """Whether a table's column, counted from 0, is hidden."""
        return any(at + 1 in run for run in self.columns)


def hidden_parts(sheet: Any) -> Hidden:
    """Find what is hidden in a read-only openpyxl sheet, including rows that a filter hides."""
    from openpyxl.xml.functions import iterparse

    hidden, number = Hidden(sheet.sheet_state != "visible"), 0
    # openpyxl keeps these attributes only when it loads every cell into memory.
    with sheet._get_source() as source:
        xml = source.read()
    if b"hidden" not in xml:
        return hidden
    for _, element in iterparse(io.BytesIO(xml)):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in _TRUE
        if tag == "row":
            number = int(float(element.get("r", number + 1)))
            if is_hidden:
                hidden.rows.add(number)
        elif tag == "col" and is_hidden:
            hidden.columns.append(range(int(element.get("min")), int(element.get("max")) + 1))
        element.clear()
    return hidden
