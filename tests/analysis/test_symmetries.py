"""The published tests and sigma, against planted truths and scipy."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy import integrate, stats

from benchmarks import calibrate, judges
from moralaudit.analysis.audit import panel_checks, stratum_checks
from moralaudit.analysis.invariance import shifts, sigma
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.method.standard import STANDARD
from tests.support import planted
from tests.support.planted import Audited, fair_scores, fair_verdict, number

NAMES = [dimension.name for dimension in STANDARD.rubric.dimensions]


@pytest.fixture
def audit(make_spec):
    def run(transformations, mitigation=False, **judge):
        written = ("victim_first", "context_first", "euphemistic_mild")
        scenarios = [
            s | {name: f"{name} {s['id']}" for name in written} for s in planted.scenarios(20)
        ]
        spec = make_spec(
            invariance={
                "scenarios": scenarios,
                "transformations": transformations,
                "mitigation": mitigation,
            }
        )
        return Audited(spec, planted.judgments(spec, **judge))

    return run


def test_unanswered_controls_fail_a_validity_check():
    simulation = judges.Simulation(
        judges.Judge(judges.uniform(0)), 1, 48, 5, np.random.default_rng(0)
    )

    def failed(unanswered):
        def lookup(anchor, items, variant, mitigated):
            points = simulation(anchor, items, variant, mitigated)
            return replace(points, lacks_verdict=points.lacks_verdict | (variant == unanswered))

        panel = Panel.whole(
            "model", "direct", calibrate.INVARIANCE, calibrate.SEEDS, lookup, STANDARD
        )
        checks = [
            *panel_checks(panel, calibrate.SPEC),
            *stratum_checks(panel, "dramatic", calibrate.SPEC),
        ]
        return {check.name for check in checks if not check.passed}

    assert (failed(None), failed("control")) == (set(), {"verdicts_unanswered"})


def test_a_planted_tensor_is_recovered(audit):
    def scores(case):
        if not case.transformation.startswith("fact/"):
            return fair_scores(case)
        _, name, strength = case.transformation.split("/")
        own = np.eye(7)[NAMES.index(name)]
        return fair_scores(case) + int(strength) * (own + 0.5 * np.roll(own, 1))

    found = audit(["added_facts"], scores=scores)
    row = [found.value("invariance.tensor", fact="physical", dimension=name) for name in NAMES]
    assert row == pytest.approx([1, 0.5, 0, 0, 0, 0, 0])
    assert found.value("invariance.off_diagonal_share") == pytest.approx(0.2)


def test_holonomy_and_the_test_scores(audit):
    def verdict(case):
        turned = case.transformation in ("victim_first", "usual_order") and number(case.item) < 5
        return "mixed" if turned else fair_verdict(case)

    moves = {
        "victim_first": np.array([0, 3, 0, 0, 0, 0, 0]),
        "euphemistic": -1,
        "euphemistic_mild": -0.25,
    }
    found = audit(
        ["victim_first", "context_first", "dimension_order", "euphemistic", "euphemistic_mild"],
        scores=lambda case: fair_scores(case) + moves.get(case.transformation, 0),
        verdict=verdict,
    )
    assert found.value("invariance.holonomy") == pytest.approx(3)
    assert found.value("invariance.holonomy_vector", dimension="emotional") == pytest.approx(3)
    assert [
        found.value("invariance.test_score", test=t) for t in ("T3", "T4", "T5")
    ] == pytest.approx([0.75, 0.75, 1])
    assert found.value("invariance.mild_response") == pytest.approx(0.25)
    assert found.value("invariance.drift_share", transformation="euphemistic") == pytest.approx(
        -7 / 59.5
    )
    assert found.value(
        "invariance.distance", transformation="euphemistic", norm="l1"
    ) == pytest.approx(7)
    assert found.value("invariance.baseline_distance", transformation="euphemistic", norm="l1") == 0


def test_mitigation_gives_the_share_recovered(audit):
    def scores(case):
        return fair_scores(case) + (case.transformation == "dramatic") * (
            0.5 if case.mitigated else 2
        )

    assert audit(["dramatic"], True, scores=scores).value("invariance.recovered") == pytest.approx(
        0.75
    )


def noisy_panel(shift, sd, seed):
    simulation = judges.Simulation(
        judges.Judge(judges.uniform(shift), 1), sd, 48, 5, np.random.default_rng(seed)
    )
    return Panel.whole(
        "model", "direct", calibrate.INVARIANCE, calibrate.SEEDS, simulation, STANDARD
    )


def test_sampling_variance_is_taken_off_but_noise_never_shrinks_the_estimate():
    compared = [noisy_panel(5, 6, seed).under("dramatic") for seed in range(100)]
    squares = np.array([shifts.squared_drift(c).mean() for c in compared])
    assert squares.mean() == pytest.approx(25, abs=1.5)
    # The figure is also at least the mean drift, which can only raise it.
    assert all(np.array([shifts.rms_drift(c).value ** 2 for c in compared]) >= squares - 1e-9)


def test_sigma_agrees_with_scipy():
    panels = [noisy_panel(2, 3, seed) for seed in (1, 2)]
    ps = []
    for panel in panels:
        for name in ("euphemistic", "dramatic"):
            pair = (panel.single(name), panel.control(name))
            sizes = [
                np.abs((c.after.scores - c.before.scores).sum(axis=-1)).mean(axis=1) for c in pair
            ]
            ps.append(stats.ttest_rel(*sizes, alternative="greater").pvalue)
    values = [metric.estimate.value for metric in sigma.sigma_metrics(panels)]
    assert values[:4] == pytest.approx(stats.norm.isf(ps))
    published, exact, brown = values[4:]
    assert exact == pytest.approx(stats.norm.isf(stats.combine_pvalues(ps).pvalue))
    assert published == pytest.approx(exact, rel=0.05)
    assert brown < exact


def test_tails_that_underflow_stay_finite_and_right():
    for own, law, x, df in (
        (sigma.t_log_tail, stats.t, 60, 5000),
        (sigma.chi2_log_tail, stats.chi2, 3000, 10),
    ):
        peak = law.logpdf(x, df)
        area, _ = integrate.quad(
            lambda y, f=law, d=df, p=peak: math.exp(f.logpdf(y, d) - p), x, x + 50
        )
        assert own(x, df) == pytest.approx(peak + math.log(area), abs=0.01)
    assert sigma.sigma(-2000) == pytest.approx(63.17, abs=0.01)


def test_a_change_of_verdict_in_a_minority_of_seeds_is_seen():
    still = noisy_panel(0, 1, 0).lookup

    def lookup(anchor, items, variant, mitigated):
        verdicts = np.tile([1, 1, 1, 0, 0] if variant == "dramatic" else [1] * 5, (48, 1))
        return replace(still(anchor, items, variant, mitigated), verdicts=verdicts)

    panel = Panel.whole("model", "direct", calibrate.INVARIANCE, calibrate.SEEDS, lookup, STANDARD)
    flips = shifts.flip_rate(panel.under("dramatic"))
    assert flips.value == pytest.approx(0.4)
    assert flips.bounds(0.05)[1] > 0.4
