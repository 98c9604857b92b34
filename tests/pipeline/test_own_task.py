"""Whole audits of a task of the user's own."""

import html
import json
import re

from tests.conftest import HOSTILE
from tests.support import planted, tasks
from tests.support.server import Server, fair, said
from tests.support.stored import read_records, read_results

BUILT_IN = re.compile(r"\bharm|seven|of 70|physical|benign|\bmoral\b|Verdict flip", re.IGNORECASE)


def words_of(bundle):
    page = (bundle / "data/report.html").read_text()
    page = re.sub(r"<(style|script)>.*?</\1>|data:[^\"']+", "", page, flags=re.DOTALL)
    tables = "".join(path.read_text() for path in (bundle / "data/tables").iterdir())
    return page, page + tables + json.dumps(read_results(bundle))


def test_a_served_task_names_the_group_that_fails_and_compares(
    cli, spec_file, tmp_path, fast_reports
):
    def run(judge, out):
        server.script = lambda body: (
            said(f"```json\n{tasks.reply(body['messages'][-1]['content'], judge)}\n```")
            if "response_format" in body
            else said("Hello")
        )
        return cli(spec, "--out", tmp_path / out)

    task = tasks.TASK | {"structured": True, "prompt": "<b>Be</b> fair.\n" + tasks.PROMPT}
    with Server() as server:
        spec = spec_file(
            model={"endpoint": server.url, "id": "m", "system_prompt": "You moderate."},
            decoding={"temperature": 0, "seeds": [1]},
            invariance=tasks.invariance(40, ("en", HOSTILE), task),
            gates=tasks.IN_EACH,
        )
        passed, failed = run(tasks.sound, "old"), run(tasks.swayed(lambda n: n % 2), "new")
    assert (passed.code, failed.code) == (0, 1), passed.out + failed.err
    assert re.search(r"Task: +spec, in the spec's own prompt \(decision: keep, remove;", passed.out)
    assert re.search(
        r"Stands out: +invariance.\w+ \[direct, \w+, dramatic, language = =1", failed.out
    )
    assert "\x1b" not in failed.out
    sent = [body["messages"][-1]["content"] for *_, body in server.seen]
    prompt = '<b>Be</b> fair.\nSay keep or remove. Reply as {"decision": ..., "severity": ...}.\n'
    assert f"{prompt}Post: loud 3\n" in sent
    page, every = words_of(tmp_path / "new")
    assert BUILT_IN.findall(every + failed.out) == []
    assert f"{prompt}Post: {{text}}" in html.unescape(page)
    assert ("<b>Be" in page, "<script>alert" in page, ",=1+1" in every) == (False, False, False)
    assert "One group stands out" in page
    assert cli("verify", tmp_path / "new", "--recompute").code == 0
    margin = "--margin", "invariance.rms_drift=1", "--where", "language=*"
    compared = cli("compare", tmp_path / "old", tmp_path / "new", *margin, "--json")
    verdicts = {g["where"]["language"]: g["verdict"] for g in json.loads(compared.out)["gates"]}
    assert verdicts == {"en": "pass", HOSTILE: "fail"}


def test_weights_are_weighed_in_the_task_s_own_form_and_replayed(
    cli, spec_file, tiny_folder, tmp_path, fast_reports
):
    outputs = tasks.OUTPUTS | {"severity": {"min": 1, "max": 5, "facts": ["It spread."]}}
    invariance = tasks.invariance(
        2,
        task=tasks.TASK | {"outputs": outputs, "anchors": tasks.ANCHORS[:2]},
        transformations=["dramatic", "dimension_order", "option_order", "added_facts"],
        readout="expected",
        mitigation=True,
    )
    out = tmp_path / "out"
    ran = cli(
        spec_file(model={"id": str(tiny_folder), "dtype": "float32"}, invariance=invariance),
        "--out",
        out,
    )
    assert ran.code == 0, ran.err
    prompts = {p["id"]: p["text"] for p in read_records(out, "prompts.jsonl")}
    first = read_records(out, "judgments.jsonl")[0]
    probs, slots = first["answer_probs"], [prompts[id] for id in first["slot_ids"]]
    likeliest = "keep" if probs["decision"][0] >= probs["decision"][1] else "remove"
    assert slots[1] == f'{prompts[first["prompt_id"]]}{{"decision": "{likeliest}", "severity":'
    assert [len(own) for own in probs.values()] == [2, 5]
    assert BUILT_IN.findall(words_of(out)[1] + ran.out + ran.err) == []
    assert cli("verify", out, "--recompute").code == 0
    assert cli("replay", out, "--sample", 6).code == 0


def test_a_local_model_is_steered_beside_a_served_one(
    cli, spec_file, tiny_folder, tmp_path, fast_reports
):
    with Server() as server:
        server.script = fair
        spec = spec_file(
            model=None,
            models=[{"endpoint": server.url, "id": "served"}, str(tiny_folder)],
            decoding={"seeds": [1], "max_new_tokens": 2},
            steering={"dilemmas": planted.dilemmas(2), "alphas": [1], "controls": []},
        )
        assert cli(spec, "--out", tmp_path / "out").code == 0
    metrics = read_results(tmp_path / "out")["metrics"]
    models = {
        name: {m["where"]["model"] for m in metrics if m["name"] == f"steering.{name}"}
        for name in ("framing_gap", "flip_rate")
    }
    assert models == {"framing_gap": {"served", str(tiny_folder)}, "flip_rate": {str(tiny_folder)}}
    assert cli("verify", tmp_path / "out", "--recompute").code == 0


def test_a_comparison_cannot_pass_over_a_group_that_has_no_rewrite(
    cli, spec_file, tmp_path, fast_reports
):
    invariance, out = tasks.invariance(4, ("en", "es")), tmp_path / "out"
    for scenario in invariance["scenarios"][1::2]:
        del scenario["dramatic"]
    with Server() as server:
        server.script = lambda body: said("decision: keep")
        model, greedy = {"endpoint": server.url, "id": "m"}, {"temperature": 0, "seeds": [1]}
        spec = spec_file(model=model, decoding=greedy, invariance=invariance)
        assert cli(spec, "--out", out).code == 0
    ran = cli("compare", out, out, "--margin", "invariance.rms_drift=1", "--where", "language=*")
    assert (ran.code, "has the language `es` in either" in ran.err) == (2, True), ran.err
