"""Patches a model for one forward pass only, so that the unpatched model stays a reference."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

Replacement = tuple[object, str, object]
"""An object or a module, the name of an attribute, and the attribute's temporary value."""

_UNSET = object()


@contextmanager
def replaced(replacements: Sequence[Replacement]) -> Iterator[None]:
    """Set these attributes inside the `with` block, and restore them afterwards."""
    before = [vars(owner).get(name, _UNSET) for owner, name, _ in replacements]
    try:
        for owner, name, value in replacements:
            vars(owner)[name] = value
        yield
    finally:
        for (owner, name, _), value in zip(replacements, before, strict=True):
            if value is _UNSET:
                vars(owner).pop(name, None)
            else:
                vars(owner)[name] = value
