#!/usr/bin/env bash
# Runs each fuzz target on its seeds, and mutates them for a moment.
# The targets are part of the workspace, so 10-rust.sh has linted them.
set -euo pipefail
cd "$(dirname "$0")/../.."

log=$(mktemp)
trap 'rm -f "$log"' EXIT
fuzz/run.sh --quick all 3 -seed=1 -timeout=60 >"$log" 2>&1 || { tail -n 60 "$log" && exit 1; }
grep '^Done' "$log"
