#!/usr/bin/env bash
# Fuzzes one target, or all in turn, from fresh seeds and what earlier runs have found.
# Usage: fuzz/run.sh [--quick] TARGET|all SECONDS [LIBFUZZER-FLAG]... [FILE]
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh

quick=false
[[ ${1:-} == --quick ]] && quick=true && shift
if (($# < 2)); then
  sed -n 's/^# Usage/usage/p' fuzz/run.sh >&2
  exit 2
fi
targets=$1 seconds=$2
shift 2

cargo_fuzz=$TOOLS/cargo-fuzz-0.13.2
[[ -x $cargo_fuzz/bin/cargo-fuzz ]] ||
  cargo install --quiet --locked --debug --root "$cargo_fuzz" cargo-fuzz@0.13.2
PATH=$cargo_fuzz/bin:$PATH
[[ $targets != all ]] || targets=$(cargo fuzz list)

work=$TARGET_DIR/fuzz profile=release
cargo build --quiet --locked
fuzz/seeds.py "$TARGET_DIR/debug/levelpack" "$work/seeds"

# The packer's readers take paths, and its writers wait for the disk, so their files go to memory.
scratch=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for target in $targets; do
  if $quick; then
    export CARGO_PROFILE_DEV_OPT_LEVEL=0
    profile=debug build=(--dev --sanitizer none --target-dir "$work/quick")
  elif grep -q -e 'levelpack::' "fuzz/fuzz_targets/$target.rs"; then
    # The packer forbids unsafe code, so a sanitizer would only slow it down.
    build=(--sanitizer none --target-dir "$work/packer")
  else
    build=(--sanitizer address --no-default-features --target-dir "$work/runtime")
  fi
  flags=("-max_total_time=$seconds" -max_len=8192 -entropic_scale_per_exec_time=1
    -timeout=10 -rss_limit_mb=1024 -malloc_limit_mb=256 "-artifact_prefix=$work/findings/$target/")
  dictionary=fuzz/dictionaries/$target.dict
  [[ ! -f $dictionary ]] || flags+=("-dict=$dictionary")
  mkdir -p "$work"/{corpus,findings}/"$target"
  inputs=("$work"/{corpus,seeds}/"$target")
  # A file as the last argument is run alone.
  [[ $# == 0 || ${*: -1} == -* ]] || inputs=()
  # RUSTC_BOOTSTRAP lets a stable compiler take the sanitizer's flag.
  RUSTC_BOOTSTRAP=1 cargo fuzz build "${build[@]}" "$target"
  TMPDIR=$scratch "${build[-1]}/$(rustc --print host-tuple)/$profile/$target" \
    "${flags[@]}" "$@" "${inputs[@]}"
done
