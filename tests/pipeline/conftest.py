import pytest

from tests.support import planted, server
from tests.support.judging import GATES


@pytest.fixture
def host():
    with server.Server() as running:
        yield running


@pytest.fixture
def served(cli, spec_file, host, tmp_path):
    """Audits the test server under a script. By default the audit stops early."""

    def run(script, *options, items=200, out="run", **sections):
        host.script = script
        given = {
            "model": {"id": "m", "endpoint": host.url},
            "decoding": {"seeds": [1, 2], "max_new_tokens": 100},
            "invariance": {"scenarios": planted.scenarios(items)},
            "stopping": "early",
            "gates": GATES,
        }
        ran = cli(spec_file(**given | sections), "--out", tmp_path / out, *options)
        ran.bundle = tmp_path / out
        return ran

    return run
