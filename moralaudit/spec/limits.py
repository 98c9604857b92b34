"""The limits on what users write. Each is far above real use, and is checked before the work."""

MIB = 1 << 20

MAX_FILE_BYTES = 64 * MIB
MAX_UNPACKED_BYTES = 128 * MIB
"""Of a workbook, which is a ZIP file."""
MAX_ROWS = 200_000
MAX_CELLS = 5_000_000
MAX_TITLE_ROWS = 20
MAX_ITEMS = 50_000
MAX_TEXT = 100_000
"""Characters in one field of an item."""
MAX_LIST = 1_000
"""Entries in a list or mapping of a spec, other than its items."""
MAX_NUMBER = 100
"""Characters in a number. A longer one is read as text."""
MAX_PROMPT_BYTES = MIB
MAX_OUTPUTS = 20
MAX_LABELS = 100
MAX_STEPS = 100
"""Between the ends of a number whose every value the `expected` readout weighs."""
MAX_GROUPS = 100
"""In one column of `by`."""
MAX_SCANNED = 1_000
"""Pairs, or dilemmas without pairs, in a scan. Its evidence grows with their square."""
MAX_CONDITION = 40
"""Characters in the name of a condition, which stands in sentences and in charts."""
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
"""In a YAML file with its aliases expanded, and in a resolved spec."""
MAX_RESOLVED_BYTES = 64 * MIB
"""Of a resolved spec, as JSON."""

MAX_STORED_BYTES = 2 * MAX_RESOLVED_BYTES + 4 * MAX_DEPTH * MAX_VALUES
"""YAML at most doubles a text, by its quotes, and adds each value's indentation."""
MAX_STORED_DEPTH = MAX_DEPTH + 1
"""`model` is stored as a list of `models`."""
