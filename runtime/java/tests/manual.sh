#!/usr/bin/env bash
# Usage: manual.sh JAR AAR_FOLDER TEST_CLASSES. Runs the examples of docs/guides/java.md on the sample game.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source .ci/tools.sh

manual=$TEST_DATA/java-manual
rm -rf "$manual"
mkdir "$manual"
cp -r data-samples/{levels,strings} "$manual"
example java toml 1 >"$manual/levelpack.toml"
cargo run --quiet --locked -- build "$manual" >/dev/null
java_code=$(example java java 1 && example java java 2)
kotlin_code=$(example java kotlin 1)
cd "$manual/app/src/main"
zip -qr app.apk assets

cat >Examples.java <<JAVA
$(grep '^import' <<<"$java_code")
class Examples {
  static void show(String text) { System.out.println(text); }
  static void show(char[] text, int start, int length) { show(new String(text, start, length)); }
  static void place(CharSequence word, Direction direction, int x, int y) { show(word.toString()); }
  public static void main(String[] arguments) {
$(grep -v '^import' <<<"$java_code")
  }
}
JAVA
javac --release 8 -Xlint:all -Werror -cp "$1:$3" -d classes Examples.java java/com/example/game/Keys.java
printed=$(cd assets && java -Xcheck:jni -Duser.language=en -cp "../classes:$1:$3" Examples)
[[ $printed == *LEND*"Word Wheel"*LEND*"3 words found" ]] || fail "The Java examples went wrong: $printed"

cat >Examples.kt <<KOTLIN
$(grep '^import' <<<"$kotlin_code")
fun show(text: String) = println(text)
fun place(word: String, direction: Direction, x: Int, y: Int) = println("\$word \$direction \$x \$y")
fun main() {
  val context = com.levelpack.tests.ApkContext(java.io.File("app.apk"), java.io.File("files"))
$(grep -v '^import' <<<"$kotlin_code")
  content.use { it.showKeys = it.levels.size > it.strings.size && "key" in it.strings }
}
KOTLIN
class_path=classes:$2/classes.jar:$3
JAVA_HOME=$TOOLS/kotlin/lib/jvm "$TOOLS/kotlin/libexec/kotlin/bin/kotlinc" -J-XX:TieredStopAtLevel=1 -Werror -cp "$class_path" -d classes Examples.kt
kotlin_library=$(find "$TOOLS/kotlin" -name kotlin-stdlib.jar -print -quit)
printed=$(LD_LIBRARY_PATH=$2/jni/x86_64 java -Xcheck:jni -Duser.language=en -cp "$class_path:$kotlin_library" ExamplesKt)
[[ $printed == *"LEND "*Right*" words found"*Wortrad ]] || fail "The Kotlin example went wrong: $printed"
