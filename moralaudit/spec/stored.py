"""Reads the resolved spec that a bundle holds, on any machine and in any later version."""

from pathlib import Path

from moralaudit.spec.load import read_spec
from moralaudit.spec.records import Spec
from moralaudit.spec.yamlfile import read_yaml


def load_stored_spec(path: Path) -> Spec:
    """The spec as it was audited. No other file is looked at, and no rewrite is made again.

    So each `location` is only the name as it was written. Raises `InputError`.
    """
    return read_spec(read_yaml(path, stored=True))
