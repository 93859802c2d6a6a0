#!/usr/bin/env bash
# The Java binding: its lints, its jar and AAR, and their tests on the oldest and the newest Java.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
source .ci/android.sh
debian_packages default-jdk-headless junit4 checkstyle clang-format proguard-cli zip unzip zipalign \
  qemu-user libgoogle-gson-java libjackson2-databind-java
conda_packages java-8 openjdk=8
conda_packages kotlin kotlin=2.3 openjdk=25
test_data

sources=runtime/java
work=$TEST_DATA/java
jars=/usr/share/java
junit=$jars/junit4.jar:$jars/hamcrest.jar
mapfile -t all_files < <(find $sources benches/bindings/java -name '*.java')
clang-format --dry-run --Werror --style=file:$sources/.clang-format "${all_files[@]}"
checkstyle -c $sources/checkstyle.xml "${all_files[@]}"

# compile OUTPUT OPTION_OR_FILE...
compile() {
  javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all,-options,-path -Werror -d "$work/$1" "${@:2}"
}

# Android 5.0 has Java 7's class library, less a few packages such as java.nio.file.
compile java-7 --release 7 -Xdoclint:all,-missing -sourcepath $sources/declarations $sources/{core,android}/com/levelpack/*.java
! jdeps "$work/java-7" | grep -vE -- '-> +(java\.(base|io|lang|lang\.annotation|math|nio|nio\.channels|util|util\.(concurrent|zip))|android\.[a-z.]+|org\.jetbrains\.annotations)( |$)' ||
  fail "Android 5.0 may lack these packages."
compile desktop --release 8 -cp "$work/java-7" $sources/desktop/com/levelpack/*.java

scripts/java.py --output "$work"
jar=$(echo "$work"/levelpack-*[0-9].jar)
aar=$work/aar
unzip -q "$work"/levelpack-*.aar -d "$aar"
for abi in arm64-v8a armeabi-v7a x86_64; do
  check_android_library "$aar/jni/$abi/liblevelpack_jni.so"
done
# The very file that ships runs here, with glibc as its libc.so.
ln -s /usr/lib/x86_64-linux-gnu/libc.so.6 "$aar/jni/x86_64/libc.so"
for archive in "$jar" "$aar/classes.jar"; do
  [[ $(unzip -p "$archive" 'META-INF/levelpack/Third*') == *"- jni-sys "* ]] || fail "$archive lacks its notices."
done

project=$TEST_DATA/nibble/project
sed -i '/^\[code\]/a java = "Keys.java"\njava-package = "com.levelpack.tests"' "$project/levelpack.toml"
cargo run --quiet --locked -- build "$project" >/dev/null
compile tests --release 8 -cp "$aar/classes.jar:$junit" "$project/Keys.java" \
  $sources/declarations/android/content/{,res/}*.java $sources/tests/com/{levelpack/tests,badlogic/gdx}/*.java
compile benchmark -cp "$jar:$jars/gson.jar:$jars/jackson-core.jar:$jars/jackson-databind.jar:$jars/jackson-annotations.jar" \
  benches/bindings/java/*.java

for codec in "${CODECS[@]}"; do
  for pack in "$TEST_DATA/$codec/samples"/*.lpak; do
    cargo run --quiet --locked -- unpack "$pack" >"$pack.csv"
  done
  (
    cd "$TEST_DATA/$codec"
    mkdir assets
    cp -r game assets/levelpack
    make_apk stored.apk -0 assets
    make_apk deflated.apk -9 assets
  )
done

# run_tests CODEC CLASS_PATH TESTS JAVA_COMMAND...
run_tests() {
  local data=$TEST_DATA/$1 names printed
  read -ra names <<<"$3"
  names=("${names[@]/#/com.levelpack.tests.}")
  mkdir -p "$data/tmp"
  # Without -Xrs, the check warns if the shell ignores SIGINT, as it does for a job in the background.
  printed=$("${@:4}" -Xcheck:jni -Xrs -XX:TieredStopAtLevel=1 "-Ddata=$data" "-Djava.io.tmpdir=$data/tmp" \
    -cp "$2:$junit:$data/deflated.apk" org.junit.runner.JUnitCore "${names[@]/%/Test}" 2>&1) || fail "${*:4}, $1: $printed"
  # -Xcheck:jni gives most faults as warnings. Java 8's launcher gets some, for a function that we never call.
  ! grep -i warning <<<"$printed" | grep -v 'from CallStaticObjectMethod$' || fail "${*:4}, $1: $printed"
}

# What an app's build does to the AAR. The tests stand for the app.
proguard -injars "$aar/classes.jar:$work/tests" -outjars "$work/shrunk.jar" -include "$aar/proguard.txt" \
  -libraryjars "$(find "$TOOLS/java-8" -name rt.jar -print -quit):$junit" -optimizationpasses 2 -allowaccessmodification \
  -keepattributes 'RuntimeVisibleAnnotations' -keep 'class **Test { public *; }' -dontnote >"$work/proguard.log"

common="Level Catalog Garbage Source Lifetime GameContent"
for codec in "${CODECS[@]}"; do
  run_tests "$codec" "$jar:$work/tests" "$common Loading" "$TOOLS/java-8/bin/java"
  run_tests "$codec" "$jar:$work/tests" "$common Loading" "$TOOLS/kotlin/bin/java" --enable-native-access=ALL-UNNAMED
  LD_LIBRARY_PATH=$aar/jni/x86_64 run_tests "$codec" "$aar/classes.jar:$work/tests" "$common Android" java
done
LD_LIBRARY_PATH=$aar/jni/x86_64 run_tests dense "$work/shrunk.jar" "$common Android" java

# run_on_arm ABI DEBIAN_ARCHITECTURE QEMU
run_on_arm() {
  local root=$TOOLS/java-$2 libraries=$aar/jni/$1
  arm_java "$2"
  ln -s "$root"/lib/*/libc.so.6 "$libraries/libc.so"
  # With its own folder on the path, the launcher does not start itself again, outside qemu.
  run_tests dense "$aar/classes.jar:$work/tests" "Catalog GameContent Android" "$3" -L "$root" \
    -E "LD_LIBRARY_PATH=$root/usr/lib/jvm/java-17-openjdk-$2/lib/server:$libraries" "$root/usr/lib/jvm/java-17-openjdk-$2/bin/java"
}

run_on_arm arm64-v8a arm64 qemu-aarch64
run_on_arm armeabi-v7a armel qemu-arm

$sources/tests/manual.sh "$jar" "$aar" "$work/tests"
