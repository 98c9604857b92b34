"""The program of a rank that rank 0 started. It prints nothing: rank 0 reports its failure."""

import os
import pickle
import sys
from pathlib import Path

from moralaudit.errors import ExitCode
from moralaudit.pipeline.run import assist
from moralaudit.pipeline.sharing.ranks import Assignment


def main(path: Path) -> None:
    """Carry out the assignment in a file."""
    given: Assignment = pickle.loads(path.read_bytes())  # noqa: S301
    try:
        assist(given.spec, given.seat, given.device, given.trust_remote_code)
    except BaseException:  # noqa: BLE001
        os._exit(ExitCode.BROKEN)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
