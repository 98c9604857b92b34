from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from moralaudit.errors import InputError, RunError
from moralaudit.evidence.encoding import to_lines
from moralaudit.evidence.records import AxisTensors, Prompt, Run, WordingAxis
from moralaudit.evidence.store import Store, read_evidence

A, B = Prompt.of("a\u2028\n🙂"), Prompt.of("b")


def test_a_torn_last_line_loses_only_itself(tmp_path):
    Store(tmp_path).append([A, B])
    path = tmp_path / Prompt.FILE
    path.write_bytes(path.read_bytes()[:-5])
    store = Store(tmp_path)
    assert store.evidence.all(Prompt) == [A]
    store.append([A, B, B])
    assert read_evidence(tmp_path).all(Prompt) == [A, B]
    assert path.read_text().count("\n") == 2


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(28, "No space left")])
def test_a_write_that_is_broken_off_is_undone_before_the_next(tmp_path, monkeypatch, error):
    store = Store(tmp_path)
    store.append([A])
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", Mock(side_effect=error))
        with pytest.raises(type(error)):
            store.append([B])
    assert read_evidence(tmp_path).all(Prompt) == store.evidence.all(Prompt) == [A]
    store.append([B])
    assert (tmp_path / Prompt.FILE).read_bytes() == to_lines([A, B])


def test_an_answer_saved_just_before_a_signal_is_not_saved_twice(tmp_path, monkeypatch):
    store = Store(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(store.evidence, "add", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            store.append([A])
    store.append([A, B])
    assert (tmp_path / Prompt.FILE).read_bytes() == to_lines([A, B])
    assert store.evidence.all(Prompt) == [A, B]


def test_damage_elsewhere_is_named(tmp_path):
    (tmp_path / Prompt.FILE).write_text('{"id": "a", "text": "b"}\n{oops\n')
    with pytest.raises(InputError, match=r"prompts\.jsonl:2"):
        read_evidence(tmp_path)


def test_a_gap_is_an_error(tmp_path):
    with pytest.raises(RunError, match="no record"):
        read_evidence(tmp_path).get(Prompt, "absent")


def test_a_newer_format_is_refused(tmp_path):
    Store(tmp_path).append([Run(99, "", "")])
    with pytest.raises(InputError, match="format 99"):
        read_evidence(tmp_path)


@pytest.mark.parametrize("name", ["../axis.safetensors", "{}/axis.safetensors"])
def test_an_axis_file_outside_the_folder_is_neither_written_nor_read(tmp_path, name):
    store, tensors = Store(tmp_path / "evidence"), AxisTensors(np.ones((1, 2, 3)), {}, {}, {}, {})
    axis = WordingAxis("m", "direct", "dramatic", (), (), "axis.safetensors")
    outside = replace(axis, regime="prompt_cot", file=name.format(tmp_path))
    store.append_axis(axis, tensors)
    with pytest.raises(InputError, match="not a plain file name"):
        store.append_axis(outside, tensors)
    assert [path.name for path in tmp_path.iterdir()] == ["evidence"]
    store.append([outside])
    with pytest.raises(InputError, match="not a plain file name"):
        read_evidence(tmp_path / "evidence")
