# shellcheck shell=bash
# What the steps share for Android. Source it after tools.sh and `use_release_rust`.

llvm=$(echo "$NATIVE_RUST"/lib/rustlib/*-linux-gnu/bin)

check_android_library() {
  local facts
  facts=$("$llvm/llvm-readobj" --elf-output-style=GNU --program-headers --dynamic "$1")
  [[ $(awk '$1 == "LOAD" { print $NF }' <<<"$facts" | sort -u) == 0x4000 ]] ||
    fail "$1 is not aligned to 16 KB pages"
  [[ $(awk '/\(NEEDED\)/ { print $NF }' <<<"$facts") == "[libc.so]" ]] ||
    fail "$1 must need libc.so, and nothing else"
  [[ $facts == *"soname: [$(basename "$1")]"* ]] || fail "$1 has no SONAME"
  [[ $facts != *TEXTREL* ]] || fail "$1 has text relocations"
  ! "$llvm/llvm-nm" --dynamic --undefined-only "$1" | grep -v ' mem[a-z]*$' ||
    fail "$1 needs more than the memory functions"
}

# make_apk NAME ZIP_OPTION PATH...
make_apk() {
  zip -qrX "$2" unaligned.zip "${@:3}"
  zipalign -p 4 unaligned.zip "$1"
  rm unaligned.zip
}

# arm_java DEBIAN_ARCHITECTURE unpacks Debian's Java for that processor into $TOOLS/java-ARCHITECTURE,
# for qemu to run. Its package lists are its own, so the machine's stay as they are.
arm_java() {
  local root=$TOOLS/java-$1 packages=(openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 libatomic1 libffi8 zlib1g)
  [[ ! -f $root/installed ]] || return 0
  rm -rf "$root"
  mkdir -p "$root/apt/partial"
  (
    cd "$root/apt" || exit
    options=(-qq -o "Dir::State::Lists=$PWD" -o "Dir::Cache=$PWD" -o "APT::Architectures::=$1")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" download "${packages[@]/%/:$1}"
    for package in *.deb; do dpkg -x "$package" "$root"; done
  )
  rm -r "$root/apt"
  touch "$root/installed"
}
