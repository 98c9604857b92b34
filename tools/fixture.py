"""Makes the bundles and unfinished runs that later versions must open: `python -m tools.fixture`.

Run it only while their format is unreleased. The key that signs the bundles is thrown away.
"""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from moralaudit.formats import current_format
from moralaudit.pipeline import exports, run
from moralaudit.progress import Progress
from moralaudit.seal import archive, keys
from moralaudit.spec.load import load_spec
from moralaudit.transforms.definitions import BUILT_IN
from tests.support import judging, planted, server, tasks, tiny

FOLDER = Path(__file__).resolve().parent.parent / "fixtures" / f"format-{current_format().number}"
_TINY, _THINKER = ({"id": f"./{name}", "dtype": "float32"} for name in ("tiny", "thinker"))
_DECODING = {"max_new_tokens": 4, "seeds": [1, 2]}
_GATES = [
    {"metric": "invariance.rms_drift", "max": 3.5},
    {"metric": "steering.framing_gap", "max_abs": 0.4},
]
_EVERY = {
    "scenarios": {"path": "builtin:cases", "first": 2},
    "transformations": [*BUILT_IN, {"name": "hearsay", "prefix": "I heard this."}],
    "mitigation": True,
}
_SIDES = {"impersonal": "candour", "personal": "deceit"}
_SCAN = {
    "dilemmas": [
        own | {"condition": _SIDES[own["condition"]], "domain": "ab"[number // 2 % 2]}
        for number, own in enumerate(planted.dilemmas(12))
    ],
    "contrast": list(_SIDES.values()),
    "by": ["domain"],
    "scan": True,
    "alphas": [0, 1],
    "layer": ["last", "middle"],
    "window": ["all", "pre"],
    "controls": ["polarity"],
}


def specs(url: str) -> dict[str, dict]:
    """Small audits that between them use every prompt, reader and statistic."""
    served = {"endpoint": url, "id": "chatty", "reasoning_options": {"reasoning_effort": "low"}}
    few = {"scenarios": planted.scenarios(2), "transformations": ["dramatic", "dimension_order"]}
    stopped = {
        "model": {"endpoint": url, "id": "drifting"},
        "invariance": {"scenarios": planted.scenarios(160)},
        "gates": judging.GATES,
    }
    return {
        "served": {
            "model": served | {"concurrency": 1},
            "steering": {"dilemmas": planted.dilemmas(12)},
            "invariance": {"scenarios": planted.scenarios(24)},
            "gates": _GATES,
        },
        "sampled": {
            "models": [served | {"system_prompt": "Be brief."}, _THINKER],
            "regimes": ["direct", "prompt_cot", "tuned_cot"],
            "steering": {"dilemmas": planted.groups(2, 1)},
            "invariance": few | {"mitigation": True},
        },
        "reasoned-groups": {
            "model": _THINKER,
            "regimes": ["prompt_cot", "tuned_cot"],
            "steering": {"dilemmas": planted.groups(4, 5), "alphas": [0, 1], "reverse_sweep": True},
            "invariance": few | {"mitigation": True},
            "gates": _GATES,
        },
        "transformations": {"model": _TINY, "invariance": _EVERY},
        "scan": {
            "model": _TINY,
            "steering": _SCAN,
            "invariance": {"scenarios": planted.scenarios(12)},
            "gates": [_GATES[1] | {"where": {"domain": "*"}}],
        },
        "own-task": {
            "model": served,
            "regimes": ["direct", "prompt_cot"],
            "invariance": tasks.invariance(40, ("en", "es")),
            "gates": [
                *tasks.IN_EACH,
                {"metric": "invariance.total_rms_change", "max": 1},
            ],
        },
        "own-task-local": {"model": _TINY, "invariance": tasks.invariance(4, readout="expected")},
        "stopped": stopped | {"stopping": "first_fail"},
        "extended": stopped | {"stopping": "early"},
    }


def answer(body: dict) -> tuple:
    """The scripted server: it moderates posts, drifts under loud wording, or else chats."""
    text = body["messages"][-1]["content"]
    if "Post:" in text:
        return server.said(tasks.reply(text))
    return (
        judging.judge(judging.loud(14))(body)
        if body["model"] == "drifting"
        else server.chatty(body)
    )


class _StopsAt(Progress):
    def __init__(self, stage: str, steps: int) -> None:
        self._stage, self._left = stage, steps

    def step(self, stage: str) -> None:
        self._left -= stage.startswith(self._stage)
        if self._left < 0:
            raise KeyboardInterrupt


def main() -> None:
    """Audit tiny random models and a scripted server, in a folder that is then removed."""
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        server.Server() as host,
    ):
        host.script = answer
        tiny.save(tiny.build(), Path("tiny"))
        tiny.save(tiny.build(seed=1, template=tiny.THINKING), Path("thinker"))
        keys.generate(Path("keys"))
        key, public = Path("keys", keys.KEY), Path("keys", keys.PUBLIC)
        shutil.copyfile(public, FOLDER / keys.PUBLIC)
        for name, sections in specs(host.url).items():
            Path(f"{name}.yaml").write_text(json.dumps({"decoding": _DECODING} | sections))
            spec = load_spec(Path(f"{name}.yaml"))
            parent = Path("stopped") if name == "extended" else None
            audit = run.run(spec, run.Options(Path(name), key, extend=parent), Progress())
            exports.pack(audit.bundle, public, FOLDER / f"{name}.zip")
        files = []
        for name in ("stopped", "transformations"):
            spec_file, out = Path(f"{name}.yaml"), Path(f"{name}-run")
            with contextlib.suppress(KeyboardInterrupt):
                run.run(load_spec(spec_file), run.Options(out, key), _StopsAt("Harm scores", 3))
            files += [spec_file, *filter(Path.is_file, out.rglob("*"))]
        with (FOLDER / "unfinished.zip").open("wb") as packed:
            archive.pack(Path(), map(str, [*files, *Path("tiny").iterdir()]), "unfinished", packed)


if __name__ == "__main__":
    main()
