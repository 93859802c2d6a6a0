#!/usr/bin/env bash
# The JavaScript wrapper in Node.js and Chromium, and its npm package in a new project.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
use_node_tools
debian_packages chromium
test_data
cargo run --quiet --locked -- build data-samples -o "$TEST_DATA/sample-build" >/dev/null
library=$(scripts/native.py wasm32-unknown-unknown)
tarball=$(scripts/npm_package.py)

publint --strict "$tarball"
attw --profile esm-only --exclude-entrypoints levelpack.wasm -- "$tarball"

cd runtime/web
npm run --silent lint
for name in wrapper downloads hosting package; do
  env TEST_DATA="$TEST_DATA" CODECS="${CODECS[*]}" SAMPLE_BUILD="$TEST_DATA/sample-build" \
    LEVELPACK_WASM="$library" LEVELPACK_TARBALL="$tarball" CHROMIUM="$(command -v chromium)" \
    node --expose-gc "test/$name.test.js"
done
