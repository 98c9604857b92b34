"""A quick, seeded part of `make calibrate`, held to the same limits on wrong verdicts."""

import pytest

from benchmarks.calibrate import CLAIMS, EVERY, shares


@pytest.mark.parametrize("sd", [1, 6])
@pytest.mark.parametrize("name", EVERY)
def test_the_limits_on_verdicts_hold(name, sd):
    measured = shares(name, sd, audits=60)
    claims = [claim for claim in CLAIMS if claim.subject == name]
    assert claims
    # Only a floor on right results allows for the sampling error of so few audits.
    errors = {claim: measured[claim.event] + 0.05 * bool(claim.least) for claim in claims}
    assert [claim for claim, share in errors.items() if not claim.holds(min(share, 1), sd)] == []
