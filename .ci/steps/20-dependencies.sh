#!/usr/bin/env bash
# Holds the dependencies to deny.toml. Advisories need the internet, so a workflow checks those.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

conda_packages dependency-policy cargo-deny=0.19
"$TOOLS/dependency-policy/bin/cargo-deny" --locked --workspace check --deny warnings licenses bans sources
