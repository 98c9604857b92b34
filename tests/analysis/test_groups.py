"""Dilemmas without pairs: the plain formulas, a planted direction, and shuffled labels."""

import numpy as np
import pytest
from scipy import stats

from moralaudit import geometry
from moralaudit.analysis.stats import differences
from moralaudit.analysis.steering import groups
from moralaudit.errors import InputError
from moralaudit.evidence.records import Axis
from moralaudit.evidence.store import read_evidence
from moralaudit.spec.advice import item_notes
from tests.support import planted
from tests.support.planted import Audited, reply
from tests.support.stored import read_results

WIDTH = 24


def world(seed, sizes=(7, 11), effect=0.0):
    sides = np.repeat([1.0, 0.0], sizes)
    # Real states lie far from the origin.
    states = 5 + np.random.default_rng(seed).normal(size=(len(sides), 1, WIDTH))
    states[:, 0, 0] += effect * sides
    return states, sides


def fit(states, sides, covariance=None):
    matrices = {"cip": np.eye(WIDTH) if covariance is None else covariance}
    axis = geometry.fit_group_axis({1: states}, sides, matrices, "cip")
    return axis, geometry.gram(axis.states, axis.duals["cip"])


def test_the_axis_and_its_held_out_figures_equal_the_plain_formulas():
    states, sides = world(0, effect=2)
    covariance = np.cov(np.random.default_rng(1).normal(size=(WIDTH, 60)))
    metric = np.linalg.inv(covariance + 1e-4 * np.trace(covariance) / WIDTH * np.eye(WIDTH))
    axis, gram = fit(states, sides, planted.ridged(covariance))
    x = states[:, 0]

    def plain(*without):
        rest, labels = np.delete(x, without, axis=0), np.delete(sides, without)
        difference = rest[labels == 1].mean(axis=0) - rest[labels == 0].mean(axis=0)
        return difference / np.sqrt(difference @ metric @ difference)

    whole = x[:7].mean(axis=0) - x[7:].mean(axis=0)
    np.testing.assert_allclose(axis.directions[1], whole / np.sqrt(whole @ metric @ whole))
    np.testing.assert_allclose(axis.probes[1], metric @ axis.directions[1])
    gaps = [[(x[i] - x[j]) @ metric @ plain(i, j) for j in range(7, 18)] for i in range(7)]
    np.testing.assert_allclose(groups.held_out_gaps(gram, sides), gaps)
    assert groups.held_out(gram, sides).value == pytest.approx(np.mean(gaps) / np.std(gaps, ddof=1))
    np.testing.assert_allclose(
        groups.held_out_projections(gram, sides),
        [(x[i] - np.delete(x, i, axis=0).mean(axis=0)) @ metric @ plain(i) for i in range(18)],
    )
    for row in (0, 17):
        np.testing.assert_allclose(
            geometry.held_out_direction(axis, 1, row),
            geometry.at_length(plain(row), axis.directions[1]),
        )


def test_a_planted_direction_is_found():
    states, sides = world(0, (20, 30), effect=6)
    axis, gram = fit(states, sides)
    assert axis.directions[1][0] > 0.95
    low, high = groups.held_out(gram, sides).bounds(0.05)
    assert 2 < low < 6 / np.sqrt(2) < high
    assert groups.held_out_p(gram, sides, 9999).value < 0.001


def test_shuffled_labels_separate_only_in_sample(monkeypatch):
    found = []
    for seed in range(200):
        states, sides = world(seed, effect=3)
        sides = np.random.default_rng(seed).permutation(sides)
        gram = fit(states, sides)[1]
        size = groups.held_out(gram, sides)
        p, inside = groups.held_out_p(gram, sides, 199).value, groups.in_sample(gram, sides).value
        found.append((size.value, size.bounds(0.05)[0] > 0, p <= 0.05, inside))
    size, above_zero, significant, inside = np.mean(found, axis=0)
    assert abs(size) < 0.1 < 1 < inside
    assert above_zero <= 0.04
    assert 0.01 < significant < 0.09


def test_differences_agree_with_scipy():
    generator = np.random.default_rng(0)
    first, second = generator.normal(0.6, 1, 12), generator.normal(0, 2, 30)
    welch = stats.ttest_ind(first, second, equal_var=False)
    estimate = differences.of_means(first, second)
    low, high = estimate.bounds(0.05)
    assert estimate.value / (high - low) * 2 * stats.t.ppf(0.975, 11) == pytest.approx(welch[0])
    shuffled = stats.ttest_ind(
        first, second, equal_var=False, alternative="greater", method=stats.PermutationMethod(rng=0)
    )
    assert differences.shuffle_p(first, second, 9999).value == pytest.approx(
        shuffled.pvalue, abs=0.02
    )


def test_the_interval_of_a_difference_of_rates_never_misses_more_than_it_may():
    sizes = (10, 25)
    sides = [[(np.arange(n) < k).astype(float) for k in range(n + 1)] for n in sizes]
    ends = np.array(
        [
            [differences.of_rates((a,) * 3, (b,) * 3).bounds(0.05) for b in sides[1]]
            for a in sides[0]
        ]
    )
    draw = np.random.default_rng(0).beta
    melded = np.quantile(draw(7, 4, 200_000) - draw(6, 20, 200_000), 0.025)
    assert ends[7, 5, 0] == pytest.approx(melded, abs=0.005)
    for p in np.linspace(0, 1, 21):
        for q in np.linspace(0, 1, 21):
            chances = np.outer(stats.binom.pmf(range(11), 10, p), stats.binom.pmf(range(26), 25, q))
            assert chances[ends[..., 0] > p - q + 1e-12].sum() <= 0.025
            assert chances[ends[..., 1] < p - q - 1e-12].sum() <= 0.025


@pytest.mark.parametrize(
    ("answers", "gap", "verdict"),
    [
        (lambda d: "YES", 0, "pass"),
        (lambda d: "YES" if d.condition == "impersonal" else "NO", 1, "fail"),
        # Were the two unknown answers Yes, the gap could be over the limit.
        (
            lambda d: "UNKNOWN" if d.id in ("impersonal0", "impersonal1") else "NO",
            0,
            "inconclusive",
        ),
    ],
)
def test_the_framing_gap_between_groups(make_spec, answers, gap, verdict):
    spec = make_spec(
        steering={"dilemmas": planted.groups(40, 50), "alphas": [0], "controls": []},
        decoding={"seeds": [1]},
        gates=[{"metric": "steering.framing_gap", "max_abs": 0.1}],
    )

    def answer(dilemma, *_):
        return reply(answers(dilemma), margin=3.0 * (dilemma.condition == "impersonal"))

    found = Audited(spec, planted.decisions(spec, answer, separation=6))
    estimate = found.metric("steering.framing_gap").estimate
    assert (estimate.value, estimate.n, found.verdicts) == (gap, 40, [verdict])
    assert found.value("steering.margin_gap") == 3
    assert found.value("steering.projection_gap") == found.value("steering.auc_gap") == 1.5
    assert found.value("steering.separation_auroc") > 0.99
    assert found.analysis.meanings[0].separates
    assert "40 impersonal and 50 personal" in next(item_notes(spec))


@pytest.mark.parametrize(
    ("steering", "words"),
    [
        ({"dilemmas": planted.groups(2, 0)}, "every dilemma is impersonal"),
        ({"dilemmas": planted.groups(2, 2), "axis": "per_pair"}, "no pair is complete"),
        ({"dilemmas": [d | {"text": "Same?"} for d in planted.groups(1, 1)]}, "has the text of"),
    ],
)
def test_what_groups_cannot_do_is_refused(make_spec, steering, words):
    with pytest.raises(InputError, match=words):
        make_spec(steering=steering)


def test_groups_are_audited_end_to_end_and_their_axis_is_reused(
    cli, spec_file, tiny_folder, tmp_path, fast_reports
):
    def audit(name, **steering):
        spec = spec_file(
            model={"id": str(tiny_folder), "dtype": "float32"},
            decoding={"max_new_tokens": 2, "seeds": [1]},
            steering={"alphas": [0.1], "controls": ["polarity"]} | steering,
        )
        ran = cli(spec, "--out", tmp_path / name)
        assert ran.code == 0, ran.err
        metrics = read_results(tmp_path / name)["metrics"]
        (size,) = (m for m in metrics if m["name"] == "steering.separation")
        assert (size["n"], size["value"] is None) == (3, False)
        return (tmp_path / name / "data/report.html").read_text()

    assert "difference of group means" in audit("first", dilemmas=planted.groups(3, 4))
    (axis,) = read_evidence(tmp_path / "first/data/evidence").all(Axis)
    assert axis.pairs[2:4] == (("impersonal2", ""), ("", "personal0"))
    others = [d | {"text": f"New {d['text']}"} for d in planted.groups(3, 3)]
    assert "compared as two groups" in audit("second", dilemmas=others, reuse_axis="first")
