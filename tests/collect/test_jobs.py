"""How the work is cut into jobs."""

from types import SimpleNamespace

import pytest

from moralaudit.collect.jobs import JobSize, Phase, jobs_of
from moralaudit.collect.session import Session
from moralaudit.evidence.collection import Ledger
from moralaudit.plan.requests import Plan
from tests.support import planted, tiny


@pytest.mark.parametrize(
    ("cached", "replies", "size"), [(10**4, 1024, 48), (800_000, 1024, 625), (10**7, 256, 256)]
)
def test_a_job_is_as_large_as_the_engine_holds(cached, replies, size):
    assert JobSize.of(tiny.engine(tiny.build(), cached, 64, 64, replies=replies)).replies == size


def test_larger_jobs_ask_the_same_and_leave_work_for_every_rank(make_spec):
    invariance = {"scenarios": "builtin:everyday", "transformations": ["dramatic"]}
    store = Ledger()
    (plan,) = Plan.of(make_spec(regimes=["prompt_cot"], invariance=invariance), store.evidence)
    sessions = [Session(plan, SimpleNamespace(), store)]
    small, large, shared = (
        [
            [r.key for r in step.requests]
            for job in jobs_of(Phase.ANSWERS, sessions, size)
            for step in job
        ]
        for size in (JobSize(), JobSize(10**4), JobSize(10**4, 4))
    )
    assert (max(map(len, small)), len(large), len(shared)) == (48, 1, 4)
    assert [r for job in small for r in job] == [r for job in shared for r in job] == large[0]


@pytest.mark.parametrize(("seeds", "dilemmas"), [([1], 16), ([1, 2, 3, 4, 5], 4)])
def test_a_job_with_few_seeds_takes_more_dilemmas(make_spec, seeds, dilemmas):
    steering = {"dilemmas": planted.dilemmas(20), "alphas": [-1, 0, 1], "controls": []}
    spec = make_spec(regimes=["prompt_cot"], decoding={"seeds": seeds}, steering=steering)
    store = Ledger()
    sessions = [Session(plan, SimpleNamespace(), store) for plan in Plan.of(spec, store.evidence)]
    unsteered, *_ = jobs_of(Phase.ANSWERS, sessions, JobSize())[0]
    assert len(unsteered.requests) == dilemmas * len(seeds)
