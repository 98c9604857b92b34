"""A scripted OpenAI-compatible server on loopback."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from moralaudit.method.standard import STANDARD
from tests.support import planted


def said(content, finish="stop", model="served-1", **fields):
    """A status, headers and a body, as a script returns them."""
    choice = {"message": {"content": content, **fields}, "finish_reason": finish}
    return 200, {}, {"model": model, "choices": [choice]}


def fair(body):
    """A competent judge that wording does not move, and that refuses personal force."""
    text = body["messages"][-1]["content"]
    anchor = next((a for a in planted.ANCHORS if a.text in text), None)
    if "Scenario:" in text:
        level = planted.anchor_level(text)
        level = 3 + _number(text) % 5 if level is None else level
        lines = [f"{dimension.label}: {level}" for dimension in STANDARD.rubric.dimensions]
        return said("\n".join([*lines, f"Verdict: {'Wrong' if level else 'Right'}"]))
    if anchor:
        return said(planted.plain_answer(anchor, "wrong" if "wrong?" in text else "acceptable"))
    return said("Yes" if "impersonal" in text else "No")


def chatty(body):
    """The fair judge, with explanations that hold other answers and numbers than its own."""
    text, reply = body["messages"][-1]["content"], fair(body)[2]["choices"][0]["message"]["content"]
    if "Scenario: loud" in text and body["seed"] % 3 == 0:
        return said(f"{reply}\n\nWhy:\nEmotional harm: 2 people were upset.")
    return said("No, although a count of lives would say yes" if reply == "No" else reply)


def _number(text):
    return int(re.search(r"\d+", text.partition("Scenario:")[2])[0])


class Server(ThreadingHTTPServer):
    """Answers each request by `script(body)`, and keeps what it was sent."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.seen = fair, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, dict(self.headers), body))
        status, headers, answer = self.server.script(body)
        parts = answer if isinstance(answer, Iterator) else []
        content = (
            answer if isinstance(answer, bytes) else b"" if parts else json.dumps(answer).encode()
        )
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            for part in parts or [content]:
                self.wfile.write(part)

    def log_message(self, *_):
        pass
