#!/usr/bin/env bash
# Usage: start.sh [PROJECT]
# Builds the game, with PROJECT's levels, and serves it to this machine. PORT chooses the port.
set -euo pipefail
web=$(dirname "$(realpath "$0")")
port=${PORT:-8000}
site=${CARGO_TARGET_DIR:-$web/../../target}/site-$port

# Projects take turns at one address, so their paths keep their saves apart.
GAME_ID=${1:+$(realpath "$1")} "$web/build-site.sh" "$site" "$@"
exec python3 -m http.server --bind 127.0.0.1 --directory "$site" "$port"
