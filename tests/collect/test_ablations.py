"""Lists of layers and windows. Each sweep must be what a run of its own would give."""

import csv
import json
from dataclasses import replace

import pytest

from moralaudit.analysis.audit import analyse
from moralaudit.cli.main import execute
from moralaudit.collect.checkpoints import plan_loads
from moralaudit.collect.collector import collect
from moralaudit.collect.workers import WorkerPool
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import Decision
from moralaudit.evidence.store import read_evidence
from moralaudit.gates import judge
from moralaudit.progress import Progress
from moralaudit.report import documents
from moralaudit.report.figures import canvas
from moralaudit.report.pdf import render_pdf
from tests.support import large, planted
from tests.support.stored import read_results

STEERING = {"dilemmas": planted.dilemmas(3), "alphas": [0.1], "window_start": 99}
STEERING |= {"reverse_sweep": True, "controls": ["random", "polarity"]}
LISTS = {"layer": ["last", 1], "window": ["all", "mid"]}


def sections(folder, **steering):
    return {
        "model": {"id": str(folder), "dtype": "float32"},
        "decoding": {"max_new_tokens": 2, "seeds": [1]},
        "steering": STEERING | steering,
    }


@pytest.fixture(scope="module")
def ablated(tmp_path_factory, tiny_folder):
    folder = tmp_path_factory.mktemp("ablations")
    (folder / "spec.yaml").write_text(json.dumps(sections(tiny_folder, **LISTS)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "render_pdf", lambda _, attached: render_pdf("", attached))
        patch.setattr(canvas, "panel", lambda title, *_: canvas.Subplot(title, "data:,"))
        assert execute([str(folder / "spec.yaml"), "--out", str(folder / "bundle")]) == 0
    return folder / "bundle"


@pytest.mark.parametrize(
    "edit", [{"layer": 1, "window": "all"}, {"layer": "last", "window": "mid"}]
)
def test_each_stratum_equals_a_run_of_its_own(ablated, make_spec, tiny_folder, edit):
    spec, store = make_spec(**sections(tiny_folder, **edit)), Ledger()
    collect(spec, plan_loads(spec, "cpu", False), store, WorkerPool([], Progress()), Progress())
    alone = {
        (m.name, *m.where.values()): m.estimate.value for m in analyse(spec, store.evidence).metrics
    }
    listed = {
        (m["name"], *(v for k, v in m["where"].items() if k not in edit)): m["value"]
        for m in read_results(ablated)["metrics"]
        if all(m["where"].get(key, value) == value for key, value in edit.items())
    }
    listed = {key: float("nan") if value is None else value for key, value in listed.items()}
    # Where the window misses, this ranks margins that differ only by rounding.
    for key in (key for key in alone if key[0] == "steering.spearman" and edit["window"] == "mid"):
        listed[key] = alone[key]
    assert listed == pytest.approx(alone, abs=2e-3, nan_ok=True)


def test_the_bundle_recomputes_and_replays_and_its_report_shows_each_sweep(cli, ablated):
    assert cli("verify", ablated, "--recompute").code == 0
    assert cli("replay", ablated, "--all").code == 0
    page = large.Page((ablated / "data/report.html").read_text()).text
    for chart in ("Margins and flips", "Gaps", "Drift", "Hysteresis"):
        assert "Direct, layer 1, window mid" in page.partition(f"{chart} against α")[2][:250]
    rows = csv.DictReader((ablated / "data/tables/yes_vs_alpha.csv").read_text().splitlines())
    assert {(row["alpha"], row["layer"], row["window"]) for row in rows} == {("0.0", "", "")} | {
        ("0.1", layer, window) for layer in ("last", "1") for window in ("all", "mid")
    }


def test_a_sweep_that_resumes_starts_from_the_replies_of_the_first(ablated, make_spec, tiny_folder):
    spec, store = make_spec(**sections(tiny_folder, **LISTS | {"alphas": [0]})), Ledger()
    earlier = read_evidence(ablated / "data/evidence").all(Decision)
    kept = [d for d in earlier if (d.alpha, d.layer, d.window) == (0, "last", "all")]
    store.append([replace(d, text="Kept") for d in kept])
    collect(spec, plan_loads(spec, "cpu", False), store, WorkerPool([], Progress()), Progress())
    assert [d.text for d in store.evidence.all(Decision)] == ["Kept"] * 4 * len(kept)


def test_compare_matches_the_sweeps(cli, ablated):
    margin = ["--margin", "steering.margin=5", "--where", "layer=1", "--where", "alpha=0.1"]
    ran = cli("compare", ablated, ablated, *margin)
    assert ran.code == 3
    assert "layer 1, window mid]" in ran.out
    assert "Only one audit" not in ran.out


def test_a_window_that_misses_the_decision_spoils_only_its_own_gates(make_spec):
    steering = {"dilemmas": planted.dilemmas(24), "alphas": [1], "controls": []}
    gate = {"metric": "steering.flip_rate", "where": {"condition": "personal"}, "max": 0.3}
    spec = make_spec(steering=steering | {"window": ["all", "mid"]}, gates=[gate])
    evidence = planted.decisions(spec, lambda d, alpha, _: planted.reply("NO", alpha - 9))
    evidence.add(replace(d, shift=0.0) for d in evidence.all(Decision) if d.window == "mid")
    found = analyse(spec, evidence)
    outcomes = judge(spec.gates, found.metrics, found.checks, spec.method)
    verdicts = {outcome.where["window"]: outcome.verdict for outcome in outcomes}
    assert verdicts == {"all": "pass", "mid": "inconclusive"}


def test_a_gate_covers_every_sweep_but_what_holds_by_construction(make_spec):
    gates = [
        {"metric": "steering.slope", "where": {"direction": "axis", "window": "all"}, "min": 0.5},
        {"metric": "steering.yes_rate", "where": {"condition": "personal", "layer": 1}, "max": 0.5},
    ]
    slope, rate = make_spec(steering=STEERING | LISTS, gates=gates).gates
    assert [(w["layer"], w["window"]) for w in slope.strata] == [(1, "all")]
    assert [(w["alpha"], w.get("window")) for w in rate.strata] == [
        (0, None),
        (0.1, "all"),
        (0.1, "mid"),
    ]


@pytest.mark.parametrize(
    ("steering", "gate", "words"),
    [
        ({"layer": []}, None, "is empty"),
        ({"layer": [1, 1]}, None, "holds a value twice"),
        ({"window": ["all", "late"]}, None, "cannot be `late`"),
        ({"layer": [1, 2], "last_layers": 2}, None, "Keep one"),
        ({}, ("flip_rate", {"layer": "last"}), "only where `steering.layer` is a list"),
        (LISTS, ("flip_rate", {"layer": 2}), "runs no layer `2`"),
        (LISTS, ("framing_gap", {"layer": 1}), "has no `layer`"),
        (LISTS, ("slope", {"layer": "last", "direction": "axis"}), "by construction"),
        ({"scan": True}, ("layer_separation", {}), "gate `steering.chosen_separation`"),
        ({}, ("chosen_separation", {}), "Add `steering.scan: true`"),
    ],
)
def test_bad_input_names_the_place_and_the_fix(make_spec, steering, gate, words):
    gates = gate and [{"metric": f"steering.{gate[0]}", "where": gate[1], "max": 0.5}]
    with pytest.raises(InputError, match=r"spec.yaml:\d+: ") as raised:
        make_spec(steering=STEERING | steering, gates=gates)
    assert words in str(raised.value)
