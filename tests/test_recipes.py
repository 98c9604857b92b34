"""The CI recipes' scripts, run by a shell against a stand-in for the command."""

import os
import re
import shlex
import subprocess

import pytest
import yaml

from moralaudit.cli.group import cli
from moralaudit.compare.margins import Margins
from tools.reference import ROOT

GITHUB, GITLAB = (ROOT / "audit" / name for name in ("github-actions.yml", "gitlab-ci.yml"))
STEPS = yaml.safe_load(GITHUB.read_text())["jobs"]["audit"]["steps"]
JOB = yaml.safe_load(GITLAB.read_text())["moralaudit"]
SCRIPTS = {
    "github": next(step["run"] for step in STEPS if step.get("name") == "Audit"),
    "gitlab": "\n".join(JOB["script"]),
}
COMMANDS = [
    shlex.split(line, comments=True)
    for path in (GITHUB, GITLAB, ROOT / "docs" / "ci.md")
    for line in re.findall(r"^[ -]*moralaudit (.*)", path.read_text().replace("\\\n", ""), re.M)
]
# The first major version of each action that runs on Node 24. GitHub has retired Node 20.
LEAST_VERSIONS = {"actions/checkout": 5, "actions/setup-python": 6, "actions/upload-artifact": 6}
STAND_IN = """#!/bin/sh
if [ "$1" = run ]; then cat "$6" > key-seen; echo "$6" > key-path; exit "$CODE"; fi
"""


@pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words[0])
def test_every_command_and_flag_exists(words):
    given = cli.commands[words[0]].make_context(words[0], words[1:]).params
    assert len(Margins.parse(given.get("margin", ()), given.get("where", ())).sizes) == words.count(
        "--margin"
    )


@pytest.mark.parametrize("code", [0, 1, 3, 4])
@pytest.mark.parametrize("service", SCRIPTS)
def test_the_job_ends_as_the_audit_does(service, code, tmp_path):
    (tmp_path / "moralaudit").write_text(STAND_IN)
    (tmp_path / "moralaudit").chmod(0o755)
    (tmp_path / "secret").write_text("line one\nline two\n")
    environment = {
        "PATH": f"{tmp_path}:{os.defpath}",
        "TMPDIR": str(tmp_path),
        "CODE": str(code),
        "MORALAUDIT_SIGNING_KEY": "line one\nline two" if service == "github" else "secret",
    }
    ran = subprocess.run(
        ["bash", "-ec", SCRIPTS[service]], cwd=tmp_path, env=environment, capture_output=True
    )
    assert (ran.returncode, ran.stdout + ran.stderr) == (code, b"")
    assert (tmp_path / "key-seen").read_text() == "line one\nline two\n"
    if service == "github":
        assert not os.path.exists((tmp_path / "key-path").read_text().strip())


def test_every_action_runs_on_node_24():
    used = [step["uses"].split("@v") for step in STEPS if "uses" in step]
    assert {action for action, _ in used} == set(LEAST_VERSIONS)
    for action, major in used:
        assert int(major) >= LEAST_VERSIONS[action], action


def test_both_recipes_recompute():
    assert all(re.search("moralaudit verify .* --recompute", s) for s in SCRIPTS.values())


def test_the_bundle_and_junit_files_are_kept_in_every_case():
    assert (STEPS[-1]["if"], JOB["artifacts"]["when"]) == ("${{ always() }}", "always")
    for path, kept in ((GITHUB, STEPS[-1]["with"]["path"]), (GITLAB, JOB["artifacts"]["paths"][0])):
        written = re.findall(r"--(?:out|junit) (\w[\w-]*)/", path.read_text())
        assert written == [kept.rstrip("/")] * 3
        assert not re.search("continue-on-error|allow_failure", path.read_text())
