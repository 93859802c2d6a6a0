#!/usr/bin/env bash
# Usage: build-site.sh DIR [PROJECT]
# Puts the game, with PROJECT's levels, into DIR, for any static host. GAME_ID names its saves.
set -euo pipefail
caller=$PWD
cd "$(dirname "$(realpath "$0")")/../.."
root=$PWD
source .ci/tools.sh

(($# == 1 || $# == 2)) && [[ $1 && $1 != -* ]] || fail "Usage: build-site.sh DIR [PROJECT]"
need_wasm_target
cd "$caller"
exec python3 "$root/runtime/web/build_site.py" "$1" "${2:-$root/data-samples}"
