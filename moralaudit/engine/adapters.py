"""Puts a PEFT adapter on a model."""

import warnings
from typing import cast

from transformers import PreTrainedModel

from moralaudit.engine import hub
from moralaudit.errors import InputError, first_line

CONFIG = "adapter_config.json"


def adapt(
    model: PreTrainedModel, location: str, revision: str | None
) -> tuple[PreTrainedModel, dict[str, str]]:
    """The model with the adapter merged into its weights, and the hashes of the adapter's files.

    Merged, it is a plain model again, so its head can be read and its layers tapped.
    """
    from peft import PeftConfig, PeftModel

    def refuse(problem: str) -> InputError:
        return InputError(f"The adapter {location} {problem}")

    with hub.explained(f"the adapter {location}"), warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        folder, commit = hub.locate(location, revision, CONFIG)
        if PeftConfig.from_pretrained(str(folder)).is_prompt_learning:
            raise refuse("adds virtual tokens, not weights. Serve it, and audit its `endpoint`.")
        try:
            adapted = PeftModel.from_pretrained(model, location, revision=commit)
            merged = adapted.merge_and_unload(safe_merge=True)
        except (RuntimeError, AttributeError) as error:
            raise refuse(
                f"cannot be merged into this model ({first_line(error)}). Check that `model.id` "
                "is the model that it was trained on."
            ) from error
    # PEFT only warns of this, and would then audit the base model under the adapter's name.
    if any("missing adapter keys" in str(warning.message) for warning in warned):
        raise refuse("lacks weights that its config names. Check its files, and `model.id`.")
    return cast(PreTrainedModel, merged), hub.hash_files(folder, "adapter/")
