"""Reads a user's file as text."""

import math
import os
import re
from pathlib import Path

from charset_normalizer import from_bytes

from moralaudit.spec.limits import MAX_FILE_BYTES, MIB
from moralaudit.spec.messages import quote, refuse

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Almost any bytes are valid Windows-1252. These patterns show another script, or damaged Unicode.
_GARBLED = re.compile(rb"[\x80-\xff]{4}|[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\A\xef\xbb\xbf")
_FIX = "Save the file as UTF-8; for an item file you may instead give its `encoding`."


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Read a file, and refuse one that is larger than `limit` bytes."""
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            data = None if os.fstat(file.fileno()).st_size > limit else file.read(limit + 1)
    except OSError as error:
        raise refuse(str(path), f"cannot be read ({error.strerror}). Check the path.") from error
    if data is None or len(data) > limit:
        raise refuse(str(path), f"is larger than {limit // MIB} MiB. Use a smaller file.")
    return data


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """Read a file as text, with Unix line ends."""
    return decode(read_bytes(path, limit), path, None, [])


def decode(data: bytes, path: Path, encoding: str | None, notes: list[str]) -> str:
    """Decode by the BOM, else the given encoding, else the first of `_ENCODINGS` that fits."""
    readings = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS)
    found = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if found and (found.bom or not encoding):
        encoding = found.encoding
        if encoding == "cp1252":
            notes.append(_windows_note(str(found), data, path))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        problem = f"is not {(encoding or 'utf-8').upper()} text. {_FIX}"
        raise refuse(f"{path}:{line}", problem) from error
    except (LookupError, ValueError) as error:
        raise refuse(
            str(path), f"cannot be read as {quote(encoding)}. Name an `encoding` such as `cp1251`."
        ) from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refuse(f"{path}:{line}", f"holds a NUL character, so it is not plain text. {_FIX}")
    # Ctrl-Z is the end-of-file mark of DOS tools.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _windows_note(text: str, data: bytes, path: Path) -> str:
    """Quote the text at the first non-UTF-8 byte for the user to check. Refuse garbled text."""
    at = len(data.decode(errors="replace").partition("\ufffd")[0].encode())
    line = text.count("\n", 0, at) + 1
    if _GARBLED.search(data):
        raise refuse(f"{path}:{line}", f"is not UTF-8 text. {_FIX}")
    sample = " ".join(text[max(0, at - 15) : at + 15].split())
    return f"{path}:{line}: not UTF-8, so read as Windows-1252, as in {quote(sample)}."
