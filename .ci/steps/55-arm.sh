#!/usr/bin/env bash
# The runtime's own tests on 64-bit ARM, where it spells with NEON, and on 32-bit ARM.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_arm_emulators
# conda-forge has no std for 32-bit ARM Linux, so both are compiled from source.
conda_packages rust-1.95.0 {rust,rust-src}=1.95.0
export PATH=$TOOLS/rust-1.95.0/bin:$PATH RUSTC_BOOTSTRAP=1

# test_on RUST_TARGET GNU_TRIPLE QEMU
test_on() {
  cargo test --locked --quiet -p levelpack-runtime --all-features --tests -Zbuild-std \
    --target "$1" --target-dir "$TARGET_DIR/arm" \
    --config "target.$1.linker='$2-gcc'" --config "target.$1.runner='$3 -L /usr/$2'"
}

test_on aarch64-unknown-linux-gnu aarch64-linux-gnu qemu-aarch64
test_on armv7-unknown-linux-gnueabi arm-linux-gnueabi qemu-arm
