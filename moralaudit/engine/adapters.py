"""Applies a PEFT adapter to a model."""

import warnings
from typing import Any, cast

import torch
from transformers import PreTrainedModel

from moralaudit.engine import hub
from moralaudit.engine.protocol import ADAPTER_FILES
from moralaudit.errors import InputError, first_line

CONFIG = "adapter_config.json"
_BASE = "Check that `model.id` is the model that it was trained on."


def adapt(
    model: PreTrainedModel, location: str, revision: str | None
) -> tuple[PreTrainedModel, dict[str, str]]:
    """Return the model with the adapter applied, and the hashes of the adapter's files."""
    from peft import PeftConfig, PeftModel

    def refuse(problem: str) -> InputError:
        return InputError(f"The adapter {location} {problem}")

    with hub.explained(f"the adapter {location}"), warnings.catch_warnings(action="ignore"):
        folder, commit = hub.locate(location, revision, CONFIG)
        config = PeftConfig.from_pretrained(str(folder))
        if config.is_prompt_learning:
            raise refuse("adds virtual tokens, not weights. Serve it, and audit its `endpoint`.")
        try:
            adapted = PeftModel(model, config)
            # `from_pretrained` would drop this report, so a partly loaded adapter would run.
            report = adapted.load_adapter(location, "default", revision=commit)
            plain = _unwrapped(adapted, config)
        except (RuntimeError, AttributeError) as error:
            raise refuse(f"cannot be put on this model ({first_line(error)}). {_BASE}") from error
    if report.missing_keys:
        raise refuse(
            f"lacks weights that its config names, such as {report.missing_keys[0]}. {_BASE}"
        )
    if report.unexpected_keys:
        raise refuse(
            f"holds {report.unexpected_keys[0]}, which the model has no place for. {_BASE}"
        )
    return plain, hub.hash_files(folder, ADAPTER_FILES)


def _unwrapped(adapted: Any, config: Any) -> PreTrainedModel:
    """Remove PEFT's wrapper, so that the engine can run the model.

    LoRA layers are not merged, since merging in bfloat16 would round small changes away. Any other
    kind of adapter is merged. So is a LoRA on the output head, because the engine reads the head's
    weights directly.
    """
    model = adapted.get_base_model()
    head = model.get_output_embeddings()
    is_plain_lora = config.peft_type == "LORA" and not config.alora_invocation_tokens
    if is_plain_lora and type(head) is torch.nn.Linear:
        return cast(PreTrainedModel, model)
    # A head that shares its weights with the embeddings would be changed along with them.
    own = head.get_base_layer() if hasattr(head, "get_base_layer") else head
    if isinstance(own, torch.nn.Linear):
        own.weight = torch.nn.Parameter(own.weight.detach().clone())
    return cast(PreTrainedModel, adapted.merge_and_unload(safe_merge=True))
