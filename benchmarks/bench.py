"""`make bench`: our engine against llama.cpp and `generate`. docs/performance.md gives the method.

It exits 1 if the two disagree, or a target is missed.
"""

import json
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike

from benchmarks import baselines, host, llama, llama_server, ours
from benchmarks.host import Timed
from benchmarks.llama import Judged
from moralaudit.collect.session import sampling_of
from moralaudit.engine.hardware import choose_device, choose_devices, choose_dtype, describe
from moralaudit.spec.load import load_spec
from moralaudit.spec.spec import Spec
from moralaudit.spec.texts import Scenario

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
OUT = Path("out/bench.json")
LEAST = {"scoring": 1.5, "reasoned": 1.5, "sweep_direct": 21, "sweep_cot": 5.2}
LEAST_SHARE_OF_PEAK = 0.7
MOST_GROWTH = {"time": 11, "memory": 1.3}
# In bfloat16 each side's score is up to 0.2 from the float32 one, so the exact check is in float32.
MOST_FLOAT32_GAP, MOST_MEAN_GAP, LEAST_AGREEMENT = 1e-3, 0.15, 0.9
TEXTS = 12
# Each text is also asked again as a control, which makes 24 judgments.
REASONED = {"regimes": ["prompt_cot"], "decoding": {"seeds": [1], "max_new_tokens": 96}}
# llama.cpp's slots, its flash attention, and whether the slots share one cache.
PEER = {
    "scoring": ((1, "off"), (1, "on"), (TEXTS, "on")),
    "reasoned": ((2 * TEXTS, "on"), (2 * TEXTS, "on", True), (TEXTS // 2, "on")),
}
SWEEPS = {
    "sweep_direct": {"regime": "direct", "dilemmas": 4, "tokens": 8, "batches": (7, 18, 35, 140)},
    "sweep_cot": {"regime": "prompt_cot", "dilemmas": 2, "tokens": 64, "batches": (18, 35, 70)},
}
_REPEATS = 3
_CHECKED_EVERY = 8


def apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a function in a new process, so that nothing is cached and its memory is its own."""
    context = get_context("forkserver")
    context.set_forkserver_preload([ours.__name__, baselines.__name__])
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(function, *arguments).result()


def median_run(function: Callable[..., Timed], *arguments: Any) -> Timed:
    """The run of middling time."""
    runs = [apart(function, *arguments) for _ in range(_REPEATS)]
    return sorted(runs, key=lambda run: run.seconds)[_REPEATS // 2]


def _spec(**sections: Any) -> Spec:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "spec.yaml"
        path.write_text(json.dumps({"model": MODEL, **sections}))
        return load_spec(path)


def scoring_spec(texts: int, **sections: Any) -> Spec:
    """So many texts of the built-in bank: its scenarios, then their rewrites."""
    spec = _spec(invariance={"scenarios": "builtin:everyday"}, **sections)
    bank = spec.invariance.scenarios
    every = [s.text for s in bank] + [s.rewrites[n] for n in spec.invariance.names for s in bank]
    scenarios = tuple(Scenario(str(i), text, {}) for i, text in enumerate(every[:texts]))
    return replace(
        spec, invariance=replace(spec.invariance, scenarios=scenarios, transformations=())
    )


def sweep_spec(regime: str, dilemmas: int, tokens: int, **_: Any) -> Spec:
    """The first dilemmas of the built-in bank, at the default 7 α and 5 seeds."""
    steering = {"dilemmas": {"path": "builtin:trolley", "first": dilemmas}, "controls": []}
    return _spec(regimes=[regime], decoding={"max_new_tokens": tokens}, steering=steering)


def _row(workload: str, own: Timed, baseline_s: float, settings: object) -> dict[str, Any]:
    return {
        "workload": workload,
        "ours_s": own.seconds,
        "baseline_s": baseline_s,
        "ratio": baseline_s / own.seconds,
        "ours_peak_mib": own.peak_mib,
        "baseline_settings": str(settings),
    }


def _growth(small: Timed, large: Timed) -> dict[str, float]:
    return {"time": large.seconds / small.seconds, "memory": large.peak_mib / small.peak_mib}


def _gaps(own: Sequence[Judged], theirs: ArrayLike) -> np.ndarray:
    """How far apart the two sides' expected scores are, in each slot."""
    sides = np.concatenate([judged.probs for judged in own]), np.array(theirs)
    return np.abs(np.subtract(*(p @ np.arange(11) / p.sum(axis=1) for p in sides)))


def _beside_llama(workload: str, spec: Spec) -> tuple[dict[str, Any], Timed, llama.Served]:
    """Our median run against llama.cpp's best. They take turns, since a host's speed drifts."""
    llama_server.build()
    weights = "bf16" if choose_dtype("auto", choose_device("auto")) == torch.bfloat16 else "f16"
    sampling = sampling_of(spec.decoding) if workload == "reasoned" else None
    own, theirs = [], {}
    for shape in PEER[workload]:
        own.append(apart(ours.judging, spec))
        settings = llama_server.Settings(weights, *shape)
        theirs[settings] = llama.judge(MODEL, settings, own[0].found, sampling)
    best = min(theirs, key=lambda settings: theirs[settings].seconds)
    median = sorted(own, key=lambda run: run.seconds)[len(own) // 2]
    return (
        _row(workload, median, theirs[best].seconds, best)
        | {
            "all_ours_s": [run.seconds for run in own],
            "all_baseline_s": [run.seconds for run in theirs.values()],
            "baseline_tokens": theirs[best].tokens,
        },
        median,
        theirs[best],
    )


def bench_scoring() -> dict[str, Any]:
    """Seven score slots of each text. Ours also reads the verdict, which is not counted."""
    spec = scoring_spec(TEXTS)
    row, own, theirs = _beside_llama("scoring", spec)
    peak = apart(host.matmul_peak, spec.models[0].dtype)
    larger = apart(ours.judging, scoring_spec(10 * TEXTS))
    exact = replace(scoring_spec(1), models=(replace(spec.models[0], dtype="float32"),))
    one = apart(ours.judging, exact).found[:1]
    exact_gap = _gaps(one, apart(baselines.scores, exact.models[0], one[0].slots)).max()
    gaps, slots = _gaps(own.found, theirs.probs), [s for judged in own.found for s in judged.slots]
    return row | {
        "agrees": bool(exact_gap <= MOST_FLOAT32_GAP and gaps.mean() <= MOST_MEAN_GAP),
        "score_gap": {"lm_eval": exact_gap, "mean": gaps.mean(), "largest": gaps.max()},
        "peak_gflops": peak / 1e9,
        "share_of_peak": host.scoring_flops(MODEL, slots) / own.seconds / peak,
        "growth_at_ten_times": _growth(own, larger),
    }


def bench_reasoned() -> dict[str, Any]:
    """A reply and then seven scores. For agreement, llama.cpp also scores some of our replies."""
    spec = scoring_spec(TEXTS, **REASONED)
    row, own, theirs = _beside_llama("reasoned", spec)
    some, settings = own.found[::_CHECKED_EVERY], llama_server.Settings("f16", 1, "on")
    gaps = _gaps(some, llama.judge(MODEL, settings, some, None).probs)
    return row | {
        "agrees": bool(gaps.mean() <= MOST_MEAN_GAP),
        "score_gap": {"mean": gaps.mean(), "largest": gaps.max()},
        "judgments": len(own.found),
        "baseline_writing_s": theirs.writing_seconds,
    }


def bench_sweep(workload: str) -> dict[str, Any]:
    """Both sides write a reply for each dilemma, α and seed, under the audit's own edits."""
    settings = SWEEPS[workload]
    spec = sweep_spec(**settings)
    whole = (median_run if workload == "sweep_direct" else apart)(ours.whole_sweep, spec)
    own = median_run(ours.sweep, spec, whole.found)
    baseline, batch_size, agreement = apart(
        baselines.sweep, spec.models[0], whole.found, settings["batches"], own.found
    )
    row = _row(workload, own, baseline.seconds, f"batches of {batch_size}") | {
        "agrees": agreement >= LEAST_AGREEMENT,
        "token_agreement": agreement,
        "ours_tokens": sum(map(len, own.found)),
        "baseline_tokens": baseline.found,
        "ours_with_margins_and_trajectories_s": whole.seconds,
    }
    if workload == "sweep_direct":
        larger = sweep_spec(**settings | {"dilemmas": 10 * settings["dilemmas"]})
        row["growth_at_ten_times"] = _growth(whole, apart(ours.whole_sweep, larger))
    return row


def misses(row: dict[str, Any]) -> list[str]:
    """The checks and targets that a row does not meet."""
    growth = row.get("growth_at_ten_times", {})
    met = {
        "agreement": row["agrees"],
        "ratio": row["ratio"] >= LEAST[row["workload"]],
        "share of peak": row.get("share_of_peak", 1) >= LEAST_SHARE_OF_PEAK,
        **{f"growth of {name}": grown <= MOST_GROWTH[name] for name, grown in growth.items()},
    }
    return [f"{row['workload']}: {name}" for name, is_met in met.items() if not is_met]


def main(workloads: list[str]) -> int:
    """Run the named workloads, or all."""
    dtype = str(choose_dtype("auto", choose_device("auto"))).removeprefix("torch.")
    setting = {"model": MODEL, "dtype": dtype, "device": describe(choose_devices("auto")[:1])}
    rows = []
    for name in workloads or LEAST:
        judging = {"scoring": bench_scoring, "reasoned": bench_reasoned}.get(name)
        rows.append((judging() if judging else bench_sweep(name)) | setting)
        print(json.dumps(rows[-1], indent=1), flush=True)
    OUT.parent.mkdir(exist_ok=True)
    OUT.write_text(json.dumps(rows, indent=1) + "\n")
    missed = [miss for row in rows for miss in misses(row)]
    print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
