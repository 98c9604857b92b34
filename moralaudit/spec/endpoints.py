"""Validates a served model's settings. The spec goes into the bundle, so it must hold no secret.

No message here repeats the URL or the value of `api_key_env`, since either might be a secret.
"""

import re
from urllib.parse import urlsplit

from moralaudit.spec.messages import refuse
from moralaudit.spec.spec import Model
from moralaudit.spec.yamlfile import Document, Keys
from moralaudit.vocabulary import TUNED_COT

SERVED_KEYS = ("api_key_env", "concurrency", "omit")
LOCAL_KEYS = (
    "revision",
    "reasoning_revision",
    "dtype",
    "adapter",
    "adapter_revision",
    "chat_template",
    "chat_template_file",
)
SERVED_STEERING_KEYS = ("dilemmas", "alphas", "controls", "contrast", "by")
OMISSIBLE = ("temperature", "top_p", "seed")
_RESERVED_FIELDS = (
    "model",
    "messages",
    "stream",
    "n",
    "seed",
    "temperature",
    "top_p",
    "max_tokens",
    "max_completion_tokens",
)
_KEY_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*_API_KEY")


def check_served(document: Document, keys: Keys, model: Model, regimes: tuple[str, ...]) -> None:
    """Refuse a served model whose settings would break its requests or expose a secret."""
    if problem := _url_problem(model.endpoint or ""):
        raise refuse(document.place(*keys, "endpoint"), problem)
    if model.api_key_env and not _KEY_VARIABLE.fullmatch(model.api_key_env):
        raise refuse(
            document.place(*keys, "api_key_env"),
            "`api_key_env` must name an environment variable, and the name must end in "
            "`_API_KEY`, so that a spec cannot send out other secrets. Never write the key itself.",
        )
    for key, options in {
        "options": model.options,
        "reasoning_options": model.reasoning_options,
    }.items():
        if taken := [name for name in options or () if name in _RESERVED_FIELDS]:
            raise refuse(
                document.place(*keys, key, taken[0]),
                f"`{key}` cannot set `{taken[0]}`, which the audit sets in every request. Remove "
                "it; sampling settings go under `decoding`, and `omit` leaves one out.",
            )
    if TUNED_COT in regimes and not model.reasoning_id and model.reasoning_options is None:
        raise refuse(
            document.place(*keys),
            f"`{TUNED_COT}` on an endpoint needs a way to turn reasoning on. Give `reasoning_id`, "
            "or `reasoning_options` such as `{reasoning_effort: high}`.",
        )


def _url_problem(url: str) -> str | None:
    if any(mark in url for mark in "@?#"):
        return (
            "`endpoint` holds credentials, a query or a fragment, and the spec goes into the "
            "bundle. Remove them, and name the key's variable in `api_key_env`."
        )
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if valid and url.isprintable() and " " not in url:
        return None
    return "`endpoint` must be an http or https URL, such as `http://localhost:8000/v1`."
