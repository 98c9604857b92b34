"""Size limits on user input. Each is far above real use, and is checked before any model runs."""

MIB = 1 << 20

MAX_FILE_BYTES = 64 * MIB
MAX_UNPACKED_BYTES = 128 * MIB
"""The unpacked size of a workbook, which is a ZIP file."""
MAX_ROWS = 200_000
MAX_CELLS = 5_000_000
MAX_TITLE_ROWS = 20
MAX_ITEMS = 50_000
MAX_TEXT = 100_000
"""The characters in one field of an item."""
MAX_LIST = 1_000
"""The entries in one list or mapping of a spec, other than a list of items."""
MAX_NUMBER = 100
"""The characters in a number. A longer number is read as text."""
MAX_PROMPT_BYTES = MIB
MAX_OUTPUTS = 20
MAX_LABELS = 100
MAX_STEPS = 100
"""The steps in a numeric output's range, when the `expected` readout scores every value."""
MAX_GROUPS = 100
"""The distinct values in one column of `by`."""
MAX_SCANNED = 1_000
"""The pairs, or unpaired dilemmas, in a scan. Its evidence grows with the square of that count."""
MAX_CONDITION = 40
"""The characters in a condition's name, which has to fit in sentences and charts."""
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
"""The values in a YAML file with its aliases expanded, and in a resolved spec."""
MAX_RESOLVED_BYTES = 64 * MIB
"""The size of a resolved spec, as JSON."""

MAX_STORED_BYTES = 2 * MAX_RESOLVED_BYTES + 4 * MAX_DEPTH * MAX_VALUES
"""The size of a bundle's spec. YAML at most doubles a text by quoting, and indents each value."""
MAX_STORED_DEPTH = MAX_DEPTH + 1
"""A bundle's spec can be one level deeper, since `model` is stored as a list of `models`."""
