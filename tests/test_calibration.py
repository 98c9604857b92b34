"""A quick, seeded part of `make calibrate`, held to the same limits on wrong verdicts."""

import pytest

from benchmarks import stopping
from benchmarks.calibrate import BAD, CLAIMS, EVERY, shares, stopping_passes


@pytest.mark.parametrize("sd", [1, 6])
@pytest.mark.parametrize("name", EVERY)
def test_the_limits_on_verdicts_hold(name, sd):
    measured = shares(name, sd, audits=60)
    claims = [claim for claim in CLAIMS if claim.subject == name]
    assert claims
    # Only a floor on right results allows for the sampling error of so few audits.
    errors = {claim: measured[claim.event] + 0.05 * bool(claim.least) for claim in claims}
    assert [claim for claim, share in errors.items() if not claim.holds(min(share, 1), sd)] == []


@pytest.mark.parametrize("name", BAD)
def test_no_bad_judge_passes_an_audit_that_stops_early(name):
    assert stopping_passes(name, 3, audits=3) == 0


def test_a_sound_judge_passes_those_audits():
    assert stopping_passes("invariant", 3, audits=3) == 3


def test_audits_that_stop_early_reach_the_right_verdict():
    clear = [row for row in stopping.ROWS if row.shape == "fitted" and row.drift in (0, 1.5, 2)]
    found = stopping.shares(clear, 6, audits=8)
    assert [own["pass"] for own in found] == [1, 0, 0]
    # At 1.5 times the limit, 95% must fail, which leaves room for one of so few.
    assert (found[1]["fail"] >= 7 / 8, found[2]["fail"]) == (True, 1)
    assert found[-1]["cost"] < found[-1]["whole"] / 4
