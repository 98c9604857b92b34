"""The engine for a model behind a server. A prompt is the request's own fields, as JSON."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from moralaudit.engine.endpoint import Endpoint, ServerError, ServerTimeoutError
from moralaudit.engine.protocol import (
    Chat,
    Completion,
    Generate,
    ModelInfo,
    Rendered,
    Sampling,
    Server,
)

_GREETING = "Reply with one short word."
_SEEDS = 2**31


class ServedEngine:
    """Implements `Writer`, whose methods are documented there."""

    def __init__(self, server: Server, has_answered: bool) -> None:
        """Greets the server in each mode, so that one which cannot answer stops the run at once.

        `has_answered` says whether it has answered an item of this run before.
        """
        self._has_answered = has_answered
        self._server = server
        self._endpoint = Endpoint(server)
        self._cap_field = "max_tokens"
        names = [self._greet(reasoning, server.sampling) for reasoning in server.options]
        self._names = set(names)
        self.info = ModelInfo(
            revision=names[0],
            architecture="served",
            parameters=0,
            layers=0,
            dtype="unknown",
            device=server.url,
            files={},
            template_sha256="",
            template_date="",
            remote_code=False,
            slow_path_reason=None,
        )

    def render(self, chat: Chat) -> Rendered:
        system = [] if chat.system is None else [{"role": "system", "content": chat.system}]
        messages = [*system, {"role": "user", "content": chat.user}]
        fields = self._server.options[chat.reasoning] | {"messages": messages}
        return Rendered(json.dumps(fields, ensure_ascii=False), chat.system or "", "")

    def write(
        self, requests: Sequence[Generate], sampling: Sampling
    ) -> Iterator[dict[int, Completion]]:
        # Blank replies are held back until the server is seen to live: an outage is no answer.
        held: dict[int, Completion] = {}
        for ended in self._answers(requests, sampling):
            held |= ended
            if not all(map(_is_blank, ended.values())):
                self._has_answered = True
                yield held
                held = {}
        if held:
            if not self._has_answered:
                raise self._silent(f"{len(held)} items")
            self._greet(next(iter(self._server.options)), sampling)
            yield held

    def tidy(self) -> None:
        pass

    def _answers(
        self, requests: Sequence[Generate], sampling: Sampling
    ) -> Iterator[dict[int, Completion]]:
        waiting = deque(range(len(requests)))
        ended: SimpleQueue[dict[int, Completion] | Exception | None] = SimpleQueue()

        def work() -> None:
            try:
                with suppress(IndexError):
                    while True:
                        at = waiting.popleft()
                        ended.put({at: self._answer(requests[at], sampling)})
            except Exception as error:  # noqa: BLE001 (raised again below)
                waiting.clear()
                ended.put(error)
            ended.put(None)

        # Daemons, unlike an executor's threads, let Ctrl-C end the run while a server hangs.
        working = min(self._server.concurrency, len(requests))
        for _ in range(working):
            Thread(target=work, daemon=True).start()
        errors = []
        try:
            # After a failure, the answers in flight are still waited for, and so kept.
            while working:
                if isinstance(found := ended.get(), dict):
                    yield found
                elif found is None:
                    working -= 1
                else:
                    errors.append(found)
        finally:
            waiting.clear()
        if errors:
            raise errors[0]

    def _answer(self, request: Generate, sampling: Sampling) -> Completion:
        try:
            completion, name = self._ask(request, sampling)
        except ServerTimeoutError:
            if sampling.timeout_s is None:
                raise
            return Completion((), "", finished=False, timed_out=True)
        if name and name not in self._names:
            raise ServerError(
                f"{self._server.url} now answers as {name}, not as {self.info.revision}. Serve "
                "the same model throughout, or pin its version in `model.id`."
            )
        return completion

    def _ask(self, request: Generate, sampling: Sampling) -> tuple[Completion, str | None]:
        body = json.loads(request.prompt) | {
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "seed": request.stream % _SEEDS,
            self._cap_field: sampling.max_new_tokens,
        }
        return self._endpoint.ask(body, sampling.timeout_s)

    def _greet(self, reasoning: bool, sampling: Sampling) -> str | None:
        request = Generate(self.render(Chat(_GREETING, reasoning=reasoning)).text, stream=0)
        try:
            reply, name = self._ask(request, sampling)
        except ServerError as error:
            # Some servers know only the cap's older name, and some refuse it.
            if "max_completion_tokens" not in str(error):
                raise
            self._cap_field = "max_completion_tokens"
            reply, name = self._ask(request, sampling)
        if _is_blank(reply):
            raise self._silent("a plain greeting")
        return name

    def _silent(self, what: str) -> ServerError:
        return ServerError(
            f"{self._server.url} answered {what} with nothing. Check the server and its content "
            "filter; if the model reasons unseen, raise `decoding.max_new_tokens`."
        )


def _is_blank(reply: Completion) -> bool:
    return not (reply.text + reply.reasoning).strip()
