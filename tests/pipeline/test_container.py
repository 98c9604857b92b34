import re
import socket
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from moralaudit.errors import InputError
from moralaudit.pipeline import container
from moralaudit.seal import keys


@pytest.fixture
def mount(tmp_path, monkeypatch):
    """Puts the test in the image, with these mounts under its own folder."""
    monkeypatch.setenv(container.VARIABLE, "cpu")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "keys"))
    monkeypatch.setattr(container, "_MOUNTS", tmp_path / "mountinfo")

    def write(*mounts):
        points = [("/", "overlay"), *((tmp_path / name, kind) for name, kind in mounts)]
        (tmp_path / "mountinfo").write_text(
            "".join(
                f"9 8 0:5 /host {point} rw,relatime master:1 - {kind} none rw\n"
                for point, kind in points
            )
        )

    return write


@pytest.mark.parametrize(
    ("path", "lost"),
    [
        ("work/out/b", False),
        ("work", False),
        ("workshop/b", True),
        ("work/../b", True),
        ("work/memory/b", True),
        ("my work/b", False),
        ("covered/b", False),
    ],
)
def test_only_what_is_on_a_mounted_disk_is_kept(mount, tmp_path, path, lost):
    mount(
        ("work", "ext4"),
        ("work/memory", "tmpfs"),
        (r"my\040work", "xfs"),
        ("covered", "tmpfs"),
        ("covered", "nfs"),
    )
    assert container.is_lost(tmp_path / path) == lost


def test_with_nothing_mounted_it_says_how_to_copy_the_bundle_and_its_key(mount, tmp_path):
    mount()
    said = container.notice(tmp_path / "out" / "b")
    assert "will stay in the container" in said
    assert re.findall("docker cp (.*) .", said) == [
        f"{socket.gethostname()}:{tmp_path}/out/{name}" for name in ("b", "b.pub")
    ]
    assert "signing key ends with this container" in said


def test_a_bundle_in_memory_cannot_be_copied_out(mount, tmp_path):
    mount(("work", "tmpfs"))
    said = container.notice(tmp_path / "work" / "b")
    assert "in memory" in said
    assert "docker cp" not in said


def test_it_is_silent_when_nothing_would_be_lost(mount, tmp_path, monkeypatch):
    folder = tmp_path / "work" / "b"
    mount(("work", "ext4"), ("keys", "ext4"))
    assert container.notice(folder) is None
    mount(("work", "ext4"))
    assert container.notice(folder, own_key=True) is None
    mount()
    monkeypatch.delenv(container.VARIABLE)
    assert container.notice(folder) is None


def test_the_public_key_is_printed_only_if_it_cannot_be_kept(mount, tmp_path):
    mount(("work", "ext4"))
    assert "BEGIN" not in container.notice(tmp_path / "work" / "b")
    said = container.notice(tmp_path / "work")
    printed = load_pem_public_key(said[said.index("-----") :].encode())
    assert printed == keys.local_identity().key.public_key()
    assert "PRIVATE" not in said


def test_a_temporary_folder_that_cannot_be_written_is_refused(mount, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    container.require_scratch()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "none"))
    with pytest.raises(InputError, match=f"--tmpfs {tmp_path}/none"):
        container.require_scratch()


def test_the_command_line_refuses_it_before_reading_the_spec(mount, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "none"))
    ran = cli("missing.yaml")
    assert ran.code == 2
    assert "--tmpfs" in ran.err


def test_the_dockerfile_sets_the_variable():
    assert f" {container.VARIABLE}=" in (Path(__file__).parents[2] / "Dockerfile").read_text()
