"""Checks an unpacked package against what Unity asks of one."""

import json
import re
import subprocess
import sys
from pathlib import Path

package = Path(sys.argv[1])
manifest = json.loads((package / "package.json").read_bytes())

assets = [
    path
    for path in package.rglob("*")
    if path.suffix != ".meta" and "~" not in str(path.relative_to(package))
]
metas = [Path(f"{asset}.meta").read_text() for asset in assets]
guids = [
    guid for meta in metas for guid in re.findall(r"^guid: ([0-9a-f]{32})$", meta, re.MULTILINE)
]
assert len(set(guids)) == len(assets), "each asset needs a GUID of its own"

for library, setting in {
    "Android/arm64-v8a/liblevelpack.so": "CPU: ARM64",
    "Android/armeabi-v7a/liblevelpack.so": "CPU: ARMv7",
    "iOS/liblevelpack.a": "iPhone: iOS",
    "WebGL/liblevelpack.a": "WebGL: WebGL",
    "Linux/liblevelpack.so": "OS: Linux",
}.items():
    assert setting in (package / f"Plugins/{library}.meta").read_text(), library

definitions = [json.loads(path.read_bytes()) for path in package.rglob("*.asmdef")]
references = {name for definition in definitions for name in definition.get("references", [])}
assert references <= {definition["name"] for definition in definitions}

packer = package / "Tools~/linux/levelpack"
version = subprocess.check_output([packer, "--version"], text=True).split()[-1]
assert version == manifest["version"], "package.json and Cargo.toml differ in version"
for sample in manifest["samples"]:
    subprocess.run([packer, "check", package / sample["path"] / "Game~"], check=True)
