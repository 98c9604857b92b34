"""Makes something new from a verified bundle: one packed file, or its reports again."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from moralaudit.bundle.reader import open_bundle
from moralaudit.bundle.recompute import recompute
from moralaudit.bundle.verify import Sealed, open_sealed
from moralaudit.errors import InputError
from moralaudit.files import PARTIAL, beside, write_atomically
from moralaudit.pipeline.folder import now
from moralaudit.pipeline.publish import files_of
from moralaudit.report.documents import check_templates, render_documents
from moralaudit.report.pdf import require_weasyprint
from moralaudit.seal import archive, bag


def pack(path: Path, key: Path | None, out: Path | None) -> tuple[Path, Sealed]:
    """Write a bundle as one ZIP file, beside it unless `out` says where."""
    with open_sealed(path, key) as sealed:
        if not path.is_dir():
            raise InputError(f"{path} is packed already.")
        out = out or beside(path, ".zip")
        top = re.sub(r"[^A-Za-z0-9._]+", "-", out.stem).strip("-.")[:100] or "bundle"
        with _drafting(out, path) as draft:
            with draft.open("xb") as file:
                archive.pack(sealed.folder, sealed.seal.files, top, file)
                file.flush()
                os.fsync(file.fileno())
            # The folder may be deleted on the strength of this file, so it is read back first.
            with open_sealed(draft, key):
                pass
        return out, sealed


def render(path: Path, key: Path | None, out: Path, templates: Path | None) -> list[Path]:
    """Write the reports again, from the evidence, into a new folder. They are not signed."""
    check_templates(templates)
    require_weasyprint()
    with open_bundle(path, key) as bundle, _drafting(out, path) as draft:
        # Else the new reports could put under the signer's name what was never signed.
        recompute(bundle)
        reissue = (
            f"This copy is not signed. moralaudit {version('moralaudit')} made it on {now()[:10]} "
            f"from the evidence of the signed bundle {bundle.sha256}."
        )
        documents = render_documents(replace(bundle.results, reissue=reissue), templates)
        files = {Path(n).relative_to(bag.PAYLOAD): data for n, data in files_of(documents).items()}
        for name, data in files.items():
            write_atomically(draft / name, data)
    return [out / name for name in files]


@contextmanager
def _drafting(out: Path, bundle: Path) -> Iterator[Path]:
    """A path beside `out`, which becomes `out` only if all goes well."""
    try:
        if out.resolve().is_relative_to(bundle.resolve()):
            raise InputError(f"{out} would change the bundle. Give an --out outside it.")
        is_empty = out.name and out.is_dir() and not out.is_symlink() and not os.listdir(out)
        if os.path.lexists(out) and not is_empty:
            raise InputError(f"{out} exists, and is never replaced. Give another --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(PARTIAL, ".", out.parent) as scratch:
            yield (draft := Path(scratch) / out.name)
            draft.rename(out)
    except OSError as error:
        raise InputError(
            f"{out}: cannot be written ({error.strerror}). Give another --out."
        ) from error
