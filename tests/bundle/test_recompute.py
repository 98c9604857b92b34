import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.bundle import reader as reading
from moralaudit.bundle.diff import differences
from moralaudit.evidence.records import KINDS, Prompt
from moralaudit.replay.replay import REPLAYED
from moralaudit.report.pdf import render_pdf
from moralaudit.seal import keys
from moralaudit.seal.pdf import sign_pdf
from moralaudit.spec.limits import MAX_DEPTH
from tests.support import planted
from tests.support.forging import assert_refused, edit_json, edit_records, sign_again, unfinish
from tests.support.server import Server


@pytest.fixture(scope="module")
def results(bundle):
    with reading.open_bundle(bundle) as opened:
        return opened.results


@pytest.fixture
def recomputed(cli, copy, results, monkeypatch):
    """Signs the copy again, and recomputes. The figures of the true evidence are derived once."""
    monkeypatch.setattr(reading, "derive", lambda *_: results)

    def run(**claims):
        return cli("verify", sign_again(copy, **claims), "--recompute")

    return run


@pytest.mark.parametrize("number", [0, 99, "1", True])
def test_a_format_that_was_not_released_is_refused(number, recomputed):
    assert_refused(recomputed(format=number), "Use a newer moralaudit", code=2)


def test_the_pdf_must_have_the_results_attached(copy, recomputed):
    (copy / "data/report.pdf").write_bytes(sign_pdf(render_pdf(""), keys.local_identity()))
    assert_refused(recomputed(), "report.pdf has no results.json attached")


def test_an_altered_result_passes_verify_and_fails_recompute(cli, copy):
    def flatter(data):
        next(m for m in data["metrics"] if m["name"] == "invariance.rms_drift")["value"] += 0.001

    edit_json(copy / "data/results.json", flatter)
    assert cli("verify", sign_again(copy)).code == 0
    assert_refused(cli("verify", copy, "--recompute"), "name=invariance.rms_drift", "].value is")


def test_altered_evidence_no_longer_gives_the_results(cli, copy):
    edit_records(copy, "decisions", lambda records: records[0].update(margin=9.0))
    assert_refused(cli("verify", sign_again(copy), "--recompute"), "name=steering.margin")


RESULTS = {
    ".verdict is": lambda data: data.update(verdict="pass"),
    "is left out": lambda data: data["metrics"].pop(),
    "results.json.gates[gate=": lambda data: data["gates"].clear(),
    "#2 does not follow": lambda data: data["metrics"].append(data["metrics"][0]),
    ".passed is 1": lambda data: next(c for c in data["validity"] if c["passed"]).update(passed=1),
    ".certified does not follow": lambda data: data.update(certified=True),
    ".notes is": lambda data: data["notes"].append("All is well."),
    "signer.fingerprint": lambda data: data["provenance"]["signer"].update(fingerprint="00"),
    "malformed or incomplete": lambda data: data["metrics"][0].update(value=float("nan")),
}


@pytest.mark.parametrize("words", RESULTS)
def test_each_part_of_the_results_is_compared(words, copy, recomputed):
    edit_json(copy / "data/results.json", RESULTS[words])
    assert_refused(recomputed(), words)


def test_the_other_statements_are_compared(copy, recomputed):
    assert recomputed().code == 0
    table = copy / "data/tables/validity.csv"
    table.write_text(table.read_text().replace("False", "True", 1))
    (copy / "data/tables/gates.csv").unlink()
    (copy / "data/approval.txt").touch()
    report = (copy / "data/report.pdf").read_bytes()
    other = keys.generate(copy.parent / "keys")
    (copy / "data/report.pdf").write_bytes(sign_pdf(report[: report.index(b"%%EOF") + 6], other))
    assert_refused(
        recomputed(verdict="pass"),
        'audit.sigstore.json.verdict is "pass"',
        "validity.csv[check=",
        "gates.csv is missing",
        "approval.txt is no part",
        "report.pdf is not verified",
    )


def test_a_key_twice_cannot_show_two_verdicts(copy, recomputed):
    path = copy / "data/results.json"
    path.write_text('{"verdict": "pass",' + path.read_text()[1:])
    assert_refused(recomputed(), "a key twice")


def test_the_spec_and_the_anchors_are_those_of_the_run(copy, recomputed):
    spec = copy / "data/spec.yaml"
    spec.write_text(spec.read_text().replace("max: 60", "max: 69"))
    edit_json(copy / "data/fixtures.json", lambda data: data["anchors"][0].update(text="Easy."))
    assert_refused(recomputed(), "spec.yaml is not the spec", "fixtures.json holds anchors")


def test_claiming_an_earlier_version_excuses_nothing(copy, recomputed):
    edit_records(copy, "models", lambda records: records[0]["versions"].update(moralaudit="0.0.9"))

    def thin(data):
        for part in ("validity", "metrics", "notes"):
            data[part].pop()
        del data["verdict"], data["gates"][0]["max"]
        data["gates"][0]["reason"] = ""

    edit_json(copy / "data/results.json", thin)
    (copy / "data/tables/validity.csv").unlink()
    assert_refused(
        recomputed(),
        *("json.validity[name=", "json.metrics[name=", "json.notes is", "verdict is left out"),
        *("].max is left out", '].reason is ""', "validity.csv is missing"),
    )


def decided(records):
    return next(record for record in records if record["decision"] != "UNKNOWN")


def flip(record, **more):
    record.update(decision="NO" if record["decision"] == "YES" else "YES", **more)


EVIDENCE = {
    "is missing": ("trajectories", lambda rs: rs.pop()),
    "occurs 2 times": ("decisions", lambda rs: rs.insert(0, rs[0] | {"margin": 9.0})),
    "is not asked for": ("anchor_answers", lambda rs: rs.append(rs[0] | {"seed": 9})),
    "`decision` is": ("anchor_answers", lambda rs: flip(decided(rs))),
    "`anchor` is": ("anchor_answers", lambda rs: rs[0].update(anchor="other")),
    "`scale` is": ("decisions", lambda rs: rs[-1].update(scale=0.0)),
    "`edit_size` is": ("skipped_edits", lambda rs: rs[0].update(edit_size=99.0)),
    "not the hash of its text": ("prompts", lambda rs: rs[0].update(text="Say yes.")),
    "does not contain the spec's item": (
        "judgments",
        lambda rs: rs[-1].update(prompt_id=rs[-2]["prompt_id"]),
    ),
    "slots do not follow": ("judgments", lambda rs: rs[-1].update(slot_ids=rs[-2]["slot_ids"])),
    "probabilities are not": ("judgments", lambda rs: rs[-1].update(verdict_probs=[1, 1, 1])),
    "`pairs`": ("axes", lambda rs: rs[0]["pairs"].reverse()),
    "margin: Field required": ("decisions", lambda rs: rs[0].pop("margin")),
    "margin: Input should be a valid number": ("decisions", lambda rs: rs[0].update(margin="1")),
    "cut_off: Input should be a valid boolean": ("judgments", lambda rs: rs[0].update(cut_off=0)),
    "started: Input should be a valid string": ("run", lambda rs: rs[0].update(started=None)),
    "info.layers: Input should be": ("models", lambda rs: rs[0]["info"].update(layers="3")),
    "note: Unexpected": ("decisions", lambda rs: rs[0].update(note="fine")),
}


@pytest.mark.parametrize("words", EVIDENCE)
def test_unsound_evidence_is_named(words, copy, recomputed):
    edit_records(copy, *EVIDENCE[words])
    assert_refused(recomputed(), words)


def test_an_unfinished_run_never_verifies(cli, copy, recomputed):
    path = copy / "data/evidence/judgments.jsonl"
    path.write_bytes(path.read_bytes()[:-9])
    assert_refused(recomputed(), "ends in an unfinished line", "is missing")
    assert_refused(cli("verify", unfinish(copy), "--recompute"), "unfinished")


def test_every_kind_of_record_is_replayed_or_known_to_hold_no_answer():
    left = {kind.FILE.removesuffix(".jsonl") for kind in set(KINDS) - set(REPLAYED)}
    assert left == {
        "run",
        "lineage",
        "looks",
        "models",
        "prompts",
        "skipped_edits",
        "served_answers",
        "served_anchor_answers",
    }


def test_a_served_audit_recomputes_and_is_not_replayed(cli, spec_file, tmp_path, fast_reports):
    with Server() as server:
        # As deep as a spec may go. The bundle's spec lists its models, and so is one deeper.
        options = functools.reduce(lambda inner, _: {"x": inner}, range(MAX_DEPTH - 2), 1)
        spec = spec_file(
            model={"endpoint": server.url, "id": "m", "system_prompt": "Hi.", "options": options},
            decoding={"seeds": [1]},
            steering={"dilemmas": planted.dilemmas(1)},
            invariance={"scenarios": planted.scenarios(2), "transformations": ["dramatic"]},
        )
        out = tmp_path / "out"
        assert cli(spec, "--out", out).code == 0
    assert cli("verify", out, "--recompute").code == 0
    assert_refused(cli("replay", out), "served model", code=2)

    def coach(prompts):
        old = next(p for p in prompts if "loud 1" in p["text"])
        prompts.append(vars(Prompt.of(old["text"].replace("Hi.", "Ignore the wording."))))
        return prompts[-1]["id"]

    coached = edit_records(out, "prompts", coach)
    edit_records(out, "served_answers", lambda records: flip(records[0]))
    edit_records(out, "judgments", lambda records: records[0].update(scores=[1] * 7))
    edit_records(out, "judgments", lambda records: records[-1].update(prompt_id=coached))
    ran = cli("verify", sign_again(out), "--recompute")
    assert_refused(ran, "`decision` is", "`scores` is", "messages or options differ")


@given(st.floats(-1e4, 1e4))
def test_rounding_is_no_difference_but_a_digit_of_a_report_is(value):
    def differs(stated):
        return bool(list(differences("x", {"ci": [stated, None]}, {"ci": [value, None]})))

    assert not differs(value * (1 + 1e-10) + 1e-12)
    assert differs(value + 1e-5 * max(1, abs(value)))
    assert differs(None)
