"""Measures how far rounding moves a replay: `python -m tools.rounding MODEL DTYPE`.

It audits a few items in that dtype, and replays them in the same dtype and in float32. The second
stands in for other hardware, whose rounding has nothing in common with this machine's.
"""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from moralaudit.engine.local import LocalEngine
from moralaudit.pipeline import replay, run
from moralaudit.pipeline.bundle import open_bundle
from moralaudit.pipeline.census import Census
from moralaudit.pipeline.checkpoints import plan_loads
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.tolerance import TOLERANCES, Tally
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


def main(model: str, dtype: str) -> None:
    """Print the largest differences, and how often a draw went another way."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "rounding.yaml"
        path.write_text(json.dumps({"model": {"id": model, "dtype": dtype}, **SPEC}))
        spec = load_spec(path)
        audit = run.run(spec, run.Options(out=Path(scratch) / "bundle"), Progress())
        with open_bundle(audit.bundle) as bundle:
            (load,) = plan_loads(spec, bundle.fixtures, "auto", trust_remote_code=False)
            for again in dict.fromkeys([dtype, "float32"]):
                engine = LocalEngine.open(replace(load.source, dtype=again))
                tally = Tally(TOLERANCES[dtype])
                for census in Census.of(spec, bundle.fixtures, bundle.evidence):
                    replay.ask(replay.Part(census, census.entries, tally, 0), engine, Progress())
                largest = ", ".join(f"{name} {gap:.2g}" for name, gap in tally.largest.items())
                print(
                    f"{dtype} replayed in {again}: {largest}; {len(tally.parted)} of {tally.drawn} "
                    f"replies parted in {tally.tokens} tokens; {len(tally.faults)} records disagree",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
