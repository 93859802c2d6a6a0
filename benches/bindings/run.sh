#!/usr/bin/env bash
# Usage: run.sh [c] [csharp] [javascript]
# Times each binding, with each codec, on the folder of level files in LEVELS.
set -euo pipefail
levels=$(realpath "${LEVELS:-$(dirname "$0")/../../data-samples/levels}")
cd "$(dirname "$0")/../.."
source .ci/tools.sh
work=$TARGET_DIR/bindings-benchmark
packer=(cargo run --quiet --release --)

# The language that stands for all where only one is read.
typical() {
  local packs=("$work/$1"/*.lpak)
  [[ -f $work/$1/en.lpak ]] && echo "$work/$1/en.lpak" || echo "${packs[0]}"
}

# Once as it ships for desktops and iOS, and once as for Android and the web.
c() {
  local goal library
  # With the library's own profile, since link-time optimization helps the Rust side too.
  cargo build --quiet --profile native -p levelpack-rust-baseline
  for goal in speed size; do
    library=$(NATIVE_GOAL=$goal scripts/native.py)
    cc -O2 -Wall -Wextra -Werror -Iruntime/ffi/{include,tests} benches/bindings/c/main.c "$library" \
      "$TARGET_DIR/native/liblevelpack_rust_baseline.so" "-Wl,-rpath,${library%/*}" -o "$work/c"
    echo "The library built for $goal:"
    "$work/c" "$work/$1"/*.lpak
  done
}

csharp() {
  local library
  use_dotnet
  library=$(scripts/native.py)
  dotnet_build benches/bindings/csharp
  "${packer[@]}" unpack "$(typical "$1")" >"$work/typical.csv"
  "${packer[@]}" strings data-samples/strings -o "$work/strings" >/dev/null
  LD_LIBRARY_PATH=${library%/*} dotnet target/dotnet/bin/Levelpack.Benchmark/release/Levelpack.Benchmark.dll \
    "$(typical "$1")" "$work/typical.csv" "$work/strings/en.lcat"
}

javascript() {
  local library
  need_wasm_target
  library=$(scripts/native.py wasm32-unknown-unknown)
  node benches/bindings/javascript.mjs "$library" "$(typical "$1")"
}

(($#)) || set -- c csharp javascript
rm -rf "$work"
for codec in "${CODECS[@]}"; do
  echo "== $codec"
  "${packer[@]}" pack "$levels" --codec "$codec" -o "$work/$codec" >/dev/null
  for binding in "$@"; do
    case $binding in
      c) c "$codec" ;;
      csharp) csharp "$codec" ;;
      javascript) javascript "$codec" ;;
      *) echo "No such binding: $binding" >&2 && exit 2 ;;
    esac
  done
done
