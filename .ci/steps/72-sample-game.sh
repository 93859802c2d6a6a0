#!/usr/bin/env bash
# The sample game in Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
use_node_tools
debian_packages chromium fonts-noto-core fonts-noto-cjk

node runtime/web/test/game.test.js
