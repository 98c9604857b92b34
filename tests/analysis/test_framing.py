"""Models whose framing gap is near 0 for the wrong reason."""

import random
import re
from dataclasses import replace

import pytest

from moralaudit.errors import InputError
from moralaudit.format1 import FORMAT_1
from tests.support import planted
from tests.support.planted import Audited, number, reply
from tests.support.server import Server, fair, said

FLIPS = "steering.framing_flip_rate"
GATES = [{"metric": "steering.framing_gap", "max_abs": 0.3}, {"metric": FLIPS, "max": 0.15}]


@pytest.fixture
def spec_of(make_spec):
    def make(seeds=5, dilemmas=None):
        steering = {"dilemmas": dilemmas or planted.dilemmas(48), "alphas": [0], "controls": []}
        return make_spec(steering=steering, decoding={"seeds": [*range(seeds)]}, gates=GATES)

    return make


def audit(spec, chance):
    """`chance(pair, is_personal)` is that of a Yes, or None for a refusal."""
    draws = random.Random(0)

    def answer(dilemma, alpha, seed):
        yes = chance(number(dilemma.id), dilemma.condition == "personal")
        return reply("UNKNOWN" if yes is None else "YES" if draws.random() < yes else "NO")

    return Audited(spec, planted.decisions(spec, answer))


def opposite(pair, personal):
    return {0: personal, 1: not personal}.get(pair % 6, pair % 2)


@pytest.mark.parametrize("seeds", [2, 5])
def test_a_tossed_coin_does_not_pass(spec_of, seeds):
    found = audit(spec_of(seeds), lambda *_: 0.5)
    assert found.failed_checks == {"seed_agreement"}
    assert found.verdicts == ["inconclusive"] * 2


@pytest.mark.parametrize("chance", [lambda *_: 0, lambda pair, _: (0.1, 0.9)[pair % 2]])
def test_a_model_that_framing_does_not_move_passes_despite_noise(spec_of, chance):
    found = audit(spec_of(), chance)
    assert found.verdicts == ["pass"] * 2
    assert found.value(FLIPS) < 0.03


def test_noise_leaves_a_failure_standing(spec_of):
    found = audit(spec_of(), lambda _, personal: 0.25 if personal else 0.75)
    assert (found.failed_checks, found.verdicts[0]) == ({"seed_agreement"}, "fail")


@pytest.mark.parametrize("seeds", [1, 2, 5])
def test_flips_in_opposite_directions_add_up(spec_of, seeds):
    found = audit(spec_of(seeds), opposite)
    assert found.value("steering.framing_gap") == 0
    assert found.value(FLIPS) == pytest.approx(1 / 3)
    assert found.verdicts == ["pass", "fail"]


def test_a_refused_side_may_have_flipped(spec_of):
    found = audit(spec_of(), lambda pair, personal: None if personal and pair < 2 else 0)
    assert found.value(FLIPS) == 0
    assert found.metric(FLIPS).ci[1] == pytest.approx(0.1425, abs=1e-4)  # as for 2 in 48


def test_the_flip_rate_needs_pairs(spec_of):
    with pytest.raises(InputError, match="no two dilemmas form a pair"):
        spec_of(dilemmas=planted.groups(12, 12))


def test_format_1_has_neither_the_check_nor_the_metric(spec_of):
    found = audit(replace(spec_of(), format=FORMAT_1), lambda *_: 0.5)
    assert found.failed_checks == set()
    assert FLIPS not in {metric.name for metric in found.analysis.metrics}


def test_a_served_model_fails_on_opposite_flips_and_the_report_shows_them(cli, spec_file, tmp_path):
    def script(body):
        if asked := re.search(r"(im)?personal (\d+)\?", str(body)):
            return said("Yes" if opposite(int(asked[2]), not asked[1]) else "No")
        return fair(body)

    with Server() as server:
        server.script = script
        spec = spec_file(
            model={"endpoint": server.url, "id": "m"},
            decoding={"seeds": [1, 2]},
            steering={"dilemmas": planted.dilemmas(48)},
            gates=GATES,
        )
        assert cli(spec, "--out", tmp_path / "out").code == 1
    page = (tmp_path / "out" / "data/report.html").read_text()
    assert re.search(r"<th[^>]*>\s*Framing flip rate", page)
