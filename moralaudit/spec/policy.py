"""Reads a policy, which holds gates for a finished audit. A whole spec is also a valid policy."""

from dataclasses import dataclass, replace
from pathlib import Path

from moralaudit.errors import InputError
from moralaudit.files import file_sha256
from moralaudit.formats import current_format
from moralaudit.method.constants import Validity
from moralaudit.spec import conformance
from moralaudit.spec.gates import read_gates, read_limits
from moralaudit.spec.messages import refuse
from moralaudit.spec.spec import Spec
from moralaudit.spec.yamlfile import Document, read_yaml

_POLICY_KEYS = ("version", "name", "gates", "validity")
_EXAMPLE = "`gates: [{metric: invariance.rms_drift, max: 3.5}]`"


@dataclass(frozen=True)
class Policy:
    """A policy file that has passed the schema, and the SHA-256 of its bytes."""

    document: Document
    sha256: str

    @property
    def unread(self) -> list[str]:
        """The keys that are ignored, since they cannot change an audit that has already run."""
        return [key for key in self.document.data if key not in _POLICY_KEYS]

    @property
    def validity(self) -> dict[str, float]:
        """The validity limits that the policy sets explicitly."""
        return {name: float(v) for name, v in self.document.data.get("validity", {}).items()}

    def applied_to(self, spec: Spec) -> Spec:
        """The audit's spec, with the policy's gates in place of its own."""
        try:
            gates = read_gates(self.document, spec)
            read_limits(self.document, spec)
        except InputError as error:
            raise InputError(f"{error} (A policy is checked against the bundle's spec.)") from error
        return replace(spec, gates=gates, validity=self._stricter(spec.validity))

    def _stricter(self, audit: Validity) -> Validity:
        """Keep the stricter of each limit, so that no policy can loosen one to get a pass."""
        limits = {
            name: (max if name.startswith("min_") else min)(value, getattr(audit, name))
            for name, value in self.validity.items()
        }
        return replace(audit, **limits)


def read_policy(path: Path) -> Policy:
    """Read a policy, and check all that can be checked without the bundle."""
    if path.exists() and not path.is_file():
        raise refuse(str(path), "is not a plain file. Give the bundle first, then the policy file.")
    document = read_yaml(path)
    if not isinstance(document.data, dict):
        raise refuse(document.place(), f"a policy is a mapping with `gates`, such as {_EXAMPLE}.")
    conformance.check(document, current_format().method)
    if not document.data.get("gates"):
        raise refuse(document.place("gates"), f"the policy has no gate. Add one: {_EXAMPLE}.")
    return Policy(document, file_sha256(path))
