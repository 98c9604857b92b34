"""What the command line checks first when it runs in the container image."""

import os


def require_scratch_in_image() -> None:
    """Call it early, since torch and matplotlib want a temporary folder as they load."""
    if os.environ.get("MORALAUDIT_CONTAINER"):
        from moralaudit.pipeline.container import require_scratch

        require_scratch()
