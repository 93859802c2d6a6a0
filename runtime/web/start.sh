#!/usr/bin/env bash
# Builds the sample game and serves it to this machine. PORT chooses the port.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

need_wasm_target
runtime/web/build-site.sh "$TARGET_DIR/web"
exec python3 -m http.server --bind 127.0.0.1 --directory "$TARGET_DIR/web" "${PORT:-8000}"
