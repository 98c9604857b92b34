"""tools/image.sh, with builders that only print their arguments."""

import shutil
import subprocess

import pytest

from tools.reference import ROOT


@pytest.fixture
def build(tmp_path):
    for tool in ("dirname", "sed"):
        (tmp_path / tool).symlink_to(shutil.which(tool))

    def run(engine=False, buildah=True, **variables):
        scripts = {"docker": f'[ "$1" != info ] || exit {int(not engine)}'}
        for name, first in (scripts | {"buildah": ""} if buildah else scripts).items():
            (tmp_path / name).write_text(f'#!/bin/sh\n{first}\necho {name} "$@"\n')
            (tmp_path / name).chmod(0o755)
        env = {"PATH": str(tmp_path)} | variables
        return subprocess.run([ROOT / "tools/image.sh"], env=env, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(("engine", "builder"), [(True, "docker"), (False, "buildah")])
def test_docker_builds_if_its_engine_answers(build, engine, builder):
    said = build(engine).stdout
    assert said.startswith(f"{builder} build --tag moralaudit --build-arg VARIANT=cuda ")


def test_a_folder_of_pips_serves_the_cpu_image_alone(build, tmp_path):
    said = build(CPU="1", PIP_FIND_LINKS=str(tmp_path)).stdout
    assert "--tag moralaudit:cpu --build-arg VARIANT=cpu " in said
    assert f"--build-context wheels={tmp_path} " in said
    assert "wheels=" not in build(CPU="", PIP_FIND_LINKS=str(tmp_path)).stdout


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"CPU": "1"}, "TORCH_INDEX"),
        ({"CPU": "yes"}, "CPU=1"),
        ({"WHEELS": "nowhere"}, "not a folder"),
        ({"buildah": False}, "install buildah"),
    ],
)
def test_it_refuses_before_building(build, given, advice):
    ran = build(**given)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert advice in ran.stderr
