"""The job file, under stand-ins for Slurm's commands and for ours."""

import os
import subprocess

import pytest

from tools.reference import ROOT

PROGRAMS = {
    "scontrol": "printf 'first\\nsecond\\n'",
    "srun": """shift 2; worst=0
        for rank in 0 1; do
            SLURM_PROCID=$rank "$@"; code=$?
            if [ $code -gt $worst ]; then worst=$code; fi
        done
        exit $worst""",
    "moralaudit": """echo "$RANK/$WORLD_SIZE $MASTER_ADDR:$MASTER_PORT $# $*"
        exit $((RANK ? 137 : VERDICT))""",
}


@pytest.mark.parametrize("code", [0, 1, 3])
def test_each_task_gets_its_rank_and_the_job_exits_as_rank_0_does(tmp_path, code):
    for name, body in PROGRAMS.items():
        (tmp_path / name).write_text(f"#!/bin/bash\n{body}\n")
        (tmp_path / name).chmod(0o755)
    env = {"SLURM_JOB_NODELIST": "n", "SLURM_JOB_ID": "10007", "SLURM_NTASKS": "2"}
    env |= {"PATH": f"{tmp_path}:{os.environ['PATH']}", "VERDICT": str(code)}
    command = ["bash", ROOT / "audit/audit.slurm", "my spec.yaml", "out", "--key", "k"]
    ran = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert ran.returncode == code
    assert ran.stdout.splitlines() == [
        f"{rank}/2 first:20007 6 run my spec.yaml --out out --key k" for rank in (0, 1)
    ]
