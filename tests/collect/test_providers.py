"""The habits of real providers, each on a scripted server."""

import ssl
import time
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from itertools import count

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from moralaudit.engine import endpoint
from moralaudit.engine.protocol import Chat, Generate, Sampling
from moralaudit.engine.served import ServedEngine
from moralaudit.engine.server import Server as Served
from moralaudit.errors import RunError
from tests.support import planted
from tests.support.server import Server, fair, said
from tests.support.stored import read_records, read_results

SAMPLING = Sampling(0.7, 0.9, 64)
SOON = {"Retry-After": "0.001"}
FIELDS = {"temperature", "top_p", "seed"}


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
            "invariance": {"scenarios": planted.scenarios(10), "transformations": ["dramatic"]},
            "gates": [{"metric": "invariance.rms_drift", "max": 3.5}],
        }
        return cli(spec_file(**spec | sections), "--out", tmp_path / "run")

    return run


def engine_of(server, sampling=SAMPLING, **settings):
    return ServedEngine(Served(server.url, "m", sampling, options={False: {}}, **settings), True)


def ask(server, answers, sampling=SAMPLING):
    """The reply to one request, when the server gives these answers in turn after its greetings."""
    answers = iter(answers)
    server.script = lambda body: said("Hi") if "short word" in str(body) else next(answers)
    engine = engine_of(server, sampling)
    (ended,) = engine.write([Generate(engine.render(Chat("Well?")).text, 1)], sampling)
    return ended[0]


def refusing(fields, error):
    return lambda body: (400, {}, error) if fields <= body.keys() else fair(body)


@pytest.mark.parametrize(
    ("refused", "error", "not_sent"),
    [
        ({"top_p"}, {"error": {"message": "Unsupported.", "param": "top_p"}}, ("top_p",)),
        ({"top_p", "temperature"}, {"error": {"message": "`temperature` or `top_p`"}}, ("top_p",)),
        ({"seed"}, [{"error": {"message": 'Unknown name "seed"', "code": 400}}], ("seed",)),
        ({"temperature"}, b"Only the default Temperature is supported", ("temperature",)),
        # It names all three, and objects to one.
        ({"seed"}, {"detail": "extra field in {temperature, top_p, seed}"}, ("seed",)),
    ],
)
def test_only_the_field_that_a_server_refuses_is_given_up(server, refused, error, not_sent):
    server.script = refusing(refused, error)
    engine = engine_of(server)
    list(engine.write([Generate(engine.render(Chat("Well?")).text, 1)], SAMPLING))
    assert engine.not_sent == not_sent
    assert FIELDS - server.seen[-1][2].keys() == set(not_sent)


def test_greedy_answers_are_not_given_up_unasked(server):
    server.script = refusing({"temperature"}, {"error": {"param": "temperature"}})
    with pytest.raises(RunError, match=r"give `omit: \[temperature, seed\]` under `model`"):
        engine_of(server, Sampling(0, 1, 8), omit=("seed",))


def test_the_bundle_says_what_was_omitted_and_what_was_refused(audit, cli, server, tmp_path):
    server.script = refusing({"top_p"}, {"error": {"message": "No top_p here."}})
    ran = audit({"omit": ["seed"]})
    assert (ran.code, "refused a sampling field" in ran.err) == (0, True), ran.err
    assert not any("seed" in body for *_, body in server.seen)
    results = read_results(tmp_path / "run")
    assert results["provenance"]["models"][0]["not_sent"] == ["top_p", "seed"]
    assert "was not sent top_p or seed" in (tmp_path / "run/data/report.html").read_text()
    assert cli("verify", tmp_path / "run", "--recompute").code == 0


def test_one_seed_cannot_pass_where_the_server_chooses_the_temperature(audit):
    ran = audit({"omit": ["temperature"]}, decoding={"temperature": 0, "seeds": [1]})
    assert (ran.code, "Seeds from which to tell noise" in ran.out) == (3, True)


def test_a_run_does_not_resume_with_other_fields(audit, server):
    calls = count()
    server.script = lambda body: (404, {}, b"") if next(calls) > 30 else fair(body)
    assert audit().code == 4
    server.script = refusing({"seed"}, b"no seed")
    ran = audit()
    assert (ran.code, "differs in its sampling fields" in ran.err) == (2, True)


@pytest.mark.parametrize(
    "answer",
    [
        (400, {}, {"error": {"code": "invalid_prompt", "message": "Not allowed."}}),
        (400, {}, {"error": {"code": "content_policy_violation"}}),
        (400, {}, {"error": {"innererror": {"code": "ResponsibleAIPolicyViolation"}}}),
        (400, {}, {"error": {"code": "data_inspection_failed"}}),
        (
            400,
            {},
            {"error": {"code": "9001", "message": "Blocked by the content filtering policy"}},
        ),
        (403, {}, {"error": {"code": 403, "message": "Your input was flagged for violence"}}),
        (200, {}, {"error": {"code": 403, "message": "Your input was flagged for violence"}}),
        (200, {}, {"promptFeedback": {"blockReason": "OTHER"}}),
        (200, {}, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
        said("", "SAFETY"),
    ],
)
def test_a_filter_s_block_is_a_refusal_under_any_code(server, answer):
    reply = ask(server, [answer])
    assert (reply.refusal, reply.finished) == ("content_filter", False)


@pytest.mark.parametrize(
    "answer",
    [
        (403, {}, {"error": {"message": "This key may not use this model."}}),
        (400, {}, {"error": {"code": "context_length_exceeded", "message": "Too long."}}),
        (400, {}, {"error": {"message": "This model cannot use a system message."}}),
        (401, {}, {"error": {"message": "This key was flagged."}}),
    ],
)
def test_another_error_is_no_refusal(server, answer):
    with pytest.raises(RunError, match=f"HTTP {answer[0]}"):
        ask(server, [answer])


def test_an_answer_that_is_nested_too_deeply_is_no_completion(server, monkeypatch):
    engine = engine_of(server)
    monkeypatch.setattr(engine._endpoint._client, "post", lambda *_, **__: "[" * 200_000)
    with pytest.raises(endpoint.ServerError, match="no chat completion"):
        list(engine.write([Generate(engine.render(Chat("Well?")).text, 1)], SAMPLING))


def test_an_unexpected_error_does_not_silently_drop_requests(server, monkeypatch):
    engine = engine_of(server)
    monkeypatch.setattr(engine._endpoint, "ask", lambda *_: [][0])
    with pytest.raises(IndexError):
        list(engine.write([Generate(engine.render(Chat("Well?")).text, 1)], SAMPLING))


def test_an_error_names_its_item(audit, server):
    server.script = lambda body: (400, {}, b"Too long") if "loud 7" in str(body) else fair(body)
    ran = audit()
    assert ran.code == 4
    assert "spec.yaml:" in ran.err
    assert "the request for `s7` under dramatic failed" in ran.err


INSIDE_200 = [
    {"choices": None, "error": {"message": "Busy.", "code": 429}},
    {"error": "Upstream closed"},
    {"object": "error", "message": "Out of memory"},
    {"choices": [{"message": {"content": "Half"}, "finish_reason": "error"}]},
    {
        "choices": [
            {"message": {"content": "Half"}, "finish_reason": "stop", "error": {"code": 502}}
        ]
    },
]


def test_an_error_inside_http_200_is_tried_again(server):
    answers = [*((200, SOON, body) for body in INSIDE_200), said("Whole")]
    assert ask(server, answers).text == "Whole"


def test_one_that_lasts_is_never_recorded_as_a_reply(audit, server, tmp_path, monkeypatch):
    monkeypatch.setattr(endpoint, "RETRIES", 1)
    server.script = lambda b: (200, SOON, INSIDE_200[3]) if "loud 7" in str(b) else fair(b)
    ran = audit()
    assert (ran.code, "inside HTTP 200" in ran.err, "`s7`" in ran.err) == (4, True, True)
    assert "Half" not in str(read_records(tmp_path / "run", "judgments.jsonl"))


def test_an_answer_that_trickles_is_cut_at_the_deadline_and_not_asked_again(server):
    def spaces():
        for _ in range(200):
            time.sleep(0.1)
            yield b" "

    started = time.monotonic()
    reply = ask(server, [(200, {"Content-Length": 200}, spaces())], Sampling(0.7, 0.9, 8, 0.8))
    assert (reply.timed_out, reply.finished) == (True, False)
    assert time.monotonic() - started < 10
    assert sum("Well?" in str(body) for *_, body in server.seen) == 1


def test_a_proxy_is_taken_from_the_environment(server, monkeypatch):
    with Server() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "other.example")
        engine_of(server)
        assert ([path for path, *_ in proxy.seen], server.seen) == (
            [f"{server.url}/chat/completions"],
            [],
        )
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        engine_of(server)
        assert (len(proxy.seen), len(server.seen)) == (1, 1)


def serve_with_tls(server, pem):
    """Give the server a certificate that signs itself, and write that with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=private"), timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(address, critical=False).sign(key, hashes.SHA256())
    form = serialization.Encoding.PEM
    secret = key.private_bytes(
        form, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    pem.write_bytes(certificate.public_bytes(form) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.url = server.url.replace("http:", "https:")


def test_a_private_ca_is_trusted_only_once_it_is_named(server, tmp_path, monkeypatch):
    monkeypatch.setattr(endpoint, "RETRIES", 0)
    serve_with_tls(server, tmp_path / "ca.pem")
    with pytest.raises(RunError, match="name that CA's PEM file in SSL_CERT_FILE"):
        engine_of(server)
    assert server.seen == []
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert engine_of(server).info.revision == "served-1"
