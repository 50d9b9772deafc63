#!/usr/bin/env bash
# Submits a build to a running Ray cluster whose nodes all have Haywright installed.
# Usage: RAY_API_SERVER_ADDRESS=http://HEAD:8265 deploy/ray-job.sh CONFIG OUT [build options...]
# The cluster's token must be in RAY_AUTH_TOKEN or ~/.ray/auth_token.
# CONFIG is a preset, or a file that the head node can read. OUT is a shared folder or an s3:// address.
set -euo pipefail
config=${1:?name a preset or a config file}
out=${2:?name the workspace}
shift 2
export RAY_AUTH_MODE=${RAY_AUTH_MODE:-token}
exec ray job submit -- haywright build "$config" --out "$out" --address auto "$@"
