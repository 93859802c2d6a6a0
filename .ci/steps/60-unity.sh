#!/usr/bin/env bash
# The Unity package: its archive, and its C# under .NET and Mono with the archive's own library.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_release_rust
source .ci/android.sh
use_dotnet
# mono-devel has the netstandard facade.
debian_packages mono-runtime mono-devel zip zipalign
test_data

scripts/unity_meta.py
installed=$TEST_DATA/installed
mkdir "$installed"
scripts/package.py --packer-profile dev --output "$installed"
tar -xzf "$installed"/*.tgz -C "$installed"
python3 runtime/unity/Tests~/check_package.py "$installed/package"
grep -q "^- icu_plurals " "$installed/package/Third Party Notices.md" || fail "The package lacks its notices."
mkdir "$installed/packer"
tar -xzf "$installed"/levelpack-*-linux.tar.gz -C "$installed/packer" --strip-components 1
"$installed/packer/levelpack" verify "$TEST_DATA/dense/game" >/dev/null
grep -q "^- icu_plurals " "$installed/packer/Third Party Notices.md" || fail "The packer lacks its notices."
export LEVELPACK_PACKAGE=$installed/package LD_LIBRARY_PATH=$installed/package/Plugins/Linux
# As some unpackers leave it.
chmod -x "$LEVELPACK_PACKAGE/Tools~/linux/levelpack"

for codec in "${CODECS[@]}"; do (
  cd "$TEST_DATA/$codec"
  mkdir -p assets lib/arm64-v8a
  cp -r game assets/levelpack
  cp "$LEVELPACK_PACKAGE/Plugins/Android/arm64-v8a/liblevelpack.so" lib/arm64-v8a
  make_apk base.apk -0 lib
  make_apk stored.apk -0 lib assets
  make_apk deflated.apk -9 assets
); done

projects=$PWD/runtime/unity/Tests~
dotnet format whitespace --folder runtime/unity --verify-no-changes
dotnet format whitespace --folder benches/bindings/csharp --verify-no-changes
dotnet_build benches/bindings/csharp

# The manual's examples become one method, in the sample game with its key constants.
manual=$TEST_DATA/manual
cp -r data-samples "$manual"
example unity toml 1 >>"$manual/levelpack.toml"
cargo run --quiet --locked -- build "$manual" -o "$manual/Assets/StreamingAssets/levelpack" >/dev/null
code=$(example unity csharp 1 && example unity csharp 2)
cat >"$manual/Assets/Examples.cs" <<CSHARP
$(grep '^using' <<<"$code")
namespace Levelpack.Tests { static partial class ManualTests {
private static async partial System.Threading.Tasks.Task Examples() {
$(grep -v '^using' <<<"$code")
} } }
CSHARP
example unity-components csharp 1 >"$manual/Assets/ScoreLabel.cs"

dotnet_build "$projects/Tests" -p:GeneratedKeys="$TEST_DATA/nibble/project/Keys.cs"
on_dotnet() { dotnet exec --runtimeconfig "$projects/runtimeconfig.json" "$@"; }
for runtime in on_dotnet mono; do
  for_each_codec "$runtime" target/dotnet/bin/Levelpack.Tests/release/Levelpack.Tests.dll
done
for symbols in UNITY_EDITOR UNITY_ANDROID "UNITY_ANDROID UNITY_6000_5_OR_NEWER"; do
  dotnet_build "$projects/UnityCheck" -p:UnitySymbols="$symbols" -p:ManualCode="$manual/Assets"
  for runtime in on_dotnet mono; do
    LC_ALL=C.UTF-8 "$runtime" target/dotnet/bin/Levelpack.UnityCheck/release/Levelpack.Unity.dll "$manual"
  done
done
dotnet_build "$projects/Outside" -p:ManualCode="$manual/Assets"
