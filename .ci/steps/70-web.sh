#!/usr/bin/env bash
# The JavaScript wrapper in Node.js and Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
use_node_tools
debian_packages chromium
test_data
library=$(scripts/native.py wasm32-unknown-unknown)

cd runtime/web
npm run --silent lint
env TEST_DATA="$TEST_DATA" CODECS="${CODECS[*]}" LEVELPACK_WASM="$library" \
  node --expose-gc test/wrapper.test.js
env TEST_DATA="$TEST_DATA" LEVELPACK_WASM="$library" CHROMIUM="$(command -v chromium)" \
  node test/downloads.test.js
node test/manual.test.js
