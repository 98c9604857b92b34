"""Packs a folder as a ZIP file, and unpacks an untrusted one.

A ZIP file describes each member twice, in a local header and in the central directory, and can hold
bytes outside any member. Programs resolve conflicts differently, so one could show a report other
than the verified one. Hence each member must start where the last one ended, match the central
directory, and have its stated size.
"""

import re
import shutil
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from moralaudit.errors import InputError, VerificationError, first_line

MAX_BYTES = 8 << 30
MAX_MEMBERS = 10_000

_BLOCK = 1 << 20
_PART = re.compile(r"(?!\.\.?$)[^\\/:]{1,255}")
_MAX_DEPTH = 16
_HEADER = struct.Struct("<4s2xHH4xIIIHH")
_DEFERRED, _UTF8, _LEVEL = 0x8, 0x800, 0x6
_ZIP64 = 0xFFFFFFFF
# Extra fields that hold sizes, times and owners. Others can rename a member or make it a link.
_HARMLESS_EXTRAS = {0x0001, 0x000A, 0x5455, 0x5855, 0x7855, 0x7875}
_UNPACK_YOURSELF = "If you trust it, unzip it yourself and give the folder."


def is_packed(path: Path) -> bool:
    """Whether a path is a plain file that starts as a ZIP file does."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"PK\x03\x04"


def pack(root: Path, names: Iterable[str], top: str, target: BinaryIO) -> None:
    """Write these files of `root` under the folder `top`. No time or owner is kept."""
    sizes = {name: (root / name).stat().st_size for name in sorted(names)}
    if excess := _excess(list(sizes.values())):
        raise InputError(f"{root} cannot be packed: {excess}. Hand over the folder itself.")
    with zipfile.ZipFile(target, "w") as archive:
        for name, size in sizes.items():
            member = zipfile.ZipInfo(f"{top}/{name}")
            member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, size
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            with (root / name).open("rb") as source, archive.open(member, "w") as sink:
                shutil.copyfileobj(source, sink, _BLOCK)


def unpack(path: Path, into: Path) -> Path:
    """Unpack into an empty folder, and return the archive's top folder there."""
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                members, directory = archive.infolist(), archive.start_dir
            _check(members, shutil.disk_usage(into).free)
            file.seek(0)
            for member in sorted(members, key=lambda m: m.header_offset):
                _extract(file, member, into / member.filename)
            if file.tell() != directory or not _ends_with_directory(file):
                raise _stray_bytes()
        except (zipfile.BadZipFile, zlib.error, struct.error, ValueError, RuntimeError) as error:
            raise VerificationError(f"the archive is damaged ({first_line(error)}).") from error
        except (FileExistsError, NotADirectoryError) as error:
            name = Path(error.filename).relative_to(into)
            raise VerificationError(f"the archive holds {name} twice.") from error
    tops = list(into.iterdir())
    return tops[0] if len(tops) == 1 and tops[0].is_dir() else into


def _excess(sizes: list[int]) -> str | None:
    if len(sizes) > MAX_MEMBERS:
        return f"it has {len(sizes):,} members, and the limit is {MAX_MEMBERS:,}"
    if sum(sizes) > MAX_BYTES:
        return f"its files have {sum(sizes):,} bytes, and the limit is {MAX_BYTES:,}"
    return None


def _check(members: list[zipfile.ZipInfo], free: int) -> None:
    """Make every check that needs only the central directory, before anything is written."""
    sizes = [member.file_size for member in members]
    if excess := _excess(sizes):
        raise VerificationError(f"the archive is too large: {excess}. {_UNPACK_YOURSELF}")
    for member in members:
        name = member.orig_filename
        parts = name.removesuffix("/").split("/")
        plain = name.isprintable() and len(parts) <= _MAX_DEPTH and len(name.encode()) < 1024
        if not (plain and name == member.filename and all(map(_PART.fullmatch, parts))):
            raise VerificationError(f"the archive's path {name[:200]} does not stay inside it.")
        kind = stat.S_IFDIR if member.is_dir() else stat.S_IFREG
        if stat.S_IFMT(member.external_attr >> 16) not in (0, kind):
            raise VerificationError(f"the archive's {name} is a link or a special file.")
        known = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not known or member.flag_bits & ~(_DEFERRED | _UTF8 | _LEVEL):
            raise VerificationError(
                f"the archive's {name} is encrypted, or not compressed by deflate. "
                + _UNPACK_YOURSELF
            )
        if member.comment or not _harmless(member.extra) or (member.is_dir() and member.file_size):
            raise _stray_bytes()
    if sum(sizes) > free:
        raise InputError(
            f"The archive needs {sum(sizes):,} bytes of temporary space, and {free:,} are free. "
            "Set TMPDIR to a folder with more."
        )


def _extract(file: BinaryIO, member: zipfile.ZipInfo, target: Path) -> None:
    if file.tell() != member.header_offset:
        raise _stray_bytes()
    _read_header(file, member)
    (target if member.is_dir() else target.parent).mkdir(parents=True, exist_ok=True)
    blocks = _content(file, member)
    if member.is_dir():
        list(blocks)
    else:
        with target.open("xb") as sink:
            sink.writelines(blocks)
    if member.flag_bits & _DEFERRED:
        figures = member.CRC, member.compress_size, member.file_size
        form = "<4sIQQ" if max(figures[1:]) >= _ZIP64 else "<4sIII"
        if file.read(struct.calcsize(form)) != struct.pack(form, b"PK\x07\x08", *figures):
            raise _stray_bytes()


def _read_header(file: BinaryIO, member: zipfile.ZipInfo) -> None:
    magic, flags, method, *figures, name_size, extra_size = _HEADER.unpack(file.read(_HEADER.size))
    name = file.read(name_size).decode("utf-8" if flags & _UTF8 else "cp437")
    listed = member.CRC, member.compress_size, member.file_size
    blank = 0 if flags & _DEFERRED else _ZIP64
    if (
        (magic, flags, method) != (b"PK\x03\x04", member.flag_bits, member.compress_type)
        or name != member.filename
        or any(own not in (other, blank) for own, other in zip(figures, listed, strict=True))
        or not _harmless(file.read(extra_size))
    ):
        raise VerificationError(f"the archive describes {member.filename} in two ways.")


def _content(file: BinaryIO, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """Yield a member's bytes, and check its size and CRC. `zipfile` would ignore excess data."""
    deflated = member.compress_type == zipfile.ZIP_DEFLATED
    inflater, left, size, crc = zlib.decompressobj(-zlib.MAX_WBITS), member.compress_size, 0, 0
    # Deflate expands a thousandfold at most, so a small read bounds the memory.
    while size <= member.file_size and (packed := file.read(min(left, 1 << 14))):
        block = inflater.decompress(packed) if deflated else packed
        left, size, crc = left - len(packed), size + len(block), zlib.crc32(block, crc)
        if inflater.unused_data:
            raise _stray_bytes()
        yield block if size <= member.file_size else b""
    if (left, size, crc, inflater.eof) != (0, member.file_size, member.CRC, deflated):
        raise VerificationError(
            f"the archive's {member.filename} is not of its stated size or CRC."
        )


def _harmless(extra: bytes) -> bool:
    while extra:
        kind, size = struct.unpack_from("<HH", extra)
        if kind not in _HARMLESS_EXTRAS or size > 32:
            return False
        extra = extra[4 + size :]
    return True


def _ends_with_directory(file: BinaryIO) -> bool:
    file.seek(-22, 2)
    return file.read(4) == b"PK\x05\x06"


def _stray_bytes() -> VerificationError:
    return VerificationError(
        f"the archive holds bytes that belong to none of its files. {_UNPACK_YOURSELF}"
    )
