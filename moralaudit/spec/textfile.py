"""Reads a user's file as text."""

import codecs
import os
import re
from pathlib import Path

from moralaudit.spec.limits import MAX_FILE_BYTES, MIB
from moralaudit.spec.messages import quote, refuse

_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Any bytes decode as Windows-1252. These show another script, or UTF-8 with a damaged part.
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{4}|[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_FIX = "Save the file as UTF-8; for an item file you may instead give its `encoding`."


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's content, if it is within a limit."""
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
    """The text of a file, with plain line ends."""
    return decode(read_bytes(path, limit), path, None, [])


def decode(data: bytes, path: Path, encoding: str | None, notes: list[str]) -> str:
    """Text by its BOM, else in the given encoding, else as UTF-8, else as Windows-1252."""
    encoding = next((name for mark, name in _BY_MARK.items() if data.startswith(mark)), encoding)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        place = f"{path}:{line}"
        text = data.decode("cp1252", errors="replace")
        if encoding or _NOT_WESTERN.search(data) or "\ufffd" in text:
            raise refuse(place, f"is not {(encoding or 'utf-8').upper()} text. {_FIX}") from error
        sample = " ".join(text[max(0, error.start - 15) : error.start + 15].split())
        notes.append(f"{place}: not UTF-8, so read as Windows-1252, as in {quote(sample)}.")
    except (LookupError, ValueError) as error:
        raise refuse(
            str(path), f"cannot be read as {quote(encoding)}. Name an `encoding` such as `cp1251`."
        ) from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refuse(f"{path}:{line}", f"holds a NUL character, so it is no plain text. {_FIX}")
    # Ctrl-Z is the end mark of DOS tools.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
