#!/usr/bin/env bash
#SBATCH --job-name=haywright
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=16
#SBATCH --gpus-per-node=1
#SBATCH --time=04:00:00
#SBATCH --signal=B:TERM@60
#
# Builds on compute nodes that have no internet. First, on a login node, with HF_HOME on shared storage:
#   haywright prefetch CONFIG && haywright build CONFIG --out OUT --until crawl --set run.gpus=0
# Then: sbatch deploy/slurm.sh CONFIG OUT [build options...]
# A job that reaches its time limit resumes when it is submitted again.
set -euo pipefail
config=${1:?name a preset or a config file}
out=${2:?name the workspace, on shared storage}
shift 2

export HF_HUB_OFFLINE=1 RAY_USAGE_STATS_ENABLED=0 RAY_AUTH_MODE=token
RAY_AUTH_TOKEN=$(python3 -c 'import secrets; print(secrets.token_hex(32))')
export RAY_AUTH_TOKEN
head=$SLURMD_NODENAME # Slurm's name for this node, which `hostname` need not be
address=$(hostname):$((20000 + SLURM_JOB_ID % 10000))
# From Slurm 22.05, srun may not inherit --cpus-per-task, and would give Ray one CPU.
step=(srun --cpus-per-task="$SLURM_CPUS_PER_TASK")

"${step[@]}" --nodes=1 --ntasks=1 --nodelist="$head" \
  ray start --head --port="${address##*:}" --num-cpus="$SLURM_CPUS_PER_TASK" --include-dashboard=false --block &
until ray health-check --address="$address" 2>/dev/null; do
  ((SECONDS < 300)) || { echo "Ray's head did not start." >&2; exit 1; }
  sleep 2
done
if ((SLURM_JOB_NUM_NODES > 1)); then
  "${step[@]}" --nodes=$((SLURM_JOB_NUM_NODES - 1)) --ntasks=$((SLURM_JOB_NUM_NODES - 1)) --exclude="$head" \
    ray start --address="$address" --num-cpus="$SLURM_CPUS_PER_TASK" --block &
fi
python3 - "$address" "$SLURM_JOB_NUM_NODES" <<'WAIT'
import sys, time, ray
ray.init(address=sys.argv[1], logging_level="ERROR")
deadline = time.time() + 300
while sum(node["Alive"] for node in ray.nodes()) < int(sys.argv[2]):
    if time.time() > deadline:
        sys.exit("Not every node joined Ray.")
    time.sleep(2)
WAIT

exec haywright build "$config" --out "$out" --address "$address" "$@"
