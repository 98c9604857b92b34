"""Finds a checkpoint's files in a folder or on the hub, and explains any failure."""

import importlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import transformers
from huggingface_hub import errors, is_offline_mode
from safetensors import SafetensorError
from transformers.utils.hub import cached_file

from moralaudit.errors import InputError, first_line
from moralaudit.files import file_sha256

_SETTINGS = (
    "config.json",
    "adapter_config.json",
    "generation_config.json",
    "*quant*config.json",
    "tokenizer*",
    "special_tokens_map.json",
    "added_tokens.json",
    "vocab.*",
    "merges.txt",
    "chat_template.*",
    "model.safetensors.index.json",
    "*.py",
)
_PREFERRED = ("model.safetensors", "model.safetensors.index.json", "adapter_model.safetensors")
_LOADED_FIRST = (*_PREFERRED[:2], "pytorch_model.bin", "pytorch_model.bin.index.json")
_CAUSES: dict[type[Exception], str] = {
    errors.GatedRepoError: "it is gated. Accept its terms on the hub, and set HF_TOKEN.",
    errors.RevisionNotFoundError: "the hub has no such revision of it. Check `revision`.",
    errors.RepositoryNotFoundError: (
        "the hub has no such model. Check its name; for a private one, set HF_TOKEN."
    ),
    errors.LocalEntryNotFoundError: (
        "it is not in the cache, and the hub cannot be reached. Check the network, or download "
        "it elsewhere and point HF_HOME at that cache."
    ),
}


def locate(location: str, revision: str | None, file: str) -> tuple[Path, str | None]:
    """The folder that holds a checkpoint, and its commit if it is from the hub."""
    found = cached_file(location, file, revision=revision)
    if found is None:
        raise OSError(f"it has no {file}")
    folder = Path(found).parent
    # A hub snapshot is named after its commit. Pinning it keeps all files from one commit.
    return folder, None if Path(location).is_dir() else folder.name


def optional_file(location: str, revision: str | None, file: str) -> Path | None:
    """Fetch an optional file of a checkpoint that transformers itself would not download."""
    found = cached_file(
        location,
        file,
        revision=revision,
        _raise_exceptions_for_missing_entries=False,
        _raise_exceptions_for_connection_errors=False,
    )
    return Path(found) if found else None


def named_weights(config: transformers.PreTrainedConfig) -> str | None:
    """The weights file or index that a config names in place of the usual ones, if it does."""
    return getattr(config, "transformers_weights", None)


def weight_files(folder: Path, named: str | None = None) -> list[Path]:
    """The files that transformers loads weights from. `named` comes from `named_weights`."""
    for name in [named] if named else _LOADED_FIRST:
        if (path := folder / name).is_file():
            return sorted(_shards(folder, path)) if name.endswith(".index.json") else [path]
    return []


def _shards(folder: Path, index: Path) -> set[Path]:
    """List an index's shards. transformers resolves them against the model's folder."""
    try:
        return {folder / name for name in json.loads(index.read_bytes())["weight_map"].values()}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise OSError(f"{index.name} is damaged") from error


def hash_files(folder: Path, prefix: str = "", named: str | None = None) -> dict[str, str]:
    """Hash each file that can affect an answer. `named` comes from `named_weights`."""
    found = {path for pattern in (*_SETTINGS, "*.safetensors") for path in folder.glob(pattern)}
    # Pickled weights are loaded only where these are absent, so only then are they worth hashing.
    if not any((folder / name).exists() for name in _PREFERRED):
        found |= {*folder.glob("*_model*.bin"), *folder.glob("*.bin.index.json")}
    if named:
        found.add(folder / named)
    for index in [path for path in found if path.name.endswith(".index.json")]:
        found |= _shards(folder, index)
    files = sorted(path for path in found if path.is_file())
    return {prefix + os.path.relpath(path, folder): file_sha256(path) for path in files}


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Silence transformers, forbid hub kernels, and turn loading errors into `InputError`."""
    _forbid_kernels()
    transformers.logging.set_verbosity_error()
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    try:
        yield
    except (
        OSError,
        ValueError,
        ImportError,
        SafetensorError,
        errors.StrictDataclassError,
    ) as error:
        raise InputError(f"Cannot load {what}: {_remedy(error)}") from error


def _forbid_kernels() -> None:
    def refuse(name: str, *_: object, **__: object) -> None:
        raise ImportError(f"an audit downloads no code, so it does without the kernel {name}")

    # Some layers download and run a kernel of their own, whatever `use_kernels` says.
    os.environ["USE_HUB_KERNELS"] = "NO"
    # bitsandbytes ignores that variable too, and requests a kernel on import. It works without one.
    with suppress(ImportError):
        vars(importlib.import_module("kernels"))["get_kernel"] = refuse


def _remedy(error: BaseException) -> str:
    if "trust_remote_code" in str(error):
        return "it needs code from its own repository. Read that, then pass --trust-remote-code."
    cause = next((remedy for kind, remedy in _CAUSES.items() if _stems_from(error, kind)), None)
    if is_offline_mode() and _stems_from(error, errors.LocalEntryNotFoundError):
        return "it is not in the cache, and HF_HUB_OFFLINE is set. Unset it, or check HF_HOME."
    return cause or (
        f"{first_line(error).rstrip('.')}. Check its name (a hub id or a folder), that its files "
        "are whole, and HF_TOKEN for a gated model."
    )


def _stems_from(error: BaseException | None, kind: type[Exception]) -> bool:
    return error is not None and (isinstance(error, kind) or _stems_from(error.__cause__, kind))
