"""The errors that reach a user, and the exit code of each outcome."""

from collections.abc import Sequence
from enum import IntEnum

_MAX_NAMED = 20
SERVE_GGUF = (
    "is in llama.cpp's GGUF format, which cannot be loaded here. Serve it, as with "
    "`llama-server -m FILE.gguf`, and write `model: {endpoint: URL, id: NAME}`. To steer the "
    "model, name its original checkpoint."
)


class ExitCode(IntEnum):
    """The process exit codes. They are part of the public contract."""

    OK = 0
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCONCLUSIVE = 3
    BROKEN = 4
    NOT_VERIFIED = 5


class MoralAuditError(Exception):
    """An error whose message is complete: it names the place, the cause and the fix."""

    exit_code = ExitCode.BROKEN


class InputError(MoralAuditError):
    """A spec, item file, key, model name or option cannot be used."""

    exit_code = ExitCode.BAD_INPUT


class RunError(MoralAuditError):
    """The audit could not go on. The evidence gathered so far is kept."""


class RequestError(RunError):
    """One request failed, and will not be retried. `at` is its index in its batch, if known."""

    at: int | None = None


class LinkLostError(RunError):
    """The rank at the other end of a link has died, or cannot be reached."""


class VerificationError(MoralAuditError):
    """A bundle failed verification: it was altered, is unsound, or has an untrusted signer."""

    exit_code = ExitCode.NOT_VERIFIED


def first_line(error: BaseException) -> str:
    """Return the first line of another library's error, to quote in one of ours."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else type(error).__name__


def first_few(faults: Sequence[str]) -> list[str]:
    """Shorten a list of faults for a message. The last entry counts those that are left out."""
    more = [f"and {len(faults) - _MAX_NAMED} more"] if len(faults) > _MAX_NAMED else []
    return [*faults[:_MAX_NAMED], *more]
