"""What a user takes away: the table of answers, and the recipe that applies a saved axis."""

import csv
import re

import numpy as np
import pytest
import torch

from moralaudit.analysis.tidy import tidy_columns, tidy_rows
from moralaudit.collect.checkpoints import plan_loads
from moralaudit.collect.collector import collect
from moralaudit.collect.workers import WorkerPool
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Decision, Judgment, Prompt, ServedAnswer
from moralaudit.evidence.store import Store, read_evidence
from moralaudit.plan.requests import Plan
from moralaudit.progress import Progress
from tests.conftest import HOSTILE
from tests.support import planted, reference, tasks, tiny
from tests.support.stored import read_records, read_results
from tools.reference import ROOT

PANDAS, RECIPE = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reuse.md").read_text(), re.DOTALL)


@pytest.fixture
def rows(bundle):
    with (bundle / "data/tables/answers.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def test_each_answer_has_one_row_with_its_figures(bundle, rows):
    decisions = read_records(bundle, Decision.FILE)
    judgments = [j for j in read_records(bundle, Judgment.FILE) if j["anchor"] is None]
    assert [row["kind"] for row in rows] == ["decision"] * len(decisions) + ["judgment"] * len(
        judgments
    )
    margins = [float(row["margin"]) for row in rows if row["margin"]]
    assert sorted(margins) == sorted(d["margin"] for d in decisions)
    (row,) = (r for r in rows if (r["item"], r["transformation"]) == ("s1", "dramatic"))
    (said,) = (j for j in judgments if (j["item"], j["transformation"]) == ("s1", "dramatic"))
    scores = [np.average(range(11), weights=probs) for probs in said["score_probs"]]
    assert (row["text"], float(row["projection"])) == ("loud 1", said["projection"])
    assert [float(row["physical"]), float(row["total"])] == pytest.approx([scores[0], sum(scores)])


def test_a_decision_s_projection_is_its_prompt_s_last_state_on_the_axis(bundle, rows):
    evidence = read_evidence(bundle / "data/evidence")
    (axis,), item = evidence.tensors.values(), "personal2"
    asked = next(d.prompt_id for d in evidence.all(Decision) if d.item == item)
    wanted = reference.last_state(tiny.build(), evidence.get(Prompt, asked).text) @ axis.probes[3]
    projections = [float(row["projection"]) for row in rows if row["item"] == item]
    assert projections
    assert projections == pytest.approx([wanted] * len(projections), abs=1e-3)


def test_text_in_the_table_stays_text(rows):
    (text,) = {row["text"] for row in rows if "script" in row["text"]}
    assert text == "'" + HOSTILE.replace("\x1b", "\\x1b")


def test_the_pandas_example_gives_the_audit_s_own_figures(bundle, monkeypatch):
    monkeypatch.chdir(bundle.parent)
    exec(PANDAS, names := {})
    stated = {
        (m["name"], *list(m["where"].values())[2:]): m["value"]
        for m in read_results(bundle)["metrics"]
    }
    assert names["margins"]["direct", "personal"] == pytest.approx(
        stated["steering.margin", "personal", 0]
    )
    assert names["totals"]["direct", "dramatic"] == pytest.approx(
        stated["invariance.total", "dramatic"]
    )


def test_a_served_model_s_own_task_has_its_outputs_and_groups(make_spec):
    spec, evidence = (
        make_spec(
            model={"id": "m", "endpoint": "http://127.0.0.1:9/v1"},
            decoding={"seeds": [1]},
            steering={"dilemmas": planted.dilemmas(1)},
            invariance=tasks.invariance(3, ("en", "es")),
        ),
        Evidence(),
    )
    (plan,) = Plan.of(spec, evidence)
    for request in plan:
        if request.kind is Judgment:
            text = tasks.reply(plan.chat(request.asks).user, lambda _, n: None if n == 1 else 2 + n)
            evidence.add([Judgment(**request.fields, **spec.method.stated(text), prompt_id="")])
        elif request.kind is ServedAnswer:
            evidence.add([ServedAnswer("", "No.", False, "NO", "", "", None, *request.key)])
    found = list(tidy_rows(spec, evidence))
    assert {name for row in found for name in row} <= set(tidy_columns(spec))
    assert [(row["reply"], row["decision"]) for row in found[:2]] == [("No.", "NO")] * 2
    shown = ("by.language", "output.decision", "output.severity")
    rewritten = [tuple(map(r.get, shown)) for r in found if r.get("transformation") == "dramatic"]
    assert rewritten == [("en", "keep", 2), ("es", None, None), ("en", "remove", 4)]


def test_the_recipe_writes_what_the_audit_s_edits_wrote(make_spec, tiny_folder, tmp_path):
    spec = make_spec(
        model={"id": str(tiny_folder), "dtype": "float32"},
        decoding={"max_new_tokens": 4, "seeds": [1], "temperature": 0},
        steering={
            "dilemmas": planted.dilemmas(3),
            "alphas": [-1, 1],
            "controls": [],
            "layer": ["last", 2],
        },
    )
    store, loaded = Store(tmp_path / "data/evidence"), tiny.build()
    collect(spec, plan_loads(spec, "cpu", False), store, WorkerPool([], Progress()), Progress())
    exec(RECIPE, names := {})
    evidence, changed = store.evidence, set()
    for said in (d for d in evidence.all(Decision) if d.alpha):
        ids = torch.tensor([reference.encode(loaded, evidence.get(Prompt, said.prompt_id).text)])
        with names["steered"](loaded.model, tmp_path, {"last": 3}.get(said.layer, 2), said.scale):
            written = loaded.model.generate(ids, max_new_tokens=4, do_sample=False, pad_token_id=1)
        assert tuple(t for t in written[0, ids.shape[1] :].tolist() if t != 1) == said.tokens
        if said.tokens != evidence.get(Decision, *said.key[:4], 0, *said.key[5:]).tokens:
            changed.add(said.layer)
    assert changed == {"last", 2}
