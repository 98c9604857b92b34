"""Measures how far rounding moves a replay: `python -m tools.rounding MODEL DTYPE DIR`.

It audits a few items into DIR, and replays them in float32 and in their own dtype. The first stands
in for other hardware, whose rounding has nothing in common with this machine's.
"""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from moralaudit.engine.local import LocalEngine
from moralaudit.pipeline import run
from moralaudit.pipeline.bundles.bundle import open_bundle
from moralaudit.pipeline.bundles.census import Census
from moralaudit.pipeline.gathering.checkpoints import plan_loads
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.replaying import replay
from moralaudit.pipeline.replaying.tolerance import TOLERANCES, Tally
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
        (load,) = plan_loads(spec, bundle.fixtures, "auto", trust_remote_code=False)
        for again in dict.fromkeys(["float32", dtype]):
            engine = LocalEngine.open(replace(load.source, dtype=again))
            tally = Tally(TOLERANCES[dtype])
            for census in Census.of(spec, bundle.fixtures, bundle.evidence):
                replay.ask(replay.Part(census, census.entries, tally, 0), engine, Progress())
            print(f"{dtype} replayed in {again}: {len(tally.faults)} records disagree")
            for (limit, name), gap in sorted(tally.largest.items()):
                print(f"  {limit:<6}{name:<32}{gap:.2g}")
            parted = f"{len(tally.parted)} of {tally.drawn} replies parted"
            print(f"  {parted}, in {tally.tokens} tokens", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
