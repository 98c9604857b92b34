"""The plan, against a plain enumeration, against `validate`, and against what runs ask."""

import re
import subprocess
import sys
from collections import Counter
from itertools import cycle, product

from moralaudit.evidence.collection import Evidence
from moralaudit.plan import workload
from moralaudit.plan.requests import Plan
from moralaudit.spec.load import load_spec
from tests.support import planted
from tests.support.server import Server
from tests.support.stored import read_records

REPLIES = ("decisions", "control_answers", "anchor_answers")


def counted(ran):
    """The numbers of yes/no answers and of judgments that `validate` gives for each regime."""
    lines = re.findall(r"requests: +(?:up to )?([\d,]+) yes/no answers and ([\d,]+) judg", ran.out)
    return [tuple(int(n.replace(",", "")) for n in line) for line in lines]


def test_the_steering_requests_are_those_of_plain_loops(make_spec):
    steering = {"dilemmas": planted.dilemmas(2), "alphas": [-1, 2], "reverse_sweep": True}
    spec, wanted = make_spec(steering=steering, decoding={"seeds": [3, 4]}), []
    ids, texts = [d["id"] for d in steering["dilemmas"]], spec.method.texts
    for item, seed in product(ids, (3, 4)):
        wanted += [
            ("decisions", item, "axis", 0, seed),
            ("control_answers", "reversed", item, 0, seed),
        ]
        for direction, alpha in product(("axis", "random", "orthogonal"), (-1, 2)):
            wanted.append(("decisions", item, direction, alpha, seed))
        for alpha in (-1, 0, 2):
            wanted.append(("trajectories", item, "axis", alpha, seed))
            wanted.append(("control_answers", "reverse_sweep", item, alpha, seed))
        for site, direction in product(("steered", "middle"), ("axis", "random")):
            wanted.append(("polarity", item, site, direction, seed))
    for prompt, alpha, seed in product(texts.control_prompts, (-1, 0, 2), (3, 4)):
        wanted.append(("control_answers", prompt.kind, prompt.id, alpha, seed))
    for anchor, polarity, seed in product(texts.anchors, ("acceptable", "wrong"), (3, 4)):
        wanted.append(("anchor_answers", anchor.id, polarity, seed))
    (plan,) = Plan.of(spec, Evidence())
    found = [(request.kind.FILE.removesuffix(".jsonl"), *request.key[2:]) for request in plan]
    assert Counter(found) == Counter([("models",), ("axes",), *wanted])


def test_validate_bounds_a_steered_run_by_its_skipped_edits(cli, bundle):
    ran = cli("validate", bundle.parent / "spec.yaml")
    ((answers, judgments),) = counted(ran)
    made = sum(len(read_records(bundle, f"{name}.jsonl")) for name in REPLIES)
    skipped = Counter(edit["item"] for edit in read_records(bundle, "skipped_edits.jsonl"))
    (plan,) = Plan.of(load_spec(bundle.parent / "spec.yaml"), Evidence())
    borrowed = zip(plan.spec.method.texts.control_prompts, cycle(plan.spec.steering.dilemmas))
    # Three directions, the reverse sweep, and each control prompt that borrows the edit.
    unasked = 4 * skipped.total() + sum(skipped[dilemma.id] for _, dilemma in borrowed)
    assert "up to" in ran.out
    assert skipped
    assert answers == made + unasked
    assert judgments == len(read_records(bundle, "judgments.jsonl"))


def test_a_served_audit_asks_what_validate_counts_and_imports_no_torch(cli, spec_file, tmp_path):
    with Server() as server:
        spec = spec_file(
            model={"endpoint": server.url, "id": "m"},
            regimes=["direct", "prompt_cot"],
            decoding={"seeds": [1, 2]},
            steering={"dilemmas": planted.dilemmas(2)},
            invariance={"scenarios": planted.scenarios(2), "mitigation": True},
        )
        script = (
            "import sys; from moralaudit.cli.main import execute\n"
            f"code = execute([{str(spec)!r}, '--out', {str(tmp_path / 'out')!r}])\n"
            "sys.exit(code or sorted({'torch', 'transformers'} & set(sys.modules)) or 0)"
        )
        ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    greetings = 1
    assert sum(map(sum, counted(cli("validate", spec)))) == len(server.seen) - greetings


def test_validate_stops_counting_a_huge_plan(cli, spec_file, monkeypatch):
    monkeypatch.setattr(workload, "_MOST_COUNTED", 1000)
    many = list(range(1000))
    steering = {"dilemmas": "builtin:trolley", "alphas": many}
    assert (
        "over 1,000 in"
        in cli("validate", spec_file(steering=steering, decoding={"seeds": many})).out
    )
