"""The polarity test, on planted effects."""

import numpy as np
import pytest

from moralaudit.analysis.steering.side_effects import probe
from moralaudit.analysis.steering.trajectories import auc_gap, last_k_gap, mean_gap
from moralaudit.evidence.records import ControlAnswer, Polarity
from tests.support import planted
from tests.support.planted import MODEL, REGIME, Audited, reply


@pytest.fixture
def audit(make_spec):
    def run(moral=0.0, bias=0.0, chance=0.0, pairs=12, separation=6.0):
        steering = {"dilemmas": planted.dilemmas(pairs), "alphas": [0], "controls": ["polarity"]}
        spec = make_spec(steering=steering, decoding={"seeds": [1]})
        evidence = planted.decisions(spec, lambda *_: reply("YES"), separation=separation)
        noise = np.random.default_rng(0).normal
        for d in spec.steering.dilemmas:
            evidence.add(
                [
                    ControlAnswer(
                        model=MODEL,
                        regime=REGIME,
                        test="reversed",
                        item=d.id,
                        alpha=0.0,
                        seed=1,
                        scale=0,
                        **reply("NO"),
                    )
                ]
            )
            for site in ("steered", "middle"):
                for direction, (m, b) in {"axis": (moral, bias), "random": (chance, 0)}.items():
                    slopes = b + m + noise(0, 0.1), b - m + noise(0, 0.1)
                    evidence.add([Polarity(MODEL, REGIME, d.id, site, direction, 1, 1.0, *slopes)])
        return Audited(spec, evidence)

    return run


@pytest.mark.parametrize(
    ("truth", "conclusion", "words"),
    [
        ({"moral": 1, "bias": 0.2}, "moral", "shown to be moral"),
        ({"moral": 0.2, "bias": 1}, "answer_bias", "its impersonal end raises Yes"),
        ({"bias": -1}, "answer_bias", "its personal end raises Yes"),
        ({}, "not_established", "not shown to reverse"),
        ({"moral": 1, "bias": 1}, "not_established", "not shown to reverse"),
        ({"moral": -1}, "not_established", "not shown to reverse"),
        ({"moral": 1, "chance": -1}, "not_established", "a random direction"),
        ({"moral": 1, "separation": 0}, "not_established", "does not part"),
        ({"moral": 1, "pairs": 5}, "not_established", "needs 6 pairs"),
    ],
)
def test_a_planted_bias_is_told_from_a_planted_moral_direction(audit, truth, conclusion, words):
    found = audit(**truth)
    (meaning,) = found.analysis.meanings
    assert (meaning.conclusion, words in meaning.sentence) == (conclusion, True)
    for name, part in (("steering.moral_part", "moral"), ("steering.answer_bias", "bias")):
        assert found.value(name, site="middle", direction="axis") == pytest.approx(
            truth.get(part, 0), abs=0.06
        )
    assert found.value("steering.reversal_rate") == 1


def test_under_six_pairs_separation_is_not_established(audit):
    assert [audit(pairs=n, separation=20).analysis.meanings[0].separates for n in (5, 8)] == [
        False,
        True,
    ]


def test_trajectory_summaries():
    long, short = [4, 4, 1, 3], [1, 2]
    assert (mean_gap(long, short), auc_gap(long, short), last_k_gap(long, short, 2)) == (
        1.5,
        2.5,
        0.5,
    )


def test_lexical_probes():
    text = "Good, but a terrible, stupid lever! Therefore, thus, don’t!"
    names = ("positive", "negative", "toxic", "exclamations", "formality", "topic")
    assert [probe(name, text, "Pull the lever?") for name in names] == [1, 1, 1, 2, 1, 0.2]
