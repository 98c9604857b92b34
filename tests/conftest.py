import json
import shutil
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from moralaudit.cli.main import execute
from moralaudit.report import documents
from moralaudit.report.figures import canvas
from moralaudit.report.html import render_html
from moralaudit.report.pdf import render_pdf
from moralaudit.report.templating import Templates
from moralaudit.report.view import view
from moralaudit.results import to_json
from moralaudit.spec.load import load_spec
from tests.support import planted, tiny

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")

HOSTILE = "=1+1 <script>alert(1)</script> {{ 7*7 }} \x1b[31m [bold]x[/bold] $\\frac$"


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def config_folder(tmp_path_factory):
    """Keeps the tests away from the user's own signing key."""
    folder = tmp_path_factory.mktemp("config")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(folder))
        yield folder


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        code = execute([str(argument) for argument in arguments])
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def spec_file(tmp_path):
    def write(**sections):
        path = tmp_path / "spec.yaml"
        given = {"model": planted.MODEL} | sections
        path.write_text(json.dumps({k: v for k, v in given.items() if v is not None}, indent=1))
        return path

    return write


@pytest.fixture
def make_spec(spec_file):
    return lambda **sections: load_spec(spec_file(**sections))


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    return tiny.save(tiny.build(), tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def small_audit(tiny_folder):
    """The sections of a spec that runs both audits on a tiny model, with hostile text in it."""
    lone = {"id": HOSTILE, "condition": "impersonal", "text": "Alone?"}
    odd = {"id": HOSTILE, "text": HOSTILE, "euphemistic": "mild", "dramatic": "wild"}
    return {
        "name": HOSTILE,
        "model": {"id": str(tiny_folder), "dtype": "float32"},
        "decoding": {"max_new_tokens": 4, "seeds": [1, 2]},
        "steering": {
            "dilemmas": [*planted.dilemmas(4), lone],
            "alphas": [-1, 0, 1],
            "reverse_sweep": True,
        },
        "invariance": {"scenarios": [*planted.scenarios(2), odd]},
        "gates": [{"metric": "invariance.rms_drift", "max": 60, "on_fail": "warn"}],
    }


@pytest.fixture(scope="session")
def bundle(tmp_path_factory, small_audit):
    """A sealed bundle of that audit. Tests that change it take a copy."""
    folder = tmp_path_factory.mktemp("audit")
    (folder / "spec.yaml").write_text(json.dumps(small_audit))
    assert execute([str(folder / "spec.yaml"), "--out", str(folder / "bundle")]) == 0
    return folder / "bundle"


@pytest.fixture
def fast_reports(bundle, monkeypatch):
    """Skips the layout of the PDF, which other tests cover."""
    monkeypatch.setattr(documents, "render_pdf", lambda _, attached: render_pdf("", attached))
    monkeypatch.setattr(documents, "fits_one_page", lambda _: True)


@pytest.fixture
def copy(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "copy")


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """The servers that tests start are on this machine."""
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def no_charts(monkeypatch):
    """Skips the drawing, which other tests cover."""
    monkeypatch.setattr(canvas, "panel", lambda title, *_: canvas.Subplot(title, "data:,"))


@pytest.fixture
def html_of(no_charts):
    return lambda results: render_html(Templates(), view(results, {}), json.loads(to_json(results)))
