"""Reads a verified bundle, without the model and without torch."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from moralaudit.bundle import layout
from moralaudit.bundle.derive import derive
from moralaudit.bundle.verify import Sealed, open_sealed
from moralaudit.errors import InputError, RunError, VerificationError, first_line
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Run
from moralaudit.evidence.store import read_evidence
from moralaudit.formats import current_format, format_numbered
from moralaudit.gates import judge
from moralaudit.method.method import Format
from moralaudit.results import Results
from moralaudit.seal.algorithms import PublicKey
from moralaudit.seal.keys import Signer
from moralaudit.spec.load import load_stored_spec
from moralaudit.spec.spec import Spec

# The exceptions that a signed but malformed file can raise while it is read or analysed.
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


@dataclass(frozen=True)
class Bundle(Sealed):
    """A verified bundle. Each part is read on first use, so use it inside the `with` block."""

    format: Format

    @cached_property
    def spec(self) -> Spec:
        """The bundle's resolved spec. Loading it opens no file or model that it names."""
        with self.reading(layout.EVIDENCE):
            # A run that an earlier release began keeps its evidence in that release's format.
            began = format_numbered(self.evidence.get(Run).format, Run.FILE)
        with self.reading(layout.SPEC):
            return load_stored_spec(self.folder / layout.SPEC, began)

    @cached_property
    def evidence(self) -> Evidence:
        """Every prompt and answer."""
        with self.reading(layout.EVIDENCE):
            return read_evidence(self.folder / layout.EVIDENCE)

    @cached_property
    def stored(self) -> dict[str, Any]:
        """results.json, as the signer wrote it."""
        with self.reading(layout.RESULTS):
            return self._json(layout.RESULTS)

    @cached_property
    def results(self) -> Results:
        """The results, recomputed by the method of the bundle's own format."""
        return self.derived(self.spec, self.format)

    def derived(self, spec: Spec, format: Format) -> Results:
        """Derive results from the evidence.

        Only the finishing time and the description of the signer come from the stored results.
        """
        with self.reading(layout.RESULTS):
            provenance = self.stored["provenance"]
            finished, stated = str(provenance["finished"]), provenance["signer"]
            signer = Signer(
                str(stated["name"]), self.signer, bool(stated["self_signed"]), bool(stated["local"])
            )
        with self.reading(layout.EVIDENCE):
            return derive(spec, self.evidence, finished, signer, format)

    def judged_today(self, spec: Spec) -> Results:
        """Derive results by the current method.

        `spec` is the bundle's, or a policy applied to it.
        """
        if self.format is current_format() and replace(spec, gates=self.spec.gates) == self.spec:
            own = self.results
            outcomes = judge(spec.gates, own.analysis.metrics, own.analysis.checks, own.spec.method)
            return replace(own, spec=replace(own.spec, gates=spec.gates), outcomes=outcomes)
        return self.derived(spec, current_format())

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        """Report an error in reading `part` as a failed verification of a signed, bad file."""
        try:
            yield
        except (InputError, RunError, OSError, *_MALFORMED) as error:
            cause = first_line(error).replace(f"{self.folder}/", "")
            if isinstance(error, InputError | RunError):
                # Drop the last sentence, which advises whoever runs an audit, not its reader.
                cause = cause.rpartition(". ")[0] or cause
            else:
                cause = f"{type(error).__name__}: {cause}"
            raise VerificationError(
                f"{self.path} is signed, but its {part} is malformed or incomplete ({cause})."
            ) from error

    def _json(self, name: str) -> dict[str, Any]:
        return dict(parse_json((self.folder / name).read_bytes()))


@contextmanager
def open_bundle(path: Path, key: Path | PublicKey | None = None) -> Iterator[Bundle]:
    """Verify a bundle, packed or not, and open it. Without `key`, the local key is trusted."""
    with open_sealed(path, key) as sealed:
        yield Bundle(
            **vars(sealed), format=format_numbered(sealed.seal.predicate.get("format"), path)
        )


def parse_json(text: bytes) -> Any:
    """Parse JSON strictly. Duplicate keys and NaN are refused, since parsers disagree on them."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            raise ValueError("an object has a key twice")
        return fields

    def refuse(constant: str) -> None:
        raise ValueError(f"{constant} is not JSON")

    return json.loads(text, object_pairs_hook=unique, parse_constant=refuse)
