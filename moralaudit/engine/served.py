"""The engine for a model behind a server. A prompt is the request's own fields, as JSON."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from moralaudit.engine.endpoint import Endpoint, RefusedFieldError, ServerError, ServerTimeoutError
from moralaudit.engine.protocol import (
    Chat,
    Completion,
    Generate,
    ModelInfo,
    Rendered,
    Sampling,
)
from moralaudit.engine.server import SAMPLING_FIELDS, Server, own_fields

_GREETING = "Reply with one short word."
_IN_JSON = " Put it in JSON."
"""In its JSON mode, OpenAI refuses a chat that does not contain the word JSON."""
_GREETINGS = 3
"""How many tries a greeting gets on timeouts, since a server may first have to load its model."""
_SEEDS = 2**31


class ServedEngine:
    """Implements `TextEngine`, whose methods are documented there."""

    def __init__(self, server: Server, has_answered: bool) -> None:
        """Send a test greeting in each mode, so that a broken server stops the run at once.

        `has_answered` says whether the server has already answered an item of this run.
        """
        self._has_answered = has_answered
        self._server = server
        self._endpoint = Endpoint(server)
        self._cap_field = "max_tokens"
        self._left_out = set(server.omit)
        names = [self._negotiate(reasoning) for reasoning in server.options]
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

    @property
    def not_sent(self) -> tuple[str, ...]:
        return tuple(name for name in SAMPLING_FIELDS if name in self._left_out)

    def render(self, chat: Chat) -> Rendered:
        system = [] if chat.system is None else [{"role": "system", "content": chat.system}]
        messages = [*system, {"role": "user", "content": chat.user}]
        fields = self._server.options[chat.reasoning] | own_fields(chat) | {"messages": messages}
        return Rendered(json.dumps(fields, ensure_ascii=False), chat.system or "", "")

    def write(
        self, requests: Sequence[Generate], sampling: Sampling
    ) -> Iterator[dict[int, Completion]]:
        # Blank replies are held back until the server is seen to work, so that an outage is not
        # recorded as answers.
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

        def take() -> int | None:
            with suppress(IndexError):
                return waiting.popleft()
            return None

        def work() -> None:
            try:
                while (at := take()) is not None:
                    ended.put({at: self._answer_at(at, requests[at], sampling)})
            except Exception as error:  # noqa: BLE001 (raised again below)
                waiting.clear()
                ended.put(error)
            ended.put(None)

        # Daemon threads, unlike an executor's, let Ctrl-C end the run while a server hangs.
        working = min(self._server.concurrency, len(requests))
        for _ in range(working):
            Thread(target=work, daemon=True).start()
        errors = []
        try:
            # After a failure, the requests in flight are still awaited, so their answers are kept.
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

    def _answer_at(self, at: int, request: Generate, sampling: Sampling) -> Completion:
        try:
            return self._answer(request, sampling)
        except ServerError as error:
            error.at = at
            raise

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
        fields = {
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "seed": request.stream % _SEEDS,
            self._cap_field: sampling.max_new_tokens,
        }
        sent = {name: value for name, value in fields.items() if name not in self._left_out}
        return self._endpoint.ask(json.loads(request.prompt) | sent, sampling.timeout_s)

    def _negotiate(self, reasoning: bool) -> str | None:
        """Greet the server, and drop each sampling field that it rejects by name."""
        sampling, given_up = self._server.sampling, list[str]()
        while True:
            try:
                name = self._greet(reasoning, sampling)
                break
            except ServerError as error:
                field = error.fields[0] if isinstance(error, RefusedFieldError) else None
                # Some servers accept only `max_tokens`, and others only its newer name.
                if "max_completion_tokens" in str(error) and self._cap_field == "max_tokens":
                    self._cap_field = "max_completion_tokens"
                # A spec that asks for greedy answers must not silently get sampled ones.
                elif field is None or (field == "temperature" and not sampling.temperature):
                    raise
                else:
                    given_up.append(field)
                    self._left_out.add(field)
        # An error may name more fields than it objects to, so the earlier ones get another try.
        for field in given_up[:-1]:
            self._left_out.remove(field)
            try:
                self._greet(reasoning, sampling)
            except RefusedFieldError:
                self._left_out.add(field)
        return name

    def _greet(self, reasoning: bool, sampling: Sampling) -> str | None:
        words = _GREETING + _IN_JSON * ("response_format" in self._server.options[reasoning])
        request = Generate(self.render(Chat(words, reasoning=reasoning)).text, stream=0)
        for left in reversed(range(_GREETINGS if sampling.timeout_s else 1)):
            try:
                reply, name = self._ask(request, sampling)
                break
            except ServerTimeoutError:
                if not left:
                    raise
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
