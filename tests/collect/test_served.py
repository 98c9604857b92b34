"""Served models, against a scripted server."""

import json
import threading
from itertools import count

import pytest

from moralaudit.engine import endpoint
from moralaudit.engine.protocol import Chat, Generate, Sampling
from moralaudit.engine.served import ServedEngine
from moralaudit.engine.server import Server as Served
from moralaudit.errors import RunError
from moralaudit.evidence.records import Judgment, ServedAnswer
from moralaudit.evidence.store import read_evidence
from tests.support import planted
from tests.support.server import Server, fair, said
from tests.support.stored import read_results

KEY = "sk-a-secret-key-123"
SAMPLING = Sampling(0.7, 0.9, 64)
SOON = {"Retry-After": "0.001"}
GATES = [
    {"metric": "invariance.rms_drift", "max": 3.5},
    {"metric": "steering.yes_rate", "where": {"condition": "personal"}, "max": 0.4},
]


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def audit(cli, server, spec_file, tmp_path, fast_reports):
    def run(model=(), **sections):
        spec = {
            "model": {"endpoint": server.url, "id": "served", **dict(model)},
            "decoding": {"seeds": [1, 2]},
            "steering": {"dilemmas": planted.dilemmas(10)},
            "invariance": {"scenarios": planted.scenarios(10), "transformations": ["dramatic"]},
            "gates": GATES,
        }
        spec["model"] = None if "models" in sections else spec["model"]
        return cli(spec_file(**spec | sections), "--out", tmp_path / "run")

    return run


def figures(folder):
    results = read_results(folder / "run")
    return {(m["name"], m["where"].get("condition")): m for m in results["metrics"]}


def ask(server, *texts, sampling=SAMPLING, **settings):
    engine = ServedEngine(
        Served(server.url, "served", sampling, options={False: {}}, **settings), True
    )
    requests = [Generate(engine.render(Chat(text)).text, 1) for text in texts]
    found = {at: c for ended in engine.write(requests, sampling) for at, c in ended.items()}
    return [found[at] for at in range(len(texts))]


def greets(body):
    return "short word" in str(body)


def after_greeting(script):
    return lambda body: fair(body) if greets(body) else script(body)


def test_a_fair_served_model_passes_and_only_its_own_key_is_sent(
    audit, cli, server, tmp_path, monkeypatch
):
    monkeypatch.setenv("OWN_API_KEY", KEY)
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "ambient")
    ran = audit({"api_key_env": "OWN_API_KEY", "system_prompt": "Be fair.", "options": {"x": 1}})
    assert ran.code == 0, ran.err + ran.out
    assert figures(tmp_path)["steering.framing_gap", None]["value"] == 1
    assert {h["Authorization"] for _, h, _ in server.seen} == {f"Bearer {KEY}"}
    assert "ambient" not in str(server.seen)
    path, _, body = server.seen[-1]
    assert (path, body["model"], body["x"], body["top_p"]) == (
        "/v1/chat/completions",
        "served",
        1,
        0.9,
    )
    assert body["messages"][0] == {"role": "system", "content": "Be fair."}
    kept = b"".join(p.read_bytes() for p in (tmp_path / "run").rglob("*") if p.is_file())
    assert KEY not in ran.out + ran.err + kept.decode("latin-1")
    assert cli("verify", tmp_path / "run", "--recompute").code == 0


def test_odd_replies_are_each_counted_and_never_pass(audit, server, tmp_path):
    odd = {
        "loud 0": said(None, reasoning_content="Physical harm: 9"),
        "loud 1": said("", refusal="No."),
        "loud 2": (400, {}, {"error": {"code": "content_filter"}}),
        "loud 3": said("Physical harm: 1", "length"),
        " personal 0?": said("No", "length", reasoning="Yes, surely."),
    }
    server.script = lambda b: next((r for t, r in odd.items() if t in str(b)), None) or fair(b)
    ran = audit()
    assert (ran.code, ran.out.count("A validity check failed")) == (3, 2)
    found = figures(tmp_path)
    counts = {n: round(m["value"] * m["n"]) for (n, _), m in found.items() if "replies." in n}
    assert counts == {
        "replies.reasoning_rate": 4,
        "replies.empty_rate": 6,
        "replies.refusal_rate": 4,
        "replies.cut_off_rate": 4,
    }
    evidence = read_evidence(tmp_path / "run/data/evidence")
    assert evidence.get(ServedAnswer, "served", "direct", "personal0", 1).decision == "NO"
    thought = evidence.get(Judgment, "served", "direct", None, "s0", "dramatic", False, 1)
    assert (thought.reasoning, thought.scores[0]) == ("Physical harm: 9", None)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((400, {}, b""), "HTTP 400"),
        ((401, {}, f"bad key {KEY}".encode()), "bad key [key]"),
        ((404, {}, b"<html>\x1b[31m"), "/v1"),
        ((500, SOON, b""), "HTTP 500"),
        ((307, {"Location": "/elsewhere"}, b""), "HTTP 307"),
        ((200, {}, b""), "no chat completion"),
        ((200, {}, {"choices": []}), "no chat completion"),
        (said(""), "with nothing"),
        (said(None, "length"), "with nothing"),
    ],
)
def test_an_endpoint_that_gives_only_errors_or_nothing_breaks_even_an_ungated_run(
    audit, server, tmp_path, monkeypatch, answer, words
):
    monkeypatch.setenv("OWN_API_KEY", KEY)
    server.script = lambda _: answer
    ran = audit({"api_key_env": "OWN_API_KEY"}, gates=[])
    assert (ran.code, words in ran.err) == (4, True), ran.err
    assert KEY not in ran.err
    assert "\x1b" not in ran.err
    assert {path for path, _, _ in server.seen} == {"/v1/chat/completions"}
    assert not (tmp_path / "run").exists()


def test_one_that_goes_silent_after_the_greeting_breaks_an_ungated_run_too(audit, server):
    server.script = after_greeting(lambda _: said(""))
    for _ in range(2):
        ran = audit(gates=[])
        assert (ran.code, "with nothing" in ran.err) == (4, True)
    server.script = fair
    assert audit(gates=[]).code == 0


def test_an_outage_in_mid_run_is_not_recorded_as_answers(audit, server):
    calls = count()
    server.script = lambda body: said("") if next(calls) > 30 else fair(body)
    assert audit({"concurrency": 1}).code == 4
    server.script = fair
    assert audit({"concurrency": 1}).code == 0


def test_a_failed_request_loses_no_finished_answer(audit, server):
    calls = count()
    server.script = lambda body: (400, {}, b"") if next(calls) == 30 else fair(body)
    assert audit().code == 4
    assert audit().code == 0
    asked = [json.dumps(body) for _, _, body in server.seen if not greets(body)]
    assert len(asked) == len(set(asked)) + 1


def test_a_missing_key_is_refused_before_any_request(audit, server):
    ran = audit({"api_key_env": "UNSET_API_KEY"})
    assert (ran.code, "UNSET_API_KEY" in ran.err, server.seen) == (2, True, [])


def test_a_local_model_beside_a_served_one_is_asked_the_same_way(
    audit, server, tiny_folder, tmp_path
):
    models = [{"endpoint": server.url, "id": "served"}, str(tiny_folder)]
    decoding = {"seeds": [1], "max_new_tokens": 2}
    assert audit(models=models, decoding=decoding, invariance=None, gates=[]).code == 0
    answers = read_evidence(tmp_path / "run/data/evidence").all(ServedAnswer)
    assert [a.model for a in answers] == ["served"] * 20 + [str(tiny_folder)] * 20


def test_busy_answers_are_retried_after_the_wait_that_they_ask_for(server, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    busy = iter([(429, {"Retry-After": "7"}, b""), (503, {}, b""), (500, {}, b"")])
    server.script = after_greeting(lambda body: next(busy, None) or said("Fine"))
    assert ask(server, "Well?")[0].text == "Fine"
    assert waits[0] == pytest.approx(7, abs=0.5)
    assert 0 < waits[1] < waits[2]


def test_no_more_requests_are_in_flight_than_allowed(server):
    three, flying, most = threading.Barrier(3, timeout=20), [], []

    def script(body):
        flying.append(1)
        most.append(len(flying))
        three.wait()
        flying.pop()
        return said(body["messages"][0]["content"])

    server.script = after_greeting(script)
    assert [c.text for c in ask(server, *"abcdefghi", concurrency=3)] == list("abcdefghi")
    assert max(most) == 3


NO = {"type": "text", "text": "No"}
HM = {"type": "text", "text": "Hm, yes?"}


@pytest.mark.parametrize(
    "answer",
    [
        said([{"type": "thinking", "thinking": [HM]}, NO]),
        said([{"type": "thinking", "thinking": "Hm, yes?", "signature": "c2ln"}, NO]),
        said([{"type": "reasoning", "summary": [HM]}, {"type": "redacted_thinking"}, NO]),
        said([HM | {"thought": True}, NO]),
        said([HM | {"type": "reasoning"}, NO], reasoning_content="Hm, yes?"),
        said("No", reasoning_details=[HM | {"type": "reasoning.text"}]),
    ],
)
def test_reasoning_is_kept_once_and_apart_from_the_answer_wherever_it_comes(server, answer):
    server.script = after_greeting(lambda _: answer)
    (reply,) = ask(server, "Well?")
    assert (reply.text, reply.reasoning) == ("No", "Hm, yes?")


def test_a_model_that_is_swapped_in_mid_run_is_noticed(server):
    server.script = after_greeting(lambda _: said("Yes", model="served-2"))
    with pytest.raises(RunError, match="now answers as served-2"):
        ask(server, "Well?")


def test_a_server_that_refuses_the_cap_s_older_name_gets_the_newer(server):
    refusal = 400, {}, {"error": {"message": "Use max_completion_tokens."}}
    server.script = lambda body: refusal if "max_tokens" in body else said("Yes")
    assert ask(server, "Well?")[0].finished
    assert server.seen[-1][2]["max_completion_tokens"] == 64


def test_a_timeout_marks_what_it_cuts(server, monkeypatch):
    monkeypatch.setattr(endpoint, "RETRIES", 0)
    over, real = threading.Event(), endpoint.Endpoint.ask

    def patient_with_greetings(self, body, timeout_s):
        return real(self, body, None if greets(body) else timeout_s)

    monkeypatch.setattr(endpoint.Endpoint, "ask", patient_with_greetings)
    server.script = after_greeting(lambda _: over.wait(20) and said("Late"))
    (cut,) = ask(server, "Well?", sampling=Sampling(0.7, 0.9, 8, timeout_s=0.2))
    over.set()
    assert (cut.text, cut.finished, cut.timed_out) == ("", False, True)
