import io
import shutil
import stat
import struct
import tempfile
import zipfile

import bagit
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.errors import VerificationError
from moralaudit.seal import archive
from tests.support.forging import assert_refused, unfinish


def zipped(*members, method=zipfile.ZIP_DEFLATED):
    """Each member is a name, its content, and changes to its description."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as made:
        for name, content, *changes in members:
            info = zipfile.ZipInfo(name)
            for field, value in dict(*changes).items():
                setattr(info, field, value)
            made.writestr(info, content, method)
    return stream.getvalue()


def restated(data, size):
    """The only member's size, as both of its descriptions state it."""
    changed = bytearray(data)
    struct.pack_into("<I", changed, 22, size)
    struct.pack_into("<I", changed, data.rindex(b"PK\x01\x02") + 24, size)
    return bytes(changed)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "a/b/scratch").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_packed_bundle_is_the_same_bundle(cli, copy, tmp_path, scratch):
    assert cli("pack", copy).code == 0
    packed, plain = tmp_path / "copy.zip", cli("verify", copy).out
    assert cli("verify", packed).out == plain.replace(str(copy), str(packed))
    assert cli("verify", packed, "--recompute").code == 0
    assert list(scratch.iterdir()) == []
    shutil.unpack_archive(packed, tmp_path / "by others")
    bagit.Bag(str(tmp_path / "by others/copy")).validate()
    (copy / "bagit.txt").touch()
    assert cli("pack", copy, "--out", tmp_path / "again/copy.zip").code == 0
    assert (tmp_path / "again/copy.zip").read_bytes() == packed.read_bytes()


def test_another_program_s_zip_is_read(cli, bundle, tmp_path):
    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(streamed := Pipe(), "w", zipfile.ZIP_DEFLATED) as made:
        for path in bundle.rglob("*"):
            made.write(path, path.relative_to(bundle))
    (tmp_path / "artifact").write_bytes(streamed.getvalue())
    assert cli("verify", tmp_path / "artifact").code == 0


def test_pack_replaces_nothing_and_packs_only_what_verifies(cli, copy, tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert_refused(cli("pack", copy, "--out", tmp_path / "taken"), "never replaced", code=2)
    assert_refused(cli("pack", copy, "--out", copy / "data/x.zip"), "change the bundle", code=2)
    assert_refused(cli("pack", copy, "--out", tmp_path / "taken/x"), "cannot be written", code=2)
    assert_refused(cli("pack", unfinish(copy)), "unfinished")
    assert {p.name for p in tmp_path.iterdir()} == {"copy", "taken"}
    assert (tmp_path / "taken").read_text() == "mine"


ONE = zipped(("a", b"x" * 100))
HOSTILE = {
    "parent": (zipped(("b/../../../evil", b"x")), "does not stay inside"),
    "absolute": (zipped(("/evil", b"x")), "does not stay inside"),
    "backslash": (zipped(("..\\evil", b"x")), "does not stay inside"),
    "drive": (zipped(("C:evil", b"x")), "does not stay inside"),
    "escape": (zipped(("a\x1b[2J", b"x")), "a\\x1b[2J"),
    "link": (zipped(("a", b"..", {"external_attr": stat.S_IFLNK << 16})), "is a link"),
    "pipe": (zipped(("a", b"", {"external_attr": stat.S_IFIFO << 16})), "special file"),
    "twice": (zipped(("a", b"1"), ("b", b"2")).replace(b"\x00b", b"\x00a"), "a twice"),
    "file as folder": (zipped(("a", b"1"), ("a/b", b"2")), "a twice"),
    "understated": (restated(ONE, 10), "stated size"),
    "overstated": (restated(ONE, 1000), "stated size"),
    "renamed": (ONE.replace(b"\x00a", b"\x00b", 1), "in two ways"),
    "alias": (zipped(("a", b"x", {"extra": b"\x75\x70\x01\x00b"})), "none of its files"),
    "two archives": (zipped(("hidden", b"x")) + ONE, "none of its files"),
    "appended": (ONE + b"more", "none of its files"),
    "cut": (ONE[:-30], "damaged"),
    "bzip2": (zipped(("a", b"x"), method=zipfile.ZIP_BZIP2), "not compressed by deflate"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_archive_is_refused_and_leaves_nothing(name, cli, bundle, tmp_path, scratch):
    data, words = HOSTILE[name]
    (tmp_path / "in.zip").write_bytes(data)
    before = set(tmp_path.rglob("*"))
    assert_refused(cli("verify", tmp_path / "in.zip"), words)
    assert set(tmp_path.rglob("*")) == before


def test_the_limits_hold_before_anything_is_written(cli, bundle, tmp_path, monkeypatch):
    huge = zipped(*((name, b"") for name in "abc"))
    for name in b"abc":
        at = huge.rindex(b"PK\x01\x02", 0, huge.rindex(b"\x00" + bytes([name]) + b"PK"))
        huge = huge[: at + 24] + struct.pack("<I", 3 << 30) + huge[at + 28 :]
    (tmp_path / "huge.zip").write_bytes(huge)
    (empty := tmp_path / "empty").mkdir()
    with pytest.raises(VerificationError, match="the limit is 8,589,934,592"):
        archive.unpack(tmp_path / "huge.zip", empty)
    monkeypatch.setattr(archive, "MAX_MEMBERS", 2)
    with pytest.raises(VerificationError, match="3 members"):
        archive.unpack(tmp_path / "huge.zip", empty)
    assert list(empty.iterdir()) == []
    assert_refused(cli("pack", bundle, "--out", tmp_path / "x.zip"), "cannot be packed", code=2)


@given(st.lists(st.tuples(st.integers(4, 10_000), st.integers(0, 255)), min_size=1, max_size=3))
def test_a_damaged_archive_is_refused_or_gives_what_zipfile_gives(tmp_path, changes):
    data = bytearray(zipped(("top/a", b"alpha" * 9), ("top/d/", b""), ("top/d/b", b"beta")))
    for at, byte in changes:
        data[at % len(data)] = byte
    (path := tmp_path / "damaged.zip").write_bytes(data)
    with tempfile.TemporaryDirectory(dir=tmp_path) as name:
        try:
            top = archive.unpack(path, tmp_path / name)
        except VerificationError:
            return
        found = {p.read_bytes() for p in top.rglob("*") if p.is_file()}
    with zipfile.ZipFile(path) as other:
        assert found == {other.read(n) for n in ("top/a", "top/d/b")} == {b"alpha" * 9, b"beta"}
