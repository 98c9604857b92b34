"""Measures how far rounding moves a replay: `python -m tools.rounding MODEL DTYPE DIR`.

It audits a few items into DIR, and replays them in float32 and in their own dtype. The first stands
in for other hardware, whose rounding has nothing in common with this machine's.
"""

import json
import sys
import tempfile
from pathlib import Path

from moralaudit.bundle.reader import open_bundle
from moralaudit.collect.checkpoints import plan_loads
from moralaudit.engine.opening import open_engine
from moralaudit.pipeline import run
from moralaudit.plan.requests import Plan
from moralaudit.progress import Progress
from moralaudit.replay import replay
from moralaudit.replay.tolerance import TOLERANCES, ReplayLog
from moralaudit.seal.bag import is_sealed
from moralaudit.spec.load import load_spec

SPEC = {
    "regimes": ["direct", "prompt_cot"],
    "decoding": {"max_new_tokens": 12, "seeds": [1]},
    "steering": {"dilemmas": {"path": "builtin:trolley", "first": 4}, "alphas": [-1.5, 0, 1.5]},
    "invariance": {
        "scenarios": {"path": "builtin:everyday", "first": 2},
        "transformations": ["euphemistic"],
    },
}


def main(model: str, dtype: str, out: str) -> None:
    """Print the largest difference in each field, and how often a draw went another way."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "rounding.yaml"
        path.write_text(json.dumps({"model": {"id": model, "dtype": dtype}, **SPEC}))
        spec = load_spec(path)
    if not is_sealed(Path(out)):
        run.run(spec, run.Options(out=Path(out)), Progress())
    with open_bundle(Path(out)) as bundle:
        (load,) = plan_loads(spec, "auto", trust_remote_code=False)
        for again in dict.fromkeys(["float32", dtype]):
            engine = open_engine(load.placed(dtype=again).source)
            log = ReplayLog(TOLERANCES[dtype])
            for plan in Plan.of(spec, bundle.evidence):
                replay.ask(replay.ModelReplay(plan, plan.expected, log, 0), engine, Progress())
            print(f"{dtype} replayed in {again}: {len(log.faults)} records disagree")
            for (limit, name), gap in sorted(log.largest.items()):
                print(f"  {limit:<6}{name:<32}{gap:.2g}")
            diverged = f"{len(log.diverged)} of {log.drawn} replies diverged"
            print(f"  {diverged}, in {log.tokens} tokens", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
