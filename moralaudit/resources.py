"""Finds the ready specs, item banks and templates that ship with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; in a checkout they are beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

BANKS = _HOME / "specs" / "banks"
TEMPLATES = _HOME / "templates"
