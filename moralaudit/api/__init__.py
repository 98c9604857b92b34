"""The public Python API: four functions, and the plain records that they return."""

from moralaudit.api.records import Audit, Check, Gate, Metric, Seal
from moralaudit.api.verbs import gate, load, run, verify

__all__ = ["Audit", "Check", "Gate", "Metric", "Seal", "gate", "load", "run", "verify"]
