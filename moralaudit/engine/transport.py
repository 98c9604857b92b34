"""The HTTP client under the OpenAI library, which closes two gaps in that library.

The library's timeout applies to each read, so a server that sends a space every second never
reaches it. And the library retries by HTTP status, so it takes an error inside an HTTP 200 for an
answer.
"""

import time
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import openai

from moralaudit.engine.faults import Fault

DEADLINE_S: ContextVar[float | None] = ContextVar("deadline_s", default=None)
"""The seconds that each try of this thread's request may take, from start to end."""
INSIDE_200 = "x-moralaudit-inside-200"
"""The header that marks a response whose status was changed from 200 here."""

_ENCODING_HEADERS = ("content-encoding", "content-length", "transfer-encoding")


class DeadlineError(Exception):
    """The whole response did not arrive in time. The library does not retry after this."""


class Client(openai.DefaultHttpxClient):
    """An HTTP client that reads each whole response within the deadline."""

    def send(self, request: Any, **options: Any) -> Any:
        """Send a request. An error inside an HTTP 200 is returned with an error status."""
        if (seconds := DEADLINE_S.get()) is None:
            return self._fetch(request, options, float("inf"))
        ended: SimpleQueue[Any] = SimpleQueue()

        def fetch() -> None:
            try:
                ended.put(self._fetch(request, options, time.monotonic() + seconds))
            except Exception as error:  # noqa: BLE001 (raised again below)
                ended.put(error)

        # A read that blocks cannot be interrupted, so another thread makes it.
        Thread(target=fetch, daemon=True).start()
        try:
            found = ended.get(timeout=seconds)
        except Empty:
            raise DeadlineError from None
        if isinstance(found, Exception):
            raise found
        return found

    def _fetch(self, request: Any, options: dict[str, Any], deadline: float) -> Any:
        streamed: dict[str, Any] = {**options, "stream": True}
        response, body = super().send(request, **streamed), bytearray()
        try:
            for chunk in response.iter_bytes():
                if time.monotonic() > deadline:
                    raise DeadlineError
                body += chunk
        finally:
            response.close()
        status = response.status_code
        headers = [
            h for h in response.headers.raw if h[0].decode().lower() not in _ENCODING_HEADERS
        ]
        if response.is_success and (fault := Fault.inside(body.decode(errors="replace"))):
            status = 400 if fault.is_filter else 503
            headers.append((INSIDE_200.encode(), b"1"))
        return type(response)(status, headers=headers, content=bytes(body), request=request)
