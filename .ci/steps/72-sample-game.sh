#!/usr/bin/env bash
# The sample game in Chromium and Firefox, and the scripts that build its site.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
use_node_tools
use_linters
debian_packages chromium firefox-esr fonts-noto-core fonts-noto-cjk

mypy --strict --cache-dir "$TARGET_DIR/mypy" runtime/web/build_site.py
node runtime/web/test/game.test.js
FIREFOX=$(command -v firefox-esr) node runtime/web/test/game.test.js
