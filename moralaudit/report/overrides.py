"""A user's folder of templates, whose files replace ours by name."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from moralaudit.errors import InputError
from moralaudit.resources import TEMPLATES

SUFFIXES = (".html", ".css", ".js")
MAX_BYTES = 5_000_000
# What would be fetched. A value that a template computes is caught when the PDF is laid out.
_FETCHES = re.compile(
    r"""(?: \burl\( | <\w[^<>]*?\s(?:src|srcset|poster|data)\s*= | <link\b[^<>]*?\shref\s*= )
        \s*["']?\s*(?!data:|\{[{%]|\#)[^\s"')] | @import\b""",
    re.IGNORECASE | re.VERBOSE,
)


def own_names() -> list[str]:
    """The report's templates. The comparison's are not among them."""
    return sorted(
        path.name
        for path in TEMPLATES.iterdir()
        if path.suffix in SUFFIXES and not path.name.startswith("compare")
    )


def read_overrides(folder: Path | None) -> dict[str, str]:
    """Each template's text by name. It is read once, so what is hashed is what is used."""
    if folder is None:
        return {}
    try:
        paths = [p for p in folder.iterdir() if p.suffix in SUFFIXES and p.name[0] != "."]
        found = {path.name: _read(path) for path in sorted(paths)}
    except OSError as error:
        raise InputError(
            f"{error.filename or folder}: cannot read the templates ({error.strerror}). Name a "
            "folder of readable template files."
        ) from error
    if not found:
        raise InputError(f"{folder} holds no template. Add any of: {', '.join(own_names())}.")
    return found


def digests(overrides: Mapping[str, str]) -> dict[str, str]:
    """The SHA-256 of each file."""
    return {name: hashlib.sha256(text.encode()).hexdigest() for name, text in overrides.items()}


def _read(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: a template must be a file of at most 5 MB. Move this away.")
    try:
        text = path.read_bytes().decode()
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from error
    if found := _FETCHES.search(text):
        line = text.count("\n", 0, found.end()) + 1
        raise InputError(
            f"{path}:{line}: this refers to a file or an address, and a report fetches nothing. "
            "Put it inline, as a data: URL."
        )
    return text
