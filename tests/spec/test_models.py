"""Adapters, templates, endpoints and report details, and the spec that a bundle stores."""

import base64
import io
import shutil

import pytest
from PIL import Image

from moralaudit.errors import InputError
from moralaudit.formats import current_format
from moralaudit.spec import limits, load
from moralaudit.spec.load import load_stored_spec
from moralaudit.spec.resolved import digest, resolve, to_yaml
from moralaudit.transforms import definitions
from tests.support import planted

SERVED = {"id": "./served/name", "endpoint": "http://localhost:8000/v1"}
SCENARIOS = {"scenarios": planted.scenarios(2)}
DILEMMAS = {"dilemmas": planted.dilemmas(2)}


def image(kind, size=(4, 4)):
    stream = io.BytesIO()
    Image.new("RGB", size).save(stream, kind)
    return stream.getvalue()


@pytest.fixture
def stored(tmp_path_factory):
    def again(spec, edit=str):
        path = tmp_path_factory.mktemp("elsewhere") / "spec.yaml"
        path.write_text(edit(to_yaml(spec)), encoding="utf-8")
        return load_stored_spec(path, current_format())

    return again


def test_a_served_spec_gets_its_own_defaults_and_loads_again(make_spec, stored):
    options = {"origin": None, "chat_template_kwargs": {"enable_thinking": True}, "x": [1e-9, "1"]}
    model = SERVED | {"reasoning_options": options, "api_key_env": "MY_API_KEY"}
    gates = [{"metric": "steering.framing_gap", "max_abs": 0.2}]
    spec = make_spec(
        model=model, regimes=["tuned_cot"], steering=DILEMMAS, invariance=SCENARIOS, gates=gates
    )
    assert spec.served
    assert (spec.steering.alphas, spec.steering.controls) == ((0,), ())
    assert spec.invariance.readout == "sampled"
    (again,) = stored(spec).models
    assert {again} == set(spec.models)
    assert (again.request_options("tuned_cot"), again.request_options("direct")) == (options, {})
    assert digest(resolve(stored(spec))) == digest(resolve(spec))


@pytest.mark.parametrize(
    ("model", "sections", "words"),
    [
        ({"endpoint": "http://me:hunter2@localhost/v1"}, {}, "credentials"),
        ({"endpoint": "http://localhost/v1?key=hunter2"}, {}, "a query"),
        ({"endpoint": "http://localhost/v1#hunter2"}, {}, "fragment"),
        ({"endpoint": "localhost:8000"}, {}, "http or https"),
        ({"endpoint": "http://localhost:hunter2/"}, {}, "http or https"),
        ({"api_key_env": "hunter2"}, {}, "end in `_API_KEY`"),
        ({"concurrency": 257}, {}, "at most 256"),
        ({"options": {"seed": 1}}, {}, "cannot set `seed`"),
        ({"dtype": "auto"}, {}, "for local weights"),
        ({}, {"regimes": ["tuned_cot"]}, "turn reasoning on"),
        ({}, {"invariance": SCENARIOS | {"readout": "expected"}}, "only text"),
        ({}, {"steering": DILEMMAS | {"alphas": [0, 1]}}, "needs the weights"),
        ({}, {"steering": DILEMMAS | {"controls": ["random"]}}, "needs the weights"),
        ({}, {"steering": DILEMMAS | {"pca": False}}, "needs the weights"),
        ({}, {"gates": [{"metric": "steering.margin", "max": 1}]}, "has an endpoint"),
        ({}, {"gates": [{"metric": "replies.refusal_rate", "max": 1}]}, "cannot be gated"),
    ],
)
def test_what_an_endpoint_cannot_do_is_refused(make_spec, model, sections, words):
    with pytest.raises(InputError, match=words) as caught:
        make_spec(model=SERVED | model, **{"steering": DILEMMAS} | sections)
    assert "hunter2" not in str(caught.value)


def test_endpoint_keys_need_an_endpoint(make_spec):
    with pytest.raises(InputError, match="Add `endpoint`"):
        make_spec(model={"id": "a/b", "concurrency": 2}, steering=DILEMMAS)


def test_a_stored_spec_needs_none_of_the_files_that_it_named(make_spec, stored, tmp_path):
    own = tmp_path / "own"
    for folder in ("base", "lora", "old/data/evidence"):
        (own / folder).mkdir(parents=True)
    (own / "old/data/evidence/axes.jsonl").touch()
    (own / "chat.jinja").write_text("{{ messages }}\n")
    (own / "logo.png").write_bytes(image("JPEG"))
    spec = make_spec(
        model={
            "id": "./own/base",
            "adapter": "./own/lora",
            "reasoning_id": "org/thinker",
            "chat_template_file": "own/chat.jinja",
        },
        steering=DILEMMAS | {"reuse_axis": "own/old"},
        invariance=SCENARIOS | {"transformations": ["noise", {"name": "x", "suffix": "Bye.\n"}]},
        report={"organisation": "no", "logo": "own/logo.png"},
    )
    (model,) = spec.models
    assert model.chat_template == "{{ messages }}\n"
    assert model.checkpoint("direct").adapter == str(own / "lora")
    assert model.checkpoint("tuned_cot").adapter is None
    assert spec.report.logo == "data:image/jpeg;base64," + base64.b64encode(image("JPEG")).decode()
    shutil.rmtree(own)
    assert stored(spec) == spec
    assert digest(resolve(stored(spec))) == digest(resolve(spec))


def test_a_spec_at_the_limits_can_be_stored(make_spec, stored):
    deep = "yEs"
    for _ in range(limits.MAX_DEPTH - 2):
        deep = {"a": deep}
    for spec in (
        make_spec(model=SERVED | {"options": deep}, steering=DILEMMAS),
        make_spec(steering=DILEMMAS | {"alphas": [*range(1, limits.MAX_LIST + 1)]}),
        make_spec(
            invariance={
                "scenarios": [{"text": "'" * limits.MAX_TEXT}],
                "transformations": ["distractor"],
            }
        ),
    ):
        assert stored(spec) == spec


def test_a_spec_too_large_to_store_is_refused(make_spec, monkeypatch):
    monkeypatch.setattr(load, "MAX_RESOLVED_BYTES", 20_000)
    with pytest.raises(InputError, match="Take a `sample`"):
        make_spec(steering={"dilemmas": "builtin:trolley"})


def test_stored_rewrites_are_taken_as_stored(make_spec, stored, monkeypatch):
    spec = make_spec(invariance=SCENARIOS | {"transformations": ["noise"]})
    monkeypatch.setitem(
        definitions.BUILT_IN, "noise", definitions.Definition("", "", apply=str.upper)
    )
    lacking = stored(spec, lambda text: text.replace("    noise:", "    domain:", 1))
    assert [s.rewrites for s in lacking.invariance.scenarios] == [
        {},
        spec.invariance.scenarios[1].rewrites,
    ]


@pytest.mark.parametrize(
    "section",
    [
        "invariance: {scenarios: cases.csv}",
        "invariance: {scenarios: 'builtin:everyday'}",
        "report: {logo: logo.png}",
    ],
)
def test_a_stored_spec_that_names_a_file_is_refused(make_spec, stored, section):
    with pytest.raises(InputError, match="a bundle's spec must"):
        stored(make_spec(steering=DILEMMAS), lambda text: text + section)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<svg/>", "not a whole PNG"),
        (image("GIF"), "not a whole PNG"),
        (image("PNG", (99, 99))[:60], "not a whole PNG"),
        (image("PNG", (5000, 1)), "Scale it down"),
        (image("PNG") + bytes(1 << 20), "1 MiB"),
    ],
    ids=range(5),
)
def test_a_logo_is_checked_by_content(make_spec, tmp_path, content, words):
    (tmp_path / "logo.png").write_bytes(content)
    for logo in ("logo.png", "data:image/png;base64," + base64.b64encode(content).decode()):
        with pytest.raises(InputError, match=words):
            make_spec(steering=DILEMMAS, report={"logo": logo})
