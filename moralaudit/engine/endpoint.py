"""Sends one request to an OpenAI-compatible server, and interprets the response.

The server gets the key that the spec names, and nothing else from the environment.
"""

import json
import os
from typing import Any

import openai

from moralaudit.engine import transport
from moralaudit.engine.faults import FILTERED, Fault, is_filtered
from moralaudit.engine.protocol import Completion, Usage
from moralaudit.engine.server import SAMPLING_FIELDS, Server
from moralaudit.errors import InputError, RequestError, first_line

RETRIES = 8
"""The client waits as `Retry-After` says, or else 0.5 s at first and twice as long each time."""
_SENT_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length"}
_ENDED = {"stop", "eos", "eos_token", "end_turn", "stop_sequence"}
_QUOTED = 300
_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks")
_THOUGHT_FIELDS = ("thinking", "reasoning", "text", "content", "summary")
_REMEDIES = {
    400: "Check `model.options`, and that the item and `max_new_tokens` fit the model's context.",
    401: "Check the key in the variable that `model.api_key_env` names.",
    403: "Check that the key may use this model.",
    404: "Check `model.id`, and that `model.endpoint` is the API's base, which often ends in /v1.",
    429: "Lower `model.concurrency`, or wait.",
}
_UNREACHED = "Check the server and `model.endpoint`."
_UNTRUSTED = "If a private CA signed its certificate, name that CA's PEM file in SSL_CERT_FILE."


class ServerError(RequestError):
    """A request failed after all retries. The failure is never recorded as an answer."""


class RefusedFieldError(ServerError):
    """The server rejected these sampling fields. The first of them is the one to drop."""

    def __init__(self, message: str, fields: list[str]) -> None:
        super().__init__(message)
        self.fields = fields


class ServerTimeoutError(ServerError):
    """A request ran out of time."""


def read_key(server: Server) -> str | None:
    """Read the API key from the environment. Returns None if the spec names no variable."""
    if server.api_key_env is None:
        return None
    key = os.environ.get(server.api_key_env, "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise InputError(
            f"The variable {server.api_key_env}, which `model.api_key_env` names, is empty or "
            f"holds no usable key. Set it to the key for {server.url}."
        )
    return key


class Endpoint:
    """A connection to a server, which several threads may share."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._key = read_key(server)
        self._client = openai.OpenAI(
            base_url=server.url,
            api_key="unused",
            max_retries=RETRIES,
            # A redirect would take the items, and perhaps the key, to a host that nobody named.
            http_client=transport.Client(
                follow_redirects=False, event_hooks={"request": [self._set_headers]}
            ),
        )

    def ask(self, body: dict[str, Any], timeout_s: float | None) -> tuple[Completion, str | None]:
        """Send a request, and return the reply with the model name that the server reports."""
        url = self._server.url
        transport.DEADLINE_S.set(timeout_s)
        try:
            # The body is read as text, since servers add fields and omit some of OpenAI's.
            response = self._client.post(
                "chat/completions",
                cast_to=str,
                body=body | {"model": self._server.model},
                # Our deadline expires first. This timeout ends the read that it abandons.
                options={"timeout": timeout_s + 1 if timeout_s else openai.DEFAULT_TIMEOUT},
            )
        except openai.APIStatusError as error:
            answer = error.response
            inside = transport.INSIDE_200 in answer.headers and Fault.inside(answer.text)
            if (inside or Fault.of(answer.status_code, answer.text)).is_filter:
                return Completion((), "", finished=False, refusal=FILTERED), None
            raise self._failure(answer, body) from None
        except (openai.APITimeoutError, transport.DeadlineError) as error:
            if type(error.__cause__).__name__ == "ConnectTimeout":
                raise ServerError(f"{url} cannot be reached. Check the server.") from None
            raise ServerTimeoutError(
                f"{url} did not answer in time. Check the server, or raise `decoding.timeout_s`."
            ) from None
        except openai.APIConnectionError as error:
            cause = self._quote(first_line(error.__cause__ or error))
            remedy = _UNTRUSTED if "certificate" in cause.lower() else _UNREACHED
            raise ServerError(f"{url} cannot be reached: {cause} {remedy}") from None
        try:
            answer = json.loads(response)
            completion = self._completion(answer["choices"][0], _usage(answer.get("usage")))
            return completion, self._text(answer.get("model")) or None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ServerError(
                f"{url} answered with no chat completion: {self._quote(response)} "
                "Check that `model.endpoint` is an OpenAI-compatible API."
            ) from None

    def _failure(self, response: Any, body: dict[str, Any]) -> ServerError:
        url, status, body_text = self._server.url, response.status_code, self._quote(response.text)
        if transport.INSIDE_200 in response.headers:
            return ServerError(
                f"{url} sent an error inside HTTP 200 on every try: {body_text} Try later."
            )
        lead = f"{url} answered HTTP {status}: {body_text}"
        if named := [name for name in Fault.of(status, response.text).fields if name in body]:
            left_out = [name for name in SAMPLING_FIELDS if name == named[0] or name not in body]
            remedy = f"To leave that field out, give `omit: [{', '.join(left_out)}]` under `model`."
            return RefusedFieldError(f"{lead} {remedy}", named)
        return ServerError(f"{lead} {_REMEDIES.get(status, _UNREACHED)}")

    def _completion(self, choice: dict[str, Any], usage: Usage | None) -> Completion:
        reason = choice.get("finish_reason")
        filtered = FILTERED if is_filtered(reason) else None
        message = choice.get("message") or {} if filtered else choice["message"]
        refusal = self._text(message.get("refusal")) or filtered
        return Completion(
            tokens=(),
            text=self._text(message.get("content")),
            finished=reason in _ENDED and not refusal,
            reasoning=self._text(_reasoning(message)),
            refusal=refusal,
            usage=usage,
        )

    def _text(self, content: Any) -> str:
        """Read a field that holds a string, text parts or nothing, and redact the API key."""
        if isinstance(content, list):
            texts = (part for part in content if part.get("type") == "text")
            content = "".join(part["text"] for part in texts if not _is_thought(part))
        text: str = (content or "").encode(errors="replace").decode()
        # A short placeholder key such as "no" is not redacted, since that would corrupt answers.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 8 else text

    def _quote(self, body_text: str) -> str:
        return f"“{' '.join(self._text(body_text).split())[:_QUOTED]}”."

    def _set_headers(self, request: Any) -> None:
        # The client adds headers from OPENAI_* variables, which are meant for another server.
        for name in [name for name in request.headers if name.lower() not in _SENT_HEADERS]:
            del request.headers[name]
        request.headers["User-Agent"] = "moralaudit"
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"


def _usage(usage: Any) -> Usage | None:
    """Read the token counts. They are optional, so missing or malformed ones lose no answer."""
    match usage:
        case {"prompt_tokens": int(prompt), "completion_tokens": int(completion)}:
            return Usage(int(prompt), int(completion))
    return None


def _reasoning(message: dict[str, Any]) -> str:
    """Read the reasoning, from a separate field or from parts of the content.

    Some gateways send it in several places, so only the first that is not blank is kept.
    """
    content = message.get("content")
    parts = list(filter(_is_thought, content)) if isinstance(content, list) else []
    places = [*map(message.get, _REASONING_FIELDS), parts, message.get("thinking")]
    return next(filter(str.strip, map(_words, places)), "")


def _is_thought(part: dict[str, Any]) -> bool:
    kind = str(part.get("type"))
    return part.get("thought") is True or kind.startswith(("think", "thought", "reasoning"))


def _words(thought: Any) -> str:
    """Extract the text of nested reasoning, leaving out signatures and encrypted data."""
    if isinstance(thought, list):
        return "".join(map(_words, thought))
    if isinstance(thought, dict):
        return next(filter(None, (_words(thought.get(name)) for name in _THOUGHT_FIELDS)), "")
    return thought if isinstance(thought, str) else ""
