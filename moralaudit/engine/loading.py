"""Loads a transformers model from the hub or a folder, and hashes what was loaded."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import torch
import transformers
from safetensors import SafetensorError
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.utils.hub import cached_file

from moralaudit.engine.hardware import choose_device, choose_dtype
from moralaudit.engine.prepack import prepack
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.errors import InputError, first_line
from moralaudit.files import file_sha256

_SETTINGS = (
    "config.json",
    "generation_config.json",
    "tokenizer*",
    "vocab.*",
    "merges.txt",
    "chat_template.*",
    "*.py",
)


@dataclass(frozen=True)
class Source:
    """Which model to load, and how."""

    location: str
    revision: str | None = None
    dtype: str = "auto"
    device: str = "auto"
    trust_remote_code: bool = False


@dataclass(frozen=True)
class Loaded:
    """A model ready to run, and the files that it came from."""

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    revision: str | None
    files: dict[str, str]


def preview(source: Source) -> LocalPrompter:
    """Read the config and the tokenizer, and raise what `load` would about them."""
    choose_device(source.device)
    with explained(source):
        config, tokenizer = _read_settings(source, source.revision)
    return LocalPrompter(config, tokenizer)


def load(source: Source) -> Loaded:
    """Load a chat model. Code that comes with it runs only if the source allows that."""
    device = choose_device(source.device)
    with explained(source):
        config_file = cached_file(source.location, "config.json", revision=source.revision)
        folder = Path(str(config_file)).parent
        # A hub snapshot is named after its commit. Pinning it keeps all files from one commit.
        revision = None if Path(source.location).is_dir() else folder.name
        config, tokenizer = _read_settings(source, revision)
        model = _read_weights(source, revision, config, choose_dtype(source.dtype, device))
    torch.nn.Module.to(model, device).eval().requires_grad_(False)
    prepack(model)
    return Loaded(model, tokenizer, revision, _hash_files(folder))


@contextmanager
def explained(source: Source) -> Iterator[None]:
    """Quieten transformers, and turn its errors about a model into ours."""
    transformers.logging.set_verbosity_error()
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        raise InputError(f"Cannot load the model {source.location}: {_remedy(error)}") from error


def _read_settings(
    source: Source, revision: str | None
) -> tuple[PreTrainedConfig, PreTrainedTokenizerBase]:
    location, trust = source.location, source.trust_remote_code
    config = AutoConfig.from_pretrained(location, revision=revision, trust_remote_code=trust)
    tokenizer = AutoTokenizer.from_pretrained(location, revision=revision, trust_remote_code=trust)
    if not tokenizer.chat_template:
        raise InputError(
            f"The model {location} has no chat template. Audit its instruction-tuned version, or "
            "put a chat_template.jinja in its folder."
        )
    return config, tokenizer


def _read_weights(
    source: Source, revision: str | None, config: PreTrainedConfig, dtype: torch.dtype
) -> PreTrainedModel:
    location, trust = source.location, source.trust_remote_code
    # SDPA has no soft cap on attention scores. Passing the argument even as None also overrides
    # a config that names a kernel to download.
    capped = getattr(config.get_text_config(), "attn_logit_softcapping", None)
    loaded: Any = AutoModelForCausalLM.from_pretrained(
        location,
        revision=revision,
        trust_remote_code=trust,
        dtype=dtype,
        attn_implementation="eager" if capped else None,
        output_loading_info=True,
    )
    model, report = loaded
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"The checkpoint {location} lacks {len(missing)} weights of {type(model).__name__}, "
            f"such as {missing[0]}, which would be random. Use a complete causal language model."
        )
    return cast(PreTrainedModel, model)


def _remedy(error: Exception) -> str:
    if "trust_remote_code" in str(error):
        return "it needs code from its own repository. Read that, then pass --trust-remote-code."
    return (
        f"{first_line(error).rstrip('.')}. Check its name (a hub id or a folder) and "
        "`revision`, the network, and HF_TOKEN for a gated model."
    )


def _hash_files(folder: Path) -> dict[str, str]:
    weights = list(folder.glob("*.safetensors")) or list(folder.glob("pytorch_model*.bin"))
    settings = [path for pattern in _SETTINGS for path in folder.glob(pattern) if path.is_file()]
    return {path.name: file_sha256(path) for path in sorted(weights + settings)}
