#!/usr/bin/env bash
# Usage: start.sh [PROJECT]
# Builds the game, with PROJECT's levels, and serves it to this machine. PORT chooses the port.
set -euo pipefail
web=$(dirname "$(realpath "$0")")
# shellcheck source=.ci/tools.sh
source "$web/../../.ci/tools.sh"
port=${PORT:-8000}
site=${CARGO_TARGET_DIR:-$web/../../target}/site-$port

(($# <= 1)) && [[ ${1:-} != -* ]] || fail "Usage: start.sh [PROJECT]"
# Before the build, which would replace the files of a game that is being served there.
python3 -c 'import socket, sys; socket.create_server(("127.0.0.1", int(sys.argv[1])))' "$port" \
  2>/dev/null || fail "error: port $port cannot be used. Set PORT to another."

# Projects take turns at one address, so their paths keep their saves apart.
GAME_ID=${1:+$(realpath "$1" 2>/dev/null)} "$web/build-site.sh" "$site" "$@"
exec python3 -m http.server --bind 127.0.0.1 --directory "$site" "$port"
