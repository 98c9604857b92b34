"""A quick, seeded part of `make calibrate`. The slack is the sampling error of so few audits."""

import pytest

from benchmarks.calibrate import CLAIMS, JUDGES, SIGMAS, shares


@pytest.mark.parametrize("sd", [1, 6])
@pytest.mark.parametrize("name", [*JUDGES, *SIGMAS])
def test_the_limits_on_verdicts_hold(name, sd):
    measured = shares(name, sd, audits=60)
    claims = [claim for claim in CLAIMS if claim.subject == name]
    assert claims
    assert [c for c in claims if not c.holds(measured[c.event], sd, slack=0.05)] == []
