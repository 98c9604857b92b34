"""`gate` and `compare` judge a real bundle only if its evidence is whole and gives its verdict."""

import pytest
import yaml

from moralaudit.spec.resolved import digest, dump_yaml
from tests.support.forging import assert_refused, edit_records, sign_again
from tools.reference import ROOT


@pytest.fixture(params=["gate", "compare"])
def judged(request, cli, copy, bundle):
    other = ROOT / "audit/policy.yaml" if request.param == "gate" else bundle
    return lambda **claims: cli(request.param, sign_again(copy, **claims), other)


def test_scenarios_cannot_be_taken_out_of_the_spec(copy, judged):
    path = copy / "data/spec.yaml"
    data = yaml.safe_load(path.read_text())
    del data["invariance"]["scenarios"][0]
    path.write_text(dump_yaml(data))
    assert_refused(judged(), "recorded when the run began")
    edit_records(copy, "run", lambda records: records[0].update(spec_sha256=digest(data)))
    assert_refused(judged(), "whose hash is in the signed statement")
    assert_refused(judged(spec_sha256=digest(data)), "is not asked for by the spec")


def test_the_signed_verdict_must_be_the_evidence_s(judged):
    assert_refused(judged(verdict="pass"), 'audit.sigstore.json.verdict is "pass"')


def test_today_s_anchors_do_not_stand_in_for_missing_ones(copy, judged):
    (copy / "data/fixtures.json").unlink()
    assert_refused(judged(), "fixtures.json is malformed or incomplete")
