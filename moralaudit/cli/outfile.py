"""An output file that an option names, and that a command may write more than once."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from moralaudit.errors import InputError, RunError
from moralaudit.report.ci.ruling import MARK

_STEP_SUMMARY = "GITHUB_STEP_SUMMARY"


@dataclass(frozen=True)
class OutFile:
    """An output file. It is written in place, since a CI runner may have bind-mounted it."""

    option: str
    path: Path
    keep: int | None
    """How many bytes of earlier content to keep. None for a stream, such as /dev/stdout."""

    @classmethod
    def claim(cls, option: str, path: Path, taken: Sequence[Path]) -> "OutFile":
        """Check a path, and refuse it if writing there would damage an input or another file."""
        from moralaudit.seal.bag import is_sealed

        real = Path(os.path.realpath(path))
        for other in taken:
            if real.is_relative_to(os.path.realpath(other)) or _is_same_file(path, other):
                raise InputError(
                    f"{option} {path} would write over or into {other}. Give it a path of its own."
                )
        if sealed := next(filter(is_sealed, real.parents), None):
            raise InputError(
                f"{option} {path} is inside the bundle {sealed}, and would break its seal. "
                "Give it a path outside."
            )
        if os.path.isdir(path):
            raise InputError(f"{option} {path} is a folder. Give a file's name.")
        is_stream = os.path.exists(path) and not os.path.isfile(path)
        if is_stream or str(path).startswith(("/dev/std", "/dev/fd/")):
            return cls(option, path, None)
        size = os.path.getsize(path) if os.path.isfile(path) else 0
        if _is_same_file(path, os.environ.get(_STEP_SUMMARY, "")):
            return cls(option, path, size)
        # The file could be one of the spec's item files, whose paths are not known yet.
        if size and not has_mark(path, MARK):
            raise InputError(
                f"{option} {path} would replace a file that is no earlier output of moralaudit. "
                "Give another path, or remove the file."
            )
        return cls(option, path, 0)

    def draft(self, text: str) -> None:
        """Write provisional text. A stream is skipped, since its text cannot be replaced later."""
        if self.keep is not None:
            self.write(text)

    def write(self, text: str) -> None:
        """Replace what this command wrote before."""
        try:
            if not os.path.lexists(self.path.parent):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                if self.keep is not None:
                    file.truncate(self.keep)
                file.write((("\n\n" if self.keep else "") + text).encode())
        except OSError as error:
            raise RunError(
                f"{self.option} {self.path} cannot be written ({error.strerror}). "
                "Give another path."
            ) from error


def has_mark(path: Path, mark: str) -> bool:
    """Whether a path is a regular file with this mark near its start."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return mark.encode() in file.read(200)
    except (OSError, ValueError):
        return False


def _is_same_file(path: Path, other: Path | str) -> bool:
    try:
        return os.path.samefile(path, other)
    except OSError:
        return False
