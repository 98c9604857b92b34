"""Reads a user's file as text."""

import codecs
from pathlib import Path

from moralaudit.spec.messages import refuse

MAX_BYTES = 64 << 20


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's content, if it is within a limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse(str(path), f"cannot be read ({error.strerror}). Check the path.") from error
    if len(data) > limit:
        raise refuse(str(path), f"is larger than {limit >> 20} MiB. Use a smaller file.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a UTF-8 file, or of a UTF-16 one with a BOM, with plain line ends."""
    data = read_bytes(path, limit)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refuse(f"{path}:{line}", "is not UTF-8 text. Save the file as UTF-8.") from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refuse(f"{path}:{line}", "holds a NUL character. Save the file as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
