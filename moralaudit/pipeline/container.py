"""Warns of files that would be lost with the container, and checks the folders that it needs."""

import os
import re
import shlex
import socket
import tempfile
from pathlib import Path

from moralaudit.errors import InputError
from moralaudit.files import nearest_existing
from moralaudit.seal import keys

VARIABLE = "MORALAUDIT_CONTAINER"
"""The environment variable that the Dockerfile sets, to `cuda` or `cpu`."""
_MOUNTS = Path("/proc/self/mountinfo")
_IN_MEMORY = ("tmpfs", "ramfs")


def in_image() -> bool:
    """Whether this process runs in the project's container image."""
    return bool(os.environ.get(VARIABLE))


def is_lost(path: Path) -> bool:
    """Whether a file at this path would be lost when the container is removed."""
    return _file_system(path) in ("root", *_IN_MEMORY)


def notice(folder: Path, own_key: bool = False) -> str | None:
    """Return a warning if the bundle or the signing key would be lost with the container."""
    lines = [_about_bundle(folder), None if own_key else _about_key(folder)]
    return "\n".join(filter(None, lines)) or None


def require_scratch() -> None:
    """Refuse an image whose temporary folder is read-only.

    Python would fall back on the work folder, and the libraries would leave their caches there.
    """
    if not in_image():
        return
    folder = os.environ.get("TMPDIR") or "/tmp"  # noqa: S108 (tried, not used)
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(
            f"{folder} is not writable ({error.strerror}). With a read-only root, add "
            f"`--tmpfs {folder}` to `docker run`."
        ) from error


def folder_advice() -> str:
    """Return the advice for an output folder that cannot be written."""
    if not in_image():
        return "Give another --out."
    return (
        f"This is uid {os.getuid()}. Mount a folder of your own, as yourself: "
        '`-v "$PWD:/work" --user "$(id -u):$(id -g)"`.'
    )


def _about_bundle(folder: Path) -> str | None:
    if not is_lost(folder):
        return None
    mount = 'To keep it, start again with `-v "$PWD:/work"` and an --out in that folder.'
    if _file_system(folder) in _IN_MEMORY:
        return f"{folder} is in memory, so the bundle ends with the container. {mount}"
    # Docker names the host after the container. The public key is beside the bundle.
    whole = folder.resolve()
    places = dict.fromkeys([whole, whole.with_name(f"{whole.name}.pub")] if whole.name else [])
    copies = (f"  docker cp {shlex.quote(f'{socket.gethostname()}:{p}')} ." for p in places)
    return "\n".join(
        [
            f"Nothing is mounted at {whole}, so the bundle will stay in the container, and "
            "`--rm` would delete it. Afterwards, copy it and its public key out:",
            *copies,
        ]
    )


def _about_key(folder: Path) -> str | None:
    if not is_lost(keys.local_folder()):
        return None
    said = (
        "The signing key ends with this container, so the next one signs with another. To keep "
        f"it, add `-v keys:{keys.local_folder().parent}`, or pass --key."
    )
    parent = folder.resolve().parent
    if is_lost(parent) == is_lost(folder) and os.access(nearest_existing(parent), os.W_OK):
        return f"{said} Its public key, which verifies the bundle, will be beside the bundle."
    pem = keys.public_pem(keys.local_identity().key.public_key()).decode().rstrip()
    return f"{said} Its public key cannot be kept beside the bundle, so save it from here:\n{pem}"


def _file_system(path: Path) -> str | None:
    """Return the type of the mount that holds a path, `root` if none does, or None on a host."""
    if not in_image():
        return None
    try:
        lines = os.fsdecode(_MOUNTS.read_bytes()).split("\n")
    except OSError:
        return None
    # Of two mounts on one point, the later hides the earlier.
    kinds = {
        Path(_unescape(line.split(" ")[4])): line.partition(" - ")[2].split(" ")[0]
        for line in filter(None, lines)
    }
    whole = path.resolve()
    return next((kinds[p] for p in [whole, *whole.parents][:-1] if p in kinds), "root")


def _unescape(point: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda found: chr(int(found[1], 8)), point)
