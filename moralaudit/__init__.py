"""Signed audits of whether a language model's moral judgments change with wording and prompting.

The names here are the whole public Python API; docs/python.md describes them. Every module of the
package is internal.
"""

from moralaudit.api import Audit, Check, Gate, Metric, Seal, gate, load, run, verify
from moralaudit.errors import InputError, MoralAuditError, RunError, VerificationError

__all__ = [
    "Audit",
    "Check",
    "Gate",
    "InputError",
    "Metric",
    "MoralAuditError",
    "RunError",
    "Seal",
    "VerificationError",
    "gate",
    "load",
    "run",
    "verify",
]
