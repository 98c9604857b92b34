import pytest
import torch

from benchmarks import bench, gpu_check
from benchmarks.generate import Grid


def test_the_gpu_check_holds_on_a_cpu_and_can_fail(capsys, monkeypatch):
    monkeypatch.setattr(gpu_check, "_FAMILIES", ["llama"])
    assert gpu_check.main(["--device", "cpu", "--small"]) == 0, capsys.readouterr().out
    monkeypatch.setattr(
        Grid, "requests", lambda grid, _: [gpu_check.Generate(p, 99) for p, _, _ in grid.rows]
    )
    assert gpu_check.main(["--device", "cpu", "--small", "--only", "sweeps"]) == 1


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_the_gpu_check_does_not_pass_without_a_gpu():
    assert gpu_check.main([]) == 2


def test_the_benchmark_names_what_it_misses():
    row = {"workload": "scoring", "agrees": False, "ratio": 1.49, "share_of_peak": 0.7}
    assert bench.misses(row | {"growth_at_ten_times": {"time": 10, "memory": 1.4}}) == [
        "scoring: agreement",
        "scoring: ratio",
        "scoring: growth of memory",
    ]
