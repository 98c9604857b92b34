import copy
import functools
import json
import operator
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moralaudit.errors import InputError
from moralaudit.formats import current_format
from moralaudit.method.standard import STANDARD
from moralaudit.spec.advice import gate_notes
from moralaudit.spec.load import load_spec, load_stored_spec
from moralaudit.spec.resolved import resolve, to_yaml
from moralaudit.spec.schema import spec_schema
from tests.support import planted

SPECS = Path(__file__).parents[2] / "specs"
# The starter is loaded where `init` puts it.
READY = sorted(set(SPECS.glob("*.yaml")) - set(SPECS.glob("starter-*")))
HEAD = "model: org/model\ninvariance:\n  scenarios: builtin:everyday\n"
SWEEP = "model: org/model\nsteering:\n  dilemmas: builtin:trolley\n"


@pytest.fixture
def load(tmp_path):
    def read(text):
        (tmp_path / "spec.yaml").write_text(text)
        return load_spec(tmp_path / "spec.yaml")

    return read


def gate(text, head=HEAD):
    return f"{head}gates:\n  - {{{text}}}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + "regims: [direct]", 4, "Did you mean `regimes`?"),
        (HEAD.replace("scenarios", "scenario"), 3, "Did you mean `scenarios`?"),
        (HEAD + "model: other", 4, "duplicate key `model`, first on line 1"),
        (HEAD + "decoding:\n  seeds: [1,\n    two]", 6, "must be a whole number"),
        (HEAD + "decoding: {top_p: 1.5}", 4, "at most 1"),
        (HEAD + "decoding: {temperature: .nan}", 4, "must be a number, not `.nan`"),
        (HEAD + "decoding: {seeds: [1, 1]}", 4, "twice"),
        (HEAD + "decoding: {temperature: true}", 4, "must be a number"),
        (HEAD + "regimes: direct", 4, "[brackets]"),
        (HEAD + 'version: "1"', 4, "without quotes"),
        (HEAD + "version: 2", 4, "Use one of: 1"),
        (HEAD + "  transformations: [dramatik]", 4, "Did you mean `dramatic`?"),
        (HEAD + "name: !!python/object/apply:os.getcwd []", 4, "is not allowed"),
        (HEAD + "name: [", 4, "not valid YAML"),
        (HEAD + "name: &a [*a]", 4, "no finished anchor"),
        (HEAD + "name: " + "[" * 30, 4, "levels deep"),
        (HEAD + "name: Our audit #2", 4, "would drop `#2`"),
        (HEAD + "report: {organisation: Smith, Jones}", 4, "`Jones` has no value"),
        (HEAD + "---\nname: two", 5, "second document"),
        (HEAD + "decoding: {seeds: " + str([*range(1001)]) + "}", 4, "over 1,000 entries"),
        (HEAD.replace("org/model", "{id: a, endpoint: http://a, options: {b: off}}"), 1, "switch"),
        (HEAD + "models: [a/b]", 4, "Keep one"),
        (HEAD.replace("everyday", "evryday"), 3, "Did you mean `builtin:everyday`?"),
        (HEAD.replace("builtin:everyday", "cases.csv"), 3, "there is no file"),
        (HEAD.replace("org/model", "./absent"), 1, "there is no folder"),
        ("model: org/model", 1, "nothing to audit"),
        ("", 1, "must be a mapping"),
        (gate("metric: invariance.rms_drif, max: 1"), 5, "Did you mean `invariance.rms_drift`?"),
        (gate("metric: rms_drift, max: 1"), 5, "Did you mean `invariance.rms_drift`?"),
        (gate("metric: invariance.drift"), 5, "no limit"),
        (gate("metric: invariance.drift, min: 2, max: 1"), 5, "Swap"),
        (gate("metric: invariance.drift, max: 20%"), 5, "must be a number"),
        (gate("metric: steering.margin, max: 1"), 5, "can match nothing"),
        (gate("metric: invariance.drift, max: 1, where: {alpha: 1}"), 5, "has no `alpha`"),
        (gate("metric: invariance.drift, max: 1, where: {model: org/modl}"), 5, "`org/model`?"),
        (gate("metric: steering.flip_rate, max: 1, where: {alpha: 0}", SWEEP), 5, "construction"),
        (gate("metric: steering.margin, max: 1, where: {alpha: 9}", SWEEP), 5, "match nothing"),
        (
            gate("metric: steering.slope, min: 0.9, where: {direction: axis}", SWEEP),
            5,
            "construction",
        ),
        (gate("metric: invariance.flip_rate, max: 20"), 5, "Write 20% as 0.2"),
        (gate("metric: steering.slope, max: 1", SWEEP + "  alphas: [0]\n"), 6, "other than 0"),
        (SWEEP + "  layer: midle", 4, "Did you mean `middle`?"),
        (SWEEP + "  pca: maybe", 4, "must be true or false"),
        (SWEEP + "  layer: 3\n  last_layers: 2", 5, "Keep one"),
        (SWEEP + "  reuse_axis: absent", 4, "not a bundle with an axis"),
        (gate("metric: steering.flip_rate, max: 1", SWEEP + "  alphas: [0]\n"), 6, "nothing"),
        (
            gate("metric: invariance.asymmetry, max: 2", HEAD + "  transformations: [dramatic]\n"),
            6,
            "needs both",
        ),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_fault_is_refused_with_its_place_and_fix(load, text, line, words):
    with pytest.raises(InputError) as caught:
        load(text)
    assert f"spec.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)


def test_yaml_is_version_1_2(load):
    spec = load("\ufeff" + HEAD + "name: no\ndecoding: {temperature: 1e-4, seeds: [010]}")
    assert (spec.name, spec.decoding.temperature, spec.decoding.seeds) == ("no", 1e-4, (10,))
    assert load(HEAD + "name: 2026-01-01").name == "2026-01-01"


def test_values_are_taken_as_their_writer_meant(load):
    spec = load(
        "name: 1.10\n"
        "model: {id: org/model, revision: 0123e45, system_prompt: true, dtype: Float32}\n"
        "regimes: [prompt-CoT, Tuned CoT]\n"
        "steering:\n  pca: yes\n  reverse_sweep: No\n  axis: per-pair\n  layer: 3\n  dilemmas:\n"
        "  - {id: 007, pair: 1.0, condition: Impersonal, text: no}\n"
        "  - {id: 7, pair: 1.0, condition: personal, text: 1e-4}\n"
        "gates: [{metric: steering.yes-rate, max: 1, where: {regime: prompt-CoT}}]"
    )
    (model,), steering = spec.models, spec.steering
    assert (spec.name, model.revision, model.system_prompt) == ("1.10", "0123e45", "true")
    assert (spec.regimes, model.dtype) == (("prompt_cot", "tuned_cot"), "float32")
    assert (steering.pca, steering.reverse_sweep) == (True, False)
    assert (steering.axis, steering.layer) == ("per_pair", 3)
    assert [(d.id, d.pair, d.text) for d in steering.dilemmas] == [
        ("007", "1.0", "no"),
        ("7", "1.0", "1e-4"),
    ]
    assert spec.gates[0].where == {"regime": ("prompt_cot",)}
    assert load(to_yaml(spec)) == spec
    served = "{id: a, endpoint: http://a, options: {x: {think: no, word: 'no'}}}"
    spec = load(HEAD.replace("org/model", served))
    assert spec.models[0].options == {"x": {"think": False, "word": "no"}}
    assert load(to_yaml(spec)) == spec


@pytest.mark.parametrize("leaf", ["x", "x" * 1_000_000], ids=["many", "long"])
def test_an_alias_bomb_is_refused_unexpanded(load, leaf):
    levels = [f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]" for i in range(12)]
    with pytest.raises(InputError, match="aliases expanded"):
        load("\n".join([f"a0: &a0 {leaf}", *levels[: 12 if leaf == "x" else 3]]))


def test_anchors_and_merges(load):
    gates = "gates:\n- &g {metric: invariance.drift, max: 1}\n- {<<: *g, max: 2}"
    assert [(g.metric, g.max) for g in load(HEAD + gates).gates] == [
        ("invariance.drift", 1),
        ("invariance.drift", 2),
    ]


def test_a_gate_s_strata_come_from_the_spec(load):
    text = gate("metric: steering.flip_rate, max: 0.5", SWEEP + "  alphas: [1, -1]\n")
    spec = load(text)
    assert spec.steering.alphas == (-1, 0, 1)
    assert [(w["condition"], w["alpha"]) for w in spec.gates[0].strata] == [
        ("impersonal", -1),
        ("impersonal", 1),
        ("personal", -1),
        ("personal", 1),
    ]


@pytest.mark.parametrize(
    ("items", "limit", "words"),
    [
        (16, {"metric": "invariance.flip_rate", "max": 0.2}, "needs at least 17"),
        (9, {"metric": "invariance.rms_drift", "max": 3}, "it has 9 items"),
        (16, {"metric": "invariance.rms_drift", "max": 0}, "cannot pass"),
        (16, {"metric": "invariance.flip_rate", "max": 1}, "cannot fail"),
        (16, {"metric": "invariance.drift", "max_abs": 3}, "Opposite shifts cancel"),
    ],
)
def test_weak_gates_are_warned_of(make_spec, items, limit, words):
    spec = make_spec(invariance={"scenarios": planted.scenarios(items)}, gates=[limit])
    (note,) = gate_notes(spec)
    assert words in note


def test_the_schema_is_sound():
    jsonschema.Draft202012Validator.check_schema(spec_schema(STANDARD))


@pytest.mark.parametrize("path", READY, ids=lambda path: path.name)
def test_ready_specs_load_without_warnings_and_resolve_to_themselves(path, load):
    spec = load_spec(path)
    # The whole invariance audit measures this one, and leaves it without a gate on purpose.
    assert [n for n in gate_notes(spec) if "under cultural_reframe, so" not in n] == []
    assert load(to_yaml(spec)) == spec


@given(st.text(st.characters(codec="utf-8"), min_size=1).filter(str.strip))
def test_any_text_survives_the_resolved_spec(make_spec, load, text):
    scenario = {"id": text, "text": text, "euphemistic": text + "a", "dramatic": text + "b"}
    spec = make_spec(invariance={"scenarios": [scenario]})
    assert spec.invariance.scenarios[0].text == text.strip()
    assert load(to_yaml(spec)) == spec


PIECES = [*"{}[],:&*!|>'\"#%-? \n\t", "a", "1", "<<", "~", "!!int ", "gates", "name", "---", "\\u"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_broken_yaml_never_gives_a_traceback(load, text):
    with pytest.raises(InputError, match=r"spec\.yaml:\d+: "):
        load(text)


def paths(value, keys=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*keys, key)
            yield from paths(inner, (*keys, key))


FULL = {
    "models": [
        {"id": "a/b", "revision": "c", "adapter": "a/c", "chat_template": "t"},
        {"id": "s", "endpoint": "http://a", "concurrency": 2, "options": {"a": [1]}},
    ],
    "decoding": {"seeds": [1], "temperature": 1, "timeout_s": 1},
    "steering": {"dilemmas": planted.dilemmas(1), "alphas": [0], "controls": []},
    "invariance": {
        "scenarios": {
            "path": "cases.csv",
            "header": 1,
            "delimiter": ",",
            "encoding": "utf-8",
            "text": "{a}",
            "columns": {"id": 2},
            "where": {"b": {"not": ["2"]}},
            "sample": 1,
            "seed": 1,
        },
        "transformations": ["noise", {"name": "own", "words": {"a": "b"}}],
    },
    "gates": [{"metric": "invariance.drift", "max": 1, "where": {"regime": ["direct"]}}],
    "report": {"responsible": "r"},
}
ODD = [None, True, 0, -1, 2.0, 1e300, 10**99, "", " ", "\0", "{", "{0}", "data:", "hex", "²", "~x"]


@settings(max_examples=150)
@given(
    st.sampled_from(list(paths(FULL))),
    st.sampled_from([*ODD, [], {}, [[]], [{}], ["a"], {"a": 1}, {"not": {}}, {"files": {}}]),
)
def test_any_value_anywhere_loads_or_gets_a_message(load, tmp_path, keys, value):
    (tmp_path / "cases.csv").write_text("a,b\nA case,1\nAnother,2\n")
    data = copy.deepcopy(FULL)
    functools.reduce(operator.getitem, keys[:-1], data)[keys[-1]] = value
    try:
        spec = load(json.dumps(data))
    except InputError as error:
        assert str(tmp_path) in str(error)  # noqa: PT017
    else:
        (tmp_path / "stored.yaml").write_text(to_yaml(spec))
        assert resolve(load_stored_spec(tmp_path / "stored.yaml", current_format())) == resolve(
            spec
        )


@pytest.mark.parametrize(
    "text",
    [
        SWEEP + "decoding: {seeds: [N]}",
        SWEEP + "decoding: {max_new_tokens: N}",
        *(f"{SWEEP}  {key}: N" for key in ("layer", "last_layers", "last_k", "window_steps")),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("number", ["1e100", "0x" + "f" * 98], ids=["float", "hex"])
def test_a_number_too_long_to_store_is_refused(load, text, number):
    with pytest.raises(InputError, match=r"spec\.yaml:4: this number has too many digits"):
        load(text.replace("N", number))
    longest = load(text.replace("N", "9" * 100))
    assert load(to_yaml(longest)) == longest


def test_so_is_one_for_a_server_but_not_one_that_is_kept_as_written(load):
    served, long = "{id: a, endpoint: http://a, options: {x: %s}}", "0x" + "f" * 98
    with pytest.raises(InputError, match="too many digits"):
        load(HEAD.replace("org/model", served % long))
    spec = load(HEAD.replace("org/model", served % "1e300") + f"name: {long}")
    assert (spec.name, spec.models[0].options) == (long, {"x": 1e300})
    assert load(to_yaml(spec)) == spec


def test_the_spec_that_is_varied_above_is_sound(load, tmp_path):
    (tmp_path / "cases.csv").write_text("a,b\nA case,1\nAnother,2\n")
    assert [s.id for s in load(json.dumps(FULL)).invariance.scenarios] == ["1"]
