"""Reads a spec file into a `Spec`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from moralaudit.formats import current_format
from moralaudit.method.method import Format
from moralaudit.spec import conformance
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.details import read_details
from moralaudit.spec.gates import read_gates, read_limits
from moralaudit.spec.invariance import read_invariance
from moralaudit.spec.limits import MAX_RESOLVED_BYTES, MAX_VALUES, MIB
from moralaudit.spec.messages import refuse
from moralaudit.spec.models import read_models
from moralaudit.spec.resolved import resolve
from moralaudit.spec.spec import Spec
from moralaudit.spec.steering import read_steering
from moralaudit.spec.yamlfile import Document, read_yaml
from moralaudit.vocabulary import DIRECT, NEVER


def load_spec(path: Path, format: Format | None = None) -> Spec:
    """Read and check a spec and its item files. Raises `InputError` at the first fault."""
    spec = read_spec(read_yaml(path), format or current_format())
    _check_size(spec, path)
    return spec


def read_spec(document: Document, format: Format) -> Spec:
    """Check a parsed document, and build the `Spec` that it describes."""
    data, method = document.data, format.method
    conformance.check(document, method)
    regimes = tuple(data.get("regimes", [DIRECT]))
    models = read_models(document, regimes)
    if "steering" not in data and "invariance" not in data:
        raise refuse(
            document.place(), "there is nothing to audit. Add `steering`, `invariance` or both."
        )
    spec = Spec(
        name=data.get("name", document.path.stem.encode(errors="replace").decode()).strip()
        or "audit",
        models=models,
        regimes=regimes,
        decoding=_decoding(data.get("decoding", {})),
        steering=read_steering(document, models, method) if "steering" in data else None,
        invariance=read_invariance(document, models, method) if "invariance" in data else None,
        format=format,
        gates=(),
        validity=method.validity,
        report=read_details(document),
        stopping=data.get("stopping", NEVER),
    )
    spec = replace(spec, validity=replace(spec.method.validity, **read_limits(document, spec)))
    return replace(spec, gates=read_gates(document, spec), reading_notes=tuple(document.notes))


def _check_size(spec: Spec, path: Path) -> None:
    """Refuse a spec before the run if its bundle's copy would be too large to read back."""
    data = resolve(spec)
    if _count_values(data) > MAX_VALUES or len(json.dumps(data)) > MAX_RESOLVED_BYTES:
        raise refuse(
            str(path),
            f"with its items and their rewrites, the spec has over {MAX_VALUES:,} values or "
            f"{MAX_RESOLVED_BYTES // MIB} MiB. Take a `sample`, or split the audit.",
        )


def _count_values(data: Any) -> int:
    if isinstance(data, dict | list):
        return 1 + sum(map(_count_values, data.values() if isinstance(data, dict) else data))
    return 1


def _decoding(written: dict[str, Any]) -> Decoding:
    given = Decoding(**written)
    return Decoding(
        float(given.temperature),
        float(given.top_p),
        int(given.max_new_tokens),
        tuple(int(seed) for seed in given.seeds),
        given.timeout_s and float(given.timeout_s),
    )


def load_stored_spec(path: Path, format: Format) -> Spec:
    """Read a bundle's spec as it was audited, reading no other file and making no rewrite.

    Paths are not resolved, so each `location` is the name as it was written. Raises `InputError`.
    """
    return read_spec(read_yaml(path, stored=True), format)
