#!/usr/bin/env bash
# Usage: build-site.sh DIR [PROJECT]
# Puts the game, the wrapper, the library and a build of PROJECT into DIR, for any static host.
set -euo pipefail
web=$(dirname "$0")
site=$1

mkdir -p "$site"
cp -R "$web/game" "$web/src" "$web/index.html" "$site"
library=$("$web/../../scripts/native.py" wasm32-unknown-unknown)
cp "$library" "$site/src"
cargo run --quiet --manifest-path "$web/../../Cargo.toml" -- \
  build "${2:-$web/../../data-samples}" -o "$site/data" >/dev/null
