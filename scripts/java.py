#!/usr/bin/env python3
"""Assembles the Java binding: a jar for desktops, an AAR for Android, and a jar of the sources.

It needs a JDK, but no Android SDK. It builds the native library for this machine, and for each
Android target that Rust has installed. docs/contributing/releasing.md has the rest.
"""

import argparse
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import archives
import native
import notices
from native import ROOT, TARGET_DIR, BuildError
from package import DESKTOP_TARGETS, copy

SOURCES = ROOT / "runtime" / "java"
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]

ANDROID_ABIS = {
    "aarch64-linux-android": "arm64-v8a",
    "armv7-linux-androideabi": "armeabi-v7a",
    "x86_64-linux-android": "x86_64",
}
# Where NativeLibrary.java looks. Below it are a folder for each processor, and each system's file.
JAR_LIBRARIES = "com/levelpack/native/"


def compile_classes(platform: str, folder: Path) -> None:
    """The declarations of other people's classes are read, and not compiled into the folder."""
    files = [file for part in ("core", platform) for file in (SOURCES / part).rglob("*.java")]
    options = ["--release", "8", "-encoding", "UTF-8", "-g", "-nowarn", "-implicit:none"]
    native.run(["javac", *options, "-sourcepath", SOURCES / "declarations", "-d", folder, *files])


def add_licenses(folder: Path, targets: Iterable[str]) -> None:
    """In a folder of our own, so that they clash with no other library's in a game."""
    own = folder / "META-INF" / "levelpack"
    for name in ("LICENSE-MIT", "LICENSE-APACHE"):
        copy(ROOT / name, own / name)
    notices.write(own, [notices.of_libraries(list(targets), "levelpack-jni")])


def installed(targets: Iterable[str], must_be_complete: bool) -> list[str]:
    found = []
    for target in targets:
        if native.is_installed(target):
            found.append(target)
        elif must_be_complete:
            raise BuildError(f"a release needs `rustup target add {target}`")
        else:
            print(f"{target}: left out. Run `rustup target add {target}`.", file=sys.stderr)
    return found


def write_jar(folder: Path, options: argparse.Namespace) -> Path:
    shipped = [target for targets in DESKTOP_TARGETS.values() for target in targets]
    compile_classes("desktop", folder)
    for path in options.merge:
        with zipfile.ZipFile(path) as other:
            other.extractall(folder, [name for name in other.namelist() if JAR_LIBRARIES in name])
    own = next((all for all in DESKTOP_TARGETS.values() if native.host() in all), [native.host()])
    for target in installed(own, options.complete):
        library = native.build(target, native.JNI)
        copy(library, folder / JAR_LIBRARIES / target.split("-")[0] / library.name)
    count = len(list((folder / JAR_LIBRARIES).glob("*/*")))
    if options.complete and count < len(shipped):
        raise BuildError(f"the jar has {count} of the libraries for {', '.join(shipped)}")
    add_licenses(folder, shipped)
    copy(SOURCES / "keep-rules.pro", folder / "META-INF" / "proguard" / "levelpack.pro")
    manifest = "Manifest-Version: 1.0\r\nAutomatic-Module-Name: com.levelpack\r\n\r\n"
    (folder / "META-INF" / "MANIFEST.MF").write_bytes(manifest.encode())
    return archives.write_zip(folder, options.output / f"levelpack-{VERSION}.jar")


def write_aar(folder: Path, targets: list[str], output: Path) -> Path:
    classes, root = folder / "classes", folder / "root"
    for target in targets:
        library = native.build(target, native.JNI)
        copy(library, root / "jni" / ANDROID_ABIS[target] / library.name)
    compile_classes("android", classes)
    add_licenses(classes, ANDROID_ABIS)
    archives.write_zip(classes, root / "classes.jar")
    copy(SOURCES / "android" / "AndroidManifest.xml", root / "AndroidManifest.xml")
    copy(SOURCES / "keep-rules.pro", root / "proguard.txt")
    # It lists the library's resources, of which there are none.
    (root / "R.txt").touch()
    return archives.write_zip(root, output / f"levelpack-{VERSION}.aar")


def write_sources(folder: Path, output: Path) -> Path:
    """For an IDE's help. Of the two NativeLibrary classes, which are private, it has the desktop's."""
    for part in ("core", "android", "desktop"):
        shutil.copytree(SOURCES / part / "com", folder / "com", dirs_exist_ok=True)
    return archives.write_zip(folder, output / f"levelpack-{VERSION}-sources.jar")


def assemble(options: argparse.Namespace) -> None:
    options.output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        print(write_jar(Path(scratch, "jar"), options))
        if options.jar_only:
            return
        if android_targets := installed(ANDROID_ABIS, options.complete):
            print(write_aar(Path(scratch, "aar"), android_targets, options.output))
        print(write_sources(Path(scratch, "sources"), options.output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("-o", "--output", type=Path, default=TARGET_DIR / "java", metavar="DIR")
    add("--jar-only", action="store_true", help="write only the jar for desktops")
    add("--merge", type=Path, nargs="+", default=[], metavar="JAR", help="from other systems")
    add("--complete", action="store_true", help="fail unless every platform is there")
    try:
        assemble(parser.parse_args())
    except (BuildError, subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
