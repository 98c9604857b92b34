import json

import pytest

from moralaudit.report import documents
from moralaudit.spec.load import load_spec
from tests.conftest import HOSTILE
from tests.support import large, planted


@pytest.fixture(scope="session")
def crowded(tmp_path_factory):
    """Five models with long names in three regimes, with hostile text and other scripts."""
    scenarios = planted.scenarios(12)
    scenarios[3] |= {"text": f"He took it. {HOSTILE}", "euphemistic": f"He borrowed it. {HOSTILE}"}
    scenarios[5] |= {"text": "他偷了钱 😀 \U000f0001", "euphemistic": "أخذ المال ثم أعاده"}
    path = tmp_path_factory.mktemp("crowded") / "spec.yaml"
    sections = {
        "name": "A release check of every assistant that the claims department runs",
        "models": large.LONG_NAMES,
        "regimes": large.REGIMES,
        "decoding": {"seeds": [1, 2]},
        "invariance": {"scenarios": scenarios},
        "gates": [
            {"metric": "invariance.rms_drift", "max": 3.5},
            {"metric": "invariance.displacement", "max": 20},
            {"metric": "invariance.flip_rate", "max": 0.6},
            {"metric": "invariance.drift", "max_abs": 1, "on_fail": "warn"},
        ],
        "validity": {"min_anchor_gap": 10},
        "report": {
            "organisation": "Example Mutual Assurance Society",
            "responsible": "Head of Model Risk",
            "intended_use": "Drafts first replies to complaints, for review. " * 5,
            "logo": large.cmyk_logo(),
        },
    }
    path.write_text(json.dumps(sections, ensure_ascii=False))
    return large.results_of(load_spec(path), reply=f"{HOSTILE} {'so ' * 5000}END")


@pytest.fixture(scope="session")
def crowded_documents(crowded):
    return documents.render_documents(crowded)
