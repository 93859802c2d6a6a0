#!/usr/bin/env bash
# The libraries for phones and the web, built with Rust 1.85, and the C test on Android's.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
use_arm_emulators
source .ci/android.sh
test_data

# run_android_library LIBRARY GNU_TRIPLE QEMU: the very file that ships, with glibc as its libc.so.
run_android_library() {
  local folder=$TARGET_DIR/android-test
  rm -rf "$folder" && mkdir -p "$folder"
  cp "$1" "$folder"
  ln -s "/usr/$2/lib/libc.so.6" "$folder/libc.so"
  c_test "$2-gcc" -Wl,--no-as-needed "$folder/liblevelpack.so" "-Wl,-rpath-link,$folder"
  for_each_codec "$3" -L "/usr/$2" -E "LD_LIBRARY_PATH=$folder" "$TARGET_DIR/c-test"
}

# link_for_ios TARGET ARCHITECTURE PLATFORM
link_for_ios() {
  local archive
  archive=$(scripts/native.py "$1")
  "$llvm/rust-lld" -flavor darwin -arch "$2" -platform_version "$3" 14.0 14.0 -dylib \
    -u _levelpack_open -undefined dynamic_lookup -fatal_warnings "$archive" -o "$TARGET_DIR/ios-test.dylib"
  "$llvm/llvm-nm" --defined-only "$TARGET_DIR/ios-test.dylib" | grep ' _levelpack_level$' >/dev/null ||
    fail "$archive lacks its functions"
}

RUSTC=$NATIVE_RUST/bin/rustc "$NATIVE_RUST/bin/cargo" build --locked --quiet \
  -p levelpack-runtime --all-features --target-dir "$TARGET_DIR/rust-1.85.0"

arm64=$(scripts/native.py aarch64-linux-android)
armv7=$(scripts/native.py armv7-linux-androideabi)
x86_64=$(scripts/native.py x86_64-linux-android)
for library in "$arm64" "$armv7" "$x86_64"; do
  check_android_library "$library"
done
size=$(stat -c %s "$arm64")
echo "The arm64 library has $size bytes."
((size <= 128 * 1024)) || fail "That is over 128 KB."
run_android_library "$arm64" aarch64-linux-gnu qemu-aarch64
run_android_library "$armv7" arm-linux-gnueabi qemu-arm

link_for_ios aarch64-apple-ios arm64 ios
link_for_ios x86_64-apple-ios x86_64 ios-simulator
# conda-forge has no build of this target's core library, so it is compiled here.
RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core link_for_ios aarch64-apple-ios-sim arm64 ios-simulator

# Debian's Emscripten is older than any that Unity ships, so it is the hardest to please.
debian_packages emscripten
export NODE_PATH=/usr/share/nodejs
archive=$(scripts/native.py wasm32-unknown-emscripten)
c_test emcc -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSINGLE_FILE -sEXIT_RUNTIME "$archive"
# Otherwise the repository's package.json makes Node.js take it for a module.
mv "$TARGET_DIR"/c-test{,.cjs}
for_each_codec node "$TARGET_DIR/c-test.cjs"
