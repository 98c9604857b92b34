"""Finds the files that ship with the package, hashes files, and writes them atomically."""

import hashlib
import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; in a checkout they are beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

BANKS = _HOME / "specs" / "banks"
TEMPLATES = _HOME / "templates"
PARTIAL = ".partial"


def write_atomically(path: Path, data: bytes) -> None:
    """Write a temporary file beside `path`, sync it, and rename it to `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + PARTIAL)
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def nearest_existing(path: Path) -> Path:
    """Return the path if it exists, even as a broken link, or else its nearest parent that does."""
    return next(place for place in (path, *path.parents) if os.path.lexists(place))


def file_sha256(path: Path) -> str:
    """A file's SHA-256 in hex, read in blocks."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def beside(folder: Path, suffix: str) -> Path:
    """The path next to a folder that has its name and this suffix, also if the folder is `.`."""
    named = folder if folder.name not in ("", "..") else folder.resolve()
    return named.parent / f"{named.name}{suffix}"
