#!/usr/bin/env python3
"""Builds the npm package of the JavaScript wrapper, and prints the path of its tarball.

It needs Node.js, and Rust's wasm32-unknown-unknown target.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import archives
import native
import notices
from native import ROOT, TARGET_DIR, BuildError

WEB = ROOT / "runtime" / "web"
TARGET = "wasm32-unknown-unknown"
TYPESCRIPT = ROOT / "node_modules" / "typescript" / "bin" / "tsc"


def add_code(folder: Path) -> None:
    folder.mkdir()
    for file in [*WEB.glob("src/*.js"), native.build(TARGET)]:
        shutil.copy(file, folder)


def add_declarations(folder: Path) -> None:
    """Keeps those that the entry leads to. The others describe internals."""
    if not TYPESCRIPT.exists():
        native.run([shutil.which("npm") or "npm", "ci", "--silent"])
    native.run(["node", TYPESCRIPT, "-p", WEB / "tsconfig.package.json", "--outDir", folder])
    listing = ["--ignoreConfig", "--listFilesOnly", str(folder / "levelpack.d.ts")]
    public = {Path(line).name for line in native.run(["node", TYPESCRIPT, *listing]).splitlines()}
    for file in folder.iterdir():
        if file.name not in public:
            file.unlink()


def add_documents(package: Path) -> None:
    guide = (ROOT / "docs/guides/web.md").read_text(encoding="utf-8")
    # The manual's other pages are not in the package.
    unlinked = re.sub(r"\[([^\]]+)\]\([^)]*\.md[^)]*\)", r"\1", guide)
    (package / "README.md").write_text(unlinked, encoding="utf-8", newline="\n")
    for name in ("LICENSE-MIT", "LICENSE-APACHE"):
        shutil.copy(ROOT / name, package)
    notices.write(package, [notices.of_libraries([TARGET])])


def build(output: Path) -> Path:
    manifest = json.loads((WEB / "package.json").read_bytes())
    # They run only in the checkout.
    del manifest["scripts"]
    output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        package = Path(scratch, "package")
        package.mkdir()
        (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", newline="\n")
        add_code(package / "src")
        add_declarations(package / "types")
        add_documents(package)
        return archives.write_tar(package, output / f"{manifest['name']}-{manifest['version']}.tgz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=TARGET_DIR / "npm", metavar="DIR")
    try:
        print(build(parser.parse_args().output))
    except BuildError as error:
        sys.exit(f"error: {error}")
    except subprocess.CalledProcessError as error:
        # TypeScript prints its errors to the standard output.
        sys.exit(f"{error.output}error: {error}")


if __name__ == "__main__":
    main()
