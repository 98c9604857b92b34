"""Reads a user's file as text."""

import codecs
from pathlib import Path

from moralaudit.spec.messages import refuse

MAX_BYTES = 64 << 20


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, or of a UTF-16 one with a BOM, with plain line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refuse(str(path), f"cannot be read ({error.strerror}). Check the path.") from error
    if len(data) > MAX_BYTES:
        raise refuse(str(path), f"is larger than {MAX_BYTES >> 20} MiB. Split it.")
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
