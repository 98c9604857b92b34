"""Seals a folder as a signed BagIt bag, and verifies one.

The chain of trust runs from the key to the signature, the tag manifest, the manifest and the files.
A manifest is parsed only after its own hash is verified, and a path is opened only if a walk of the
folder found a regular file there. The `bagit` library is not used, because it changes the working
directory and moves files; the tests use it as an independent check.
"""

import hashlib
import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from moralaudit.errors import RunError, VerificationError, first_few
from moralaudit.files import PARTIAL, file_sha256, write_atomically
from moralaudit.seal import envelope
from moralaudit.seal.algorithms import PublicKey
from moralaudit.seal.keys import Identity

PAYLOAD = "data"
MANIFEST = "manifest-sha256.txt"
TAG_MANIFEST = "tagmanifest-sha256.txt"
TIMESTAMP = "timestamp.tsr"
TAGS = ("bagit.txt", "bag-info.txt", MANIFEST, TIMESTAMP, TAG_MANIFEST)
_MAX_LISTING_BYTES = 16 << 20


@dataclass(frozen=True)
class Verified:
    """The predicate and the file names of a bag that passed verification."""

    predicate: dict[str, str | int]
    files: frozenset[str]
    sha256: str
    """The tag manifest's hash. It covers every file, so it identifies the bag."""


@dataclass(frozen=True)
class _Contents:
    files: set[str]
    folders: set[str]
    others: set[str]
    """Links, pipes and devices."""


def is_sealed(root: Path) -> bool:
    """Whether a folder has a signature, valid or not."""
    return os.path.lexists(root / envelope.FILE)


def tidy(root: Path, keep: Collection[str], stale: Callable[[str], bool]) -> None:
    """Remove the output of an earlier attempt to seal, and refuse any unknown file."""
    contents = _walk(root)
    ours = {n for n in contents.files if n in TAGS or n.endswith(PARTIAL) or stale(n)}
    if foreign := sorted(contents.others | contents.files.difference(keep, ours)):
        raise RunError(
            f"{root / foreign[0]} is no part of the audit, and will not be sealed with it. Move it "
            "away, then run the command again."
        )
    for name in ours:
        (root / name).unlink()
    for name in sorted(contents.folders - _parents(contents.files - ours), reverse=True):
        (root / name).rmdir()


def seal(
    root: Path,
    identity: Identity,
    predicate_type: str,
    predicate: dict[str, str | int],
    stamp: Callable[[bytes], bytes] | None = None,
) -> None:
    """Write the manifests of every file in `root`, and sign them. The signature is written last.

    `stamp` returns a timestamp of the manifest. The timestamp is a tag file, so it is signed too,
    and cannot be removed or swapped.
    """
    contents = _walk(root)
    odd = {name for name in contents.files if not name.isprintable() or "%" in name or "\\" in name}
    if stray := sorted(contents.others | odd | (contents.folders - _parents(contents.files))):
        raise RunError(
            f"{root / stray[0]} cannot be sealed. Remove it, then run the command again."
        )
    payload = {name for name in contents.files if name.startswith(f"{PAYLOAD}/")}
    size = sum((root / name).stat().st_size for name in payload)
    tags = {
        "bagit.txt": b"BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n",
        "bag-info.txt": (
            f"Bagging-Date: {datetime.now(UTC):%Y-%m-%d}\nPayload-Oxum: {size}.{len(payload)}\n"
        ).encode(),
        MANIFEST: _listing(root, payload),
    }
    if stamp:
        tags[TIMESTAMP] = stamp(tags[MANIFEST])
    for name, data in tags.items():
        write_atomically(root / name, data)
    listing = _listing(root, (contents.files - payload - {TAG_MANIFEST, envelope.FILE}) | set(tags))
    write_atomically(root / TAG_MANIFEST, listing)
    digest = hashlib.sha256(listing).hexdigest()
    statement = envelope.Statement(TAG_MANIFEST, digest, predicate_type, predicate)
    write_atomically(root / envelope.FILE, envelope.sign(statement, identity.key))


def verify(root: Path, trusted: PublicKey, predicate_type: str) -> Verified:
    """Check the signer and every file. The error names each file that is not as sealed."""
    contents = _walk(root)
    if envelope.FILE not in contents.files:
        raise VerificationError(
            f"{envelope.FILE} is missing: the run is unfinished, or the signature was removed."
        )
    statement = envelope.open_signed(_read(root, envelope.FILE, contents), trusted)
    if statement.predicate_type != predicate_type:
        raise VerificationError(
            f"the signature is for {statement.predicate_type}, not {predicate_type}."
        )
    tag_listing = _read(root, TAG_MANIFEST, contents)
    if not statement.is_about(TAG_MANIFEST, tag_listing):
        raise VerificationError(f"{TAG_MANIFEST} was changed: it is not the one that was signed.")
    expected = _parse(tag_listing)
    listing = _read(root, MANIFEST, contents)
    if hashlib.sha256(listing).hexdigest() != expected.get(MANIFEST):
        raise VerificationError(f"{MANIFEST} was changed: it is not the one that was signed.")
    payload = _parse(listing)
    # The timestamp covers only the manifest, so every payload file must be listed there.
    if any(name.startswith(f"{PAYLOAD}/") for name in expected) or payload.keys() & expected:
        raise VerificationError(f"{TAG_MANIFEST} lists a file that belongs in {MANIFEST}.")
    expected |= payload
    if problems := _differences(root, contents, expected):
        raise VerificationError("; ".join(first_few(problems)) + ".")
    return Verified(statement.predicate, frozenset(contents.files), statement.sha256)


def _differences(root: Path, contents: _Contents, expected: dict[str, str]) -> list[str]:
    listed = set(expected)
    added = (contents.files - listed - {envelope.FILE, TAG_MANIFEST}) | (
        contents.folders - _parents(listed | contents.files)
    )
    changed = {
        name for name in listed & contents.files if file_sha256(root / name) != expected[name]
    }
    causes = {
        "was changed": changed,
        "is missing": listed - contents.files - contents.others,
        "was added": added,
        "is a link or a special file": contents.others,
    }
    return [f"{name} {cause}" for cause, names in causes.items() for name in sorted(names)]


def _walk(root: Path) -> _Contents:
    contents = _Contents(set(), set(), set())
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        with os.scandir(root / prefix) as entries:
            for entry in entries:
                name = prefix + entry.name
                if entry.is_dir(follow_symlinks=False):
                    contents.folders.add(name)
                    waiting.append(name + "/")
                else:
                    plain = entry.is_file(follow_symlinks=False)
                    (contents.files if plain else contents.others).add(name)
    return contents


def _parents(names: set[str]) -> set[str]:
    return {parent.as_posix() for name in names for parent in Path(name).parents}


def _read(root: Path, name: str, contents: _Contents) -> bytes:
    if name not in contents.files:
        raise VerificationError(f"{name} is missing, or is not a plain file.")
    with (root / name).open("rb") as file:
        return file.read(_MAX_LISTING_BYTES)


def _listing(root: Path, names: set[str]) -> bytes:
    return "".join(f"{file_sha256(root / name)}  {name}\n" for name in sorted(names)).encode()


def _parse(listing: bytes) -> dict[str, str]:
    lines = [line.partition("  ") for line in listing.decode(errors="replace").splitlines()]
    digests = {name: digest for digest, _, name in lines}
    if len(digests) < len(lines):
        raise VerificationError("a manifest lists a file twice.")
    return digests
