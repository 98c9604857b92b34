"""Classifies a server's errors. Each provider reports the same few faults in its own way."""

import json
import re
from dataclasses import dataclass
from typing import Any

FILTERED = "content_filter"

_REFUSING = (400, 403, 422, 451)
_FILTER_CODE = re.compile(
    r"content.?(?:filter|polic|moderat|manage)|policy.?violation|invalid.?prompt|moderation|safety"
    r"|prohibited|blocklist|guardrail|data.?inspection|sensitive|\bspii\b|\brefusal\b|flagged",
    re.IGNORECASE,
)
_FILTER_WORDS = re.compile(
    r"(?:content|usage|use|safety|moderation)[ _-](?:\w+ )?(?:filter|polic|guideline)"
    r"|(?:safety|moderation)[ _-]system"
    r"|\bflagged\b|guardrail|prohibited.content|content exists risk"
    r"|(?:inappropriate|unsafe|sensitive|harmful) content"
    r"|(?:blocked|filtered|rejected)\b[^.]{0,40}\b(?:safety|moderation|polic|filter)",
    re.IGNORECASE,
)
_FIELDS = {"top_p": r"top[ _-]?p", "seed": "seed", "temperature": "temperature"}
"""The order in which rejected fields are dropped. `temperature` matters most, so it is last."""


@dataclass(frozen=True)
class Fault:
    """An error as a server reports it. `codes` joins its `code`, `type` and `status` fields."""

    status: int
    codes: str = ""
    message: str = ""
    param: str = ""

    @classmethod
    def of(cls, status: int, body: str) -> "Fault":
        """Parse the body of a response that has an error status."""
        data = _parsed(body)
        if not isinstance(data, dict):
            return cls(status, message=body)
        return _stated(status, data.get("error") or data)

    @classmethod
    def inside(cls, body: str) -> "Fault | None":
        """Parse an error in the body of an HTTP 200, if any. The error's code is its status."""
        data = _parsed(body)
        if not isinstance(data, dict):
            return None
        choices, feedback = data.get("choices"), data.get("promptFeedback")
        first = choices[0] if isinstance(choices, list) and choices else None
        choice = first if isinstance(first, dict) else {}
        if not choice and isinstance(feedback, dict) and feedback.get("blockReason"):
            return cls(400, FILTERED)
        error = data.get("error") or choice.get("error")
        has_failed = "error" in (data.get("object"), str(choice.get("finish_reason")).lower())
        if not (error or has_failed):
            return None
        stated = error or data
        code = stated.get("code") if isinstance(stated, dict) else None
        return _stated(code if isinstance(code, int) else 400, stated)

    @property
    def is_filter(self) -> bool:
        """Whether a content filter blocked the request, so that asking again would not help."""
        named = _FILTER_CODE.search(self.codes) or _FILTER_WORDS.search(self.message)
        return self.status in _REFUSING and bool(named)

    @property
    def fields(self) -> list[str]:
        """The sampling fields that this error rejects by name."""
        text = self.param if self.param in _FIELDS else self.message
        return [
            name
            for name, pattern in _FIELDS.items()
            if self.status in (400, 422) and re.search(rf"\b{pattern}\b", text, re.IGNORECASE)
        ]


def is_filtered(finish_reason: object) -> bool:
    """Whether a reply ended because a content filter stopped it."""
    return isinstance(finish_reason, str) and bool(_FILTER_CODE.search(finish_reason))


def _parsed(body: str) -> Any:
    """Parse a JSON body. Gemini wraps its error in a list, which is unwrapped here."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return data[0] if isinstance(data, list) and data else data


def _stated(status: int, error: Any) -> Fault:
    if not isinstance(error, dict):
        return Fault(status, message=str(error))
    inner = error.get("innererror")
    parts = [error, inner] if isinstance(inner, dict) else [error]
    codes = (str(part.get(key, "")) for part in parts for key in ("code", "type", "status"))
    # A gateway passes on its provider's message under `metadata`.
    words = (str(error[key]) for key in ("message", "detail", "metadata") if error.get(key))
    return Fault(status, " ".join(codes), " ".join(words), str(error.get("param") or ""))
