#!/usr/bin/env bash
# Usage: run.sh [c] [dotnet] [mono] [java] [javascript]
# Prints one table of each call's CPU time, through Rust and through each binding. It reads the
# language TAG (en) from the folders LEVELS and STRINGS, which must have a plural. PARTS picks
# some of `nibble dense strings`. PACKER may name a `levelpack` that is already built.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
levels=$(realpath "${LEVELS:-$root/data-samples/levels}")
strings=$(realpath "${STRINGS:-$root/data-samples/strings}")
tag=${TAG:-en}
cd "$root"
source .ci/tools.sh
work=$TARGET_DIR/bindings-benchmark
assemblies=target/dotnet/bin/Levelpack.Benchmark
java_class_path="$work/java/classes:$work/java/*$(printf ':/usr/share/java/%s.jar' gson jackson-{core,databind,annotations})"

packer() {
  if [[ -n ${PACKER:-} ]]; then "$PACKER" "$@"; else cargo run --quiet -- "$@"; fi
}

# build_game CODEC
build_game() {
  local project=$work/$1-project
  mkdir -p "$project/levels"
  cp "$levels/$tag".* "$project/levels"
  cp -r "$strings" "$project/strings"
  printf '[levels]\ncodec = "%s"\n' "$1" >"$project/levelpack.toml"
  packer build "$project" -o "$work/$1" &>"$work/log" || { cat "$work/log" >&2 && exit 1; }
  packer unpack "$work/$1/$tag.lpak" >"$work/$1/levels.csv"
}

build_library() {
  cp "$(scripts/native.py)" "$work"
}

build_c() {
  build_library
  cc -O2 -Wall -Werror -Iruntime/ffi/{include,tests} benches/bindings/c/main.c \
    "$work/liblevelpack.so" "-Wl,-rpath,$work" -o "$work/c"
}

build_java() {
  debian_packages default-jdk-headless libgoogle-gson-java libjackson2-databind-java
  scripts/java.py --jar-only --output "$work/java" >/dev/null
  javac -encoding UTF-8 -cp "$java_class_path" -d "$work/java/classes" benches/bindings/java/*.java
}

# build COLUMN
build() {
  case $1 in
    # With the library's own profile, since link-time optimization helps Rust too.
    rust) cargo build --quiet --profile native -p levelpack-rust-baseline ;;
    c) build_c ;;
    dotnet | mono) build_library && use_dotnet && dotnet_build benches/bindings/csharp >&2 ;;
    java) build_java ;;
    javascript) (need_wasm_target && cp "$(scripts/native.py wasm32-unknown-unknown)" "$work") ;;
    *) echo "No such binding: $1" >&2 && exit 2 ;;
  esac
}

# measure COLUMN levels|strings GAME TAG prints a line for each call: its name, a tab, nanoseconds.
measure() {
  local -x LD_LIBRARY_PATH=$work
  case $1 in
    rust) "$TARGET_DIR/native/levelpack-rust-baseline" "${@:2}" ;;
    c) "$work/c" "${@:2}" ;;
    dotnet) dotnet "$assemblies/release_net8.0/Levelpack.Benchmark.dll" "${@:2}" ;;
    mono) mono "$assemblies/release_netstandard2.1/Levelpack.Benchmark.dll" "${@:2}" ;;
    java) java -cp "$java_class_path" com.levelpack.benchmark.Main "${@:2}" ;;
    javascript) node benches/bindings/javascript/main.mjs "$work/levelpack.wasm" "${@:2}" ;;
  esac
}

(($#)) || set -- c dotnet mono java javascript
rm -rf "$work"
for codec in "${CODECS[@]}"; do build_game "$codec"; done
for column in rust "$@"; do build "$column"; done
for part in ${PARTS:-${CODECS[*]} strings}; do
  [[ $part == strings ]] && job=(strings "$work/nibble") || job=(levels "$work/$part")
  for column in rust "$@"; do
    measure "$column" "${job[@]}" "$tag" | sed "s/^/$column\t$part\t/"
  done
done | awk -f benches/bindings/table.awk
