import shutil

import pytest


@pytest.fixture
def copy(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "copy")


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """The timestamp server is on this machine."""
    monkeypatch.setenv("no_proxy", "*")
