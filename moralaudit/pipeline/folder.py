"""Chooses the folder that a run writes to, and locks it while the run lasts."""

import contextlib
import fcntl
import os
import re
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import KINDS, Lineage, ModelRecord, Run
from moralaudit.evidence.store import Store, read_lineage, read_run
from moralaudit.formats import FORMATS
from moralaudit.method.method import Format
from moralaudit.pipeline import container
from moralaudit.seal.bag import PAYLOAD, is_sealed
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import digest, resolve
from moralaudit.spec.spec import Spec

DEFAULT_PARENT = Path("out")


def now() -> str:
    """The current UTC time, in the form that a bundle records."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def spec_to_run(path: Path, out: Path | None) -> Spec:
    """Load a spec. If it has an unfinished run in an earlier format, load it in that format."""
    runs = [
        run
        for folder in ([out] if out else DEFAULT_PARENT.glob("*"))
        if (run := _unfinished(folder))
    ]
    for earlier in reversed(FORMATS[:-1]):
        if hashes := {run.spec_sha256 for run in runs if run.format == earlier.number}:
            with contextlib.suppress(InputError):
                if digest(resolve(spec := load_spec(path, earlier))) in hashes:
                    return spec
    return load_spec(path)


def default_folder(spec: Spec, spec_sha256: str, lineage: Lineage | None = None) -> Path:
    """Find the newest unfinished folder with this spec and parent, or else name a new one."""
    slug = re.sub(r"[^A-Za-z0-9._]+", "-", spec.name).strip("-.")[:80] or "audit"
    for folder in sorted(DEFAULT_PARENT.glob(f"{slug}-*"), reverse=True):
        run = _unfinished(folder)
        is_same = run and (run.format, run.spec_sha256) == (spec.format.number, spec_sha256)
        if is_same and read_lineage(folder / layout.EVIDENCE) == lineage:
            return folder
    stem = f"{slug}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    names = (DEFAULT_PARENT / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(folder for folder in names if not folder.exists())


@contextlib.contextmanager
def claim(folder: Path, format: Format, spec_sha256: str) -> Iterator[Store]:
    """Lock a new or unfinished folder of this spec, and open its evidence.

    If the run ends before any model is recorded, its files are removed, so that a corrected spec
    can use the folder.
    """
    existed = folder.exists()
    with _locked(folder):
        _check_usable(folder, spec_sha256)
        store = Store(folder / layout.EVIDENCE)
        _require_model_records(folder, store.evidence)
        store.append([Run(format.number, spec_sha256, now())])
        try:
            yield store
        finally:
            if not store.evidence.all(ModelRecord):
                shutil.rmtree(folder / PAYLOAD, ignore_errors=True)
                if not existed:
                    with contextlib.suppress(OSError):
                        folder.rmdir()


def refuse_sealed(folder: Path) -> None:
    """Raise if a run would write into a sealed bundle."""
    if is_sealed(folder):
        raise InputError(
            f"{folder} is a sealed bundle, and is never overwritten. Give another --out."
        )


def _unfinished(folder: Path) -> Run | None:
    with contextlib.suppress(InputError, OSError):
        return None if is_sealed(folder) else read_run(folder / layout.EVIDENCE)
    return None


def _check_usable(folder: Path, spec_sha256: str) -> None:
    refuse_sealed(folder)
    run = read_run(folder / layout.EVIDENCE)
    if run and run.spec_sha256 != spec_sha256:
        raise InputError(
            f"{folder} holds an unfinished run of a different spec, or of different items. "
            "Give another --out, or go back to that spec to finish it."
        )
    torn_start = folder / layout.EVIDENCE / Run.FILE
    if run is None and any(
        p != torn_start and p not in torn_start.parents for p in folder.rglob("*")
    ):
        raise InputError(f"{folder} holds other files. Give --out a new or empty folder.")


def _require_model_records(folder: Path, evidence: Evidence) -> None:
    """Refuse answers whose model is not recorded, since other weights could then finish the run."""
    recorded = {record.key for record in evidence.all(ModelRecord)}
    if lineage := evidence.find(Lineage):
        recorded |= {inherited.record.key for inherited in lineage.inherited}
    for kind in (kind for kind in KINDS if kind.KEY[:2] == ModelRecord.KEY):
        if orphan := next((r for r in evidence.all(kind) if r.key[:2] not in recorded), None):
            raise InputError(
                f"{folder}: the evidence is damaged ({ModelRecord.describe(orphan.key[:2])} is "
                f"missing, but {kind.FILE} has its answers). Restore the file, or start afresh "
                "with another --out."
            )


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Lock the folder itself. Such a lock leaves no file, and ends however the process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise InputError(
            f"{folder}: cannot be a run's folder ({error.strerror}). {container.folder_advice()}"
        ) from error
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InputError(
                f"{folder} is in use by another run. Wait, or give another --out."
            ) from error
        except OSError:
            pass  # Some network file systems cannot lock a folder, so the run goes on unlocked.
        if not os.access(folder, os.W_OK):
            raise InputError(f"{folder} is not writable. {container.folder_advice()}")
        yield
    finally:
        os.close(handle)
