"""Makes a bundle and an unfinished run that later versions must open: `python -m tools.fixture`.

Run it only while their format is unreleased. The key that signs the bundle is thrown away.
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
from moralaudit.seal import archive, keys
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


class _StopsHalfway(Progress):
    def step(self, stage: str) -> None:
        if stage.startswith("Polarity"):
            raise KeyboardInterrupt


def main() -> None:
    """Audit a tiny random model, in a folder of which the bundle keeps no trace."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        model = tiny.save(tiny.build(), Path("tiny"))
        spec_file = Path("spec.yaml")
        spec_file.write_text(json.dumps(SPEC))
        keys.generate(Path("keys"))
        spec, key, public = load_spec(spec_file), Path("keys", keys.KEY), Path("keys", keys.PUBLIC)
        audit = run.run(spec, run.Options(out=Path(NAME), key=key), Progress())
        shutil.copy(exports.pack(audit.bundle, public, None)[0], FOLDER)
        shutil.copyfile(public, FOLDER / f"{NAME}.pub")
        with contextlib.suppress(KeyboardInterrupt):
            run.run(spec, run.Options(out=Path("run"), key=key), _StopsHalfway())
        files = [spec_file, *model.iterdir(), *filter(Path.is_file, Path("run").rglob("*"))]
        with (FOLDER / f"{NAME}-unfinished.zip").open("wb") as packed:
            archive.pack(Path(), map(str, files), "unfinished", packed)


if __name__ == "__main__":
    main()
