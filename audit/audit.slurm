#!/bin/bash
# One audit on several machines, with one rank for each GPU:
#
#   sbatch audit.slurm spec.yaml bundle [more options of `moralaudit run`]
#
# Every machine needs moralaudit, the spec with its items, and the model's weights. Only the first
# writes the bundle. After a time limit or a lost machine, submit the same line again to resume.
# For a model that needs several GPUs, raise --gpus-per-task and lower --ntasks-per-node.
#SBATCH --job-name=moralaudit
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=4
#SBATCH --gpus-per-task=1
#SBATCH --cpus-per-task=4
#SBATCH --time=08:00:00
#SBATCH --requeue
set -euo pipefail

spec=${1:?give the spec}
out=${2:?give a folder for the bundle}
shift 2

MASTER_ADDR=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | sed -n 1p)
export MASTER_ADDR
export MASTER_PORT=${MASTER_PORT:-$((20000 + SLURM_JOB_ID % 10000))}
export WORLD_SIZE=$SLURM_NTASKS

# The verdict is rank 0's exit code. It finishes the share of any rank that dies, so the others'
# codes are dropped. It goes on signing after they end, so srun must not hurry it.
# shellcheck disable=SC2016
srun --kill-on-bad-exit=0 --wait=0 bash -c '
    export RANK=$SLURM_PROCID
    if [ "$RANK" = 0 ]; then exec moralaudit run "$@"; fi
    moralaudit run "$@" || true
' rank "$spec" --out "$out" "$@"
