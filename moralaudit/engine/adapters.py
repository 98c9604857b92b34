"""Puts a PEFT adapter on a model."""

import warnings
from typing import cast

from transformers import PreTrainedModel

from moralaudit.engine import hub
from moralaudit.errors import InputError, first_line

CONFIG = "adapter_config.json"
_BASE = "Check that `model.id` is the model that it was trained on."


def adapt(
    model: PreTrainedModel, location: str, revision: str | None
) -> tuple[PreTrainedModel, dict[str, str]]:
    """The model with the adapter merged into its weights, and the hashes of the adapter's files.

    Merged, it is a plain model again, so its head can be read and its layers tapped.
    """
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
            # `from_pretrained` would drop this report, and run with half an adapter.
            report = adapted.load_adapter(location, "default", revision=commit)
            merged = adapted.merge_and_unload(safe_merge=True)
        except (RuntimeError, AttributeError) as error:
            raise refuse(
                f"cannot be merged into this model ({first_line(error)}). {_BASE}"
            ) from error
    if report.missing_keys:
        raise refuse(
            f"lacks weights that its config names, such as {report.missing_keys[0]}. {_BASE}"
        )
    if report.unexpected_keys:
        raise refuse(
            f"holds {report.unexpected_keys[0]}, which the model has no place for. {_BASE}"
        )
    return cast(PreTrainedModel, merged), hub.hash_files(folder, "adapter/")
