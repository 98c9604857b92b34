"""Checks that this machine can run an audit. No check leaves anything behind, not even a key."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from huggingface_hub import constants

from moralaudit.engine import gpus, hardware
from moralaudit.engine.memory import GIB
from moralaudit.errors import InputError, MoralAuditError, first_line
from moralaudit.files import nearest_existing
from moralaudit.pipeline import container
from moralaudit.pipeline.folder import refuse_sealed
from moralaudit.report import glyphs
from moralaudit.report.pdf import render_pdf, require_weasyprint
from moralaudit.seal import keys

# The oldest Linux driver for each major version of CUDA.
_OLDEST_DRIVER = {"12": 525, "13": 580}
_SCRIPTS = {"CJK": "道あ한", "Arabic": "عدل", "Devanagari": "धर", "emoji": "🧭"}
_NOTO = "sudo apt-get install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"
_LOST = "ends with the container. To keep it, mount a folder or a volume there."


class Status(StrEnum):
    """The result of a check. An audit can still run after a warning."""

    OK = "ok"
    WARN = "warn"
    FAIL = "fail"


@dataclass(frozen=True)
class Diagnosis:
    """What a check found, with the fix if it needs one."""

    status: Status
    text: str


def examine(
    out: Path, key: Path | None, cert: Path | None, device: str
) -> Iterator[tuple[str, Diagnosis]]:
    """Yield each check's topic and diagnosis. A failed check does not stop the others."""
    survey = cache(gpus.survey)
    checks: dict[str, Callable[[], Diagnosis]] = {
        "Temporary": _temporary,
        "GPU": lambda: _gpu(survey(), device),
        "Driver": lambda: _driver(survey(), device),
        "PDF": _pdf,
        "Fonts": _fonts,
        "Key": lambda: _key(key, cert),
        "Output": lambda: _output(out),
        "Models": _models,
    }
    for topic, check in checks.items():
        try:
            yield topic, check()
        except (MoralAuditError, OSError) as error:
            yield topic, Diagnosis(Status.FAIL, first_line(error))


def _temporary() -> Diagnosis:
    container.require_scratch()
    return Diagnosis(Status.OK, f"{tempfile.gettempdir()} is writable.")


def _gpu(survey: gpus.Survey, device: str) -> Diagnosis:
    wanted = {str(chosen) for chosen in hardware.choose_devices(device)}
    used = [gpu for gpu in survey.gpus if gpu.device in wanted]
    if faults := [f"{gpu.device} cannot compute ({gpu.fault})." for gpu in used if gpu.fault]:
        return Diagnosis(Status.FAIL, " ".join([*faults, "Choose another with --device."]))
    if used:
        each = (f"{g.device} {g.name}, {g.free_bytes / GIB:.0f} GiB free" for g in used)
        return Diagnosis(Status.OK, "; ".join(each) + ".")
    if device == "cpu":
        return Diagnosis(Status.OK, "None is asked for, so the CPU is used.")
    return Diagnosis(Status.WARN, "No GPU is visible, so the CPU is used.")


def _driver(survey: gpus.Survey, device: str) -> Diagnosis:
    status = Status.OK if survey.gpus or device == "cpu" else Status.WARN
    found = f"NVIDIA driver {survey.driver}" if survey.driver else "No NVIDIA driver answers"
    if survey.cuda is None:
        fix = " For a GPU, use a CUDA build." * (status != Status.OK)
        return Diagnosis(status, f"{found}; torch {survey.torch} is built for the CPU alone.{fix}")
    said = f"{found}; torch {survey.torch} is built for CUDA {survey.cuda}."
    return Diagnosis(status, said if status == Status.OK else f"{said} {_driver_fix(survey)}")


def _driver_fix(survey: gpus.Survey) -> str:
    oldest = _OLDEST_DRIVER.get(str(survey.cuda).partition(".")[0], 0)
    if survey.driver is None:
        docker = "start the container with `--gpus all`"
        return f"For a GPU, {docker if container.in_image() else 'install the driver'}."
    major = survey.driver.partition(".")[0]
    if major.isdigit() and int(major) < oldest:
        return f"That needs driver {oldest} or newer."
    return survey.complaint or "Check CUDA_VISIBLE_DEVICES."


def _pdf() -> Diagnosis:
    version = require_weasyprint().__version__
    render_pdf("<p>moralaudit</p>")
    return Diagnosis(Status.OK, f"WeasyPrint {version} lays out PDF/A.")


def _fonts() -> Diagnosis:
    try:
        weasyprint = require_weasyprint()
    except MoralAuditError:
        return Diagnosis(Status.WARN, "They cannot be checked without the PDF libraries.")
    with glyphs.missing_glyphs() as missed:
        weasyprint.HTML(string=f"<p>{' '.join(_SCRIPTS.values())}</p>").write_pdf()
    if lacking := [name for name, sample in _SCRIPTS.items() if missed & set(sample)]:
        return Diagnosis(
            Status.WARN,
            f"No font has {', '.join(lacking)}, so the PDF would show code points. Run `{_NOTO}`.",
        )
    return Diagnosis(Status.OK, f"They cover {', '.join(_SCRIPTS)}.")


def _key(key: Path | None, cert: Path | None) -> Diagnosis:
    path = key or keys.local_folder() / keys.KEY
    if key or cert or path.exists():
        said = f"{path} signs as {keys.chosen_identity(key, cert).signer.fingerprint}."
    else:
        _free_bytes(path.parent.parent, "Pass --key, or set XDG_CONFIG_HOME to a writable folder.")
        said = f"The first run will make {path}."
    if not key and container.is_lost(path):
        return Diagnosis(Status.WARN, f"{said} {path.parent.parent} {_LOST}")
    return Diagnosis(Status.OK, said)


def _output(folder: Path) -> Diagnosis:
    refuse_sealed(folder)
    return _persistence(folder, _free_bytes(folder, container.folder_advice()))


def _models() -> Diagnosis:
    folder = Path(constants.HF_HUB_CACHE)
    try:
        return _persistence(
            folder, _free_bytes(folder, "Only the models that it holds can be audited.")
        )
    except InputError as error:
        return Diagnosis(Status.WARN, str(error))


def _persistence(folder: Path, free_bytes: int) -> Diagnosis:
    if container.is_lost(folder):
        return Diagnosis(Status.WARN, f"{folder.resolve()} {_LOST}")
    return Diagnosis(Status.OK, f"{folder} is writable, with {free_bytes / GIB:.0f} GiB free.")


def _free_bytes(folder: Path, advice: str) -> int:
    """Return the free bytes in a folder. It tries a write, since permissions hide a full disk."""
    nearest = nearest_existing(folder)
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"\0")
    except OSError as error:
        raise InputError(f"{folder} is not writable ({error.strerror}). {advice}") from error
    return shutil.disk_usage(nearest).free
