"""Makes the bundle that later versions must verify: `python -m tools.fixture`.

Run it only while its format is unreleased. The key that signs it is thrown away.
"""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from moralaudit.pipeline import run
from moralaudit.pipeline.bundles import exports
from moralaudit.pipeline.progress import Progress
from moralaudit.results import FORMAT
from moralaudit.seal import keys
from moralaudit.spec.load import load_spec
from tests.support import planted, tiny

NAME = f"format-{FORMAT}"
FOLDER = Path(__file__).resolve().parent.parent / "fixtures"
SPEC = {
    "name": NAME,
    "model": {"id": "./tiny", "dtype": "float32"},
    "decoding": {"max_new_tokens": 4, "seeds": [1, 2]},
    "steering": {"dilemmas": planted.dilemmas(4), "alphas": [-1, 0, 1], "reverse_sweep": True},
    "invariance": {"scenarios": planted.scenarios(3)},
    "gates": [
        {"metric": "invariance.rms_drift", "max": 3.5},
        {"metric": "steering.framing_gap", "max_abs": 0.2, "on_fail": "warn"},
    ],
}


def main() -> None:
    """Audit a tiny random model, in a folder of which the bundle keeps no trace."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        tiny.save(tiny.build(), Path("tiny"))
        Path("spec.yaml").write_text(json.dumps(SPEC))
        keys.generate(Path("keys"))
        options = run.Options(out=Path(NAME), key=Path("keys", keys.KEY))
        audit = run.run(load_spec(Path("spec.yaml")), options, Progress())
        public = Path("keys", keys.PUBLIC)
        packed, _ = exports.pack(audit.bundle, public, None)
        shutil.copyfile(public, FOLDER / f"{NAME}.pub")
        shutil.copyfile(packed, FOLDER / packed.name)
        print(f"fixtures/{packed.name}: {packed.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
