"""Writes a first spec and its item files."""

import os
from pathlib import Path

from moralaudit.errors import InputError
from moralaudit.files import BANKS

FILES = ("spec.yaml", "scenarios.csv", "dilemmas.csv")


def write_starter(folder: Path) -> list[Path]:
    """Write all of the files or none, and never over another."""
    paths = [folder / name for name in FILES]
    if there := [str(path) for path in paths if os.path.lexists(path)]:
        raise InputError(
            f"{', '.join(there)}: there already, and `init` overwrites nothing. "
            "Give another folder."
        )
    written = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            with path.open("xb") as file:
                written.append(path)
                file.write((BANKS.parent / f"starter-{path.name}").read_bytes())
    except OSError as error:
        for path in written:
            path.unlink()
        raise InputError(
            f"{folder}: cannot write there ({error.strerror}). Give another folder."
        ) from error
    return paths
