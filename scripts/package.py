#!/usr/bin/env python3
"""Builds the native libraries and the packer, and assembles the .tgz that Unity installs.

It builds for this machine, and for each phone and web target that Rust has installed.
docs/releasing.md has the rest.
"""

import argparse
import gzip
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

import native
import notices
import unity_meta
from native import ROOT, TARGET_DIR, BuildError
from unity_meta import Platform


class Plugin(NamedTuple):
    """Where a library goes in the package, and which platforms load it."""

    path: str
    platforms: tuple[Platform, ...]


def android(abi: str, cpu: str) -> Plugin:
    platform = Platform("Android", "Android", (f"CPU: {cpu}", "Is16KbAligned: true"))
    return Plugin(f"Plugins/Android/{abi}/liblevelpack.so", (platform,))


def ios(name: str) -> Plugin:
    # Editor/BuildHook.cs picks among these by the word "simulator".
    return Plugin(f"Plugins/iOS/{name}.a", (Platform("iPhone", "iOS", ("CPU: AnyCPU",)),))


def desktop(path: str, system: str, player: str, cpu: str) -> Plugin:
    editor = (f"CPU: {cpu}", "DefaultValueInitialized: true", f"OS: {system}")
    standalone = Platform("Standalone", player, (f"CPU: {cpu}",))
    return Plugin(f"Plugins/{path}", (Platform("Editor", "Editor", editor), standalone))


CROSS_PLUGINS = {
    "aarch64-linux-android": android("arm64-v8a", "ARM64"),
    "armv7-linux-androideabi": android("armeabi-v7a", "ARMv7"),
    "x86_64-linux-android": android("x86_64", "X86_64"),
    "aarch64-apple-ios": ios("liblevelpack"),
    "aarch64-apple-ios-sim": ios("liblevelpack-simulator-arm64"),
    "x86_64-apple-ios": ios("liblevelpack-simulator-x86_64"),
    "wasm32-unknown-emscripten": Plugin(
        "Plugins/WebGL/liblevelpack.a", (Platform("WebGL", "WebGL"),)
    ),
    # For runtime/web. Unity does not look at it.
    "wasm32-unknown-unknown": Plugin("Web~/levelpack.wasm", ()),
}

# By the folder names that Editor/Packer.cs knows.
DESKTOP_PLUGINS = {
    "linux": desktop("Linux/liblevelpack.so", "Linux", "Linux64", "x86_64"),
    "windows": desktop("Windows/levelpack.dll", "Windows", "Win64", "x86_64"),
    "macos": desktop("macOS/liblevelpack.dylib", "OSX", "OSXUniversal", "AnyCPU"),
}
DESKTOP_TARGETS = {
    "linux": ["x86_64-unknown-linux-gnu"],
    "windows": ["x86_64-pc-windows-msvc"],
    "macos": ["aarch64-apple-darwin", "x86_64-apple-darwin"],
}

EXTRAS = {
    "LICENSE-MIT": "LICENSE-MIT",
    "LICENSE-APACHE": "LICENSE-APACHE",
    "docs/unity.md": "Documentation~/unity.md",
    "runtime/ffi/include/levelpack.h": "Documentation~/levelpack.h",
    "runtime/web/src": "Web~",
    "data-samples/levelpack.toml": "Samples~/Basics/Game~/levelpack.toml",
    "data-samples/levels": "Samples~/Basics/Game~/levels",
    "data-samples/strings": "Samples~/Basics/Game~/strings",
}


def copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, destination, dirs_exist_ok=True)
    else:
        shutil.copy(source, destination)


def add_binary(slices: list[Path], destination: Path) -> None:
    """Copies a binary, or joins a Mac's two into one."""
    copy(slices[0], destination)
    if len(slices) > 1:
        native.run(["lipo", "-create", *slices, "-output", destination])


def add_plugin(slices: list[Path], plugin: Plugin, package: Path) -> None:
    add_binary(slices, package / plugin.path)
    if plugin.platforms:
        unity_meta.write_plugin(package / plugin.path, package, plugin.platforms)
    print(f"{plugin.path}: {(package / plugin.path).stat().st_size:,} bytes")


def build_packer(target: str, profile: str) -> Path:
    """Uses the default Rust, since the packer needs a newer one than the libraries."""
    command = ["cargo", "build", "--locked", "--quiet", "--bin=levelpack", f"--profile={profile}"]
    command += [] if target == native.host() else [f"--target={target}"]
    messages = native.run([*command, "--message-format=json-render-diagnostics"]).splitlines()
    return next(Path(path) for line in messages if (path := json.loads(line).get("executable")))


def add_desktop(package: Path, packer_profile: str) -> None:
    system = next((name for name, all in DESKTOP_TARGETS.items() if native.host() in all), None)
    if system is None:
        raise BuildError(f"no Unity Editor runs on {native.host()}")
    targets = list(filter(native.is_installed, DESKTOP_TARGETS[system]))
    add_plugin([native.build(target) for target in targets], DESKTOP_PLUGINS[system], package)
    packers = [build_packer(target, packer_profile) for target in targets]
    add_binary(packers, package / "Tools~" / system / packers[0].name)


def add_cross_targets(package: Path) -> None:
    for target, plugin in CROSS_PLUGINS.items():
        if native.is_installed(target):
            add_plugin([native.build(target)], plugin, package)
        else:
            print(f"{plugin.path}: left out, for want of `rustup target add {target}`")


def merge(archive: Path, package: Path) -> None:
    """Takes the binaries out of a package that another system made."""
    with tarfile.open(archive) as other:
        prefixes = ("package/Plugins/", "package/Tools~/")
        binaries = [member for member in other if member.name.startswith(prefixes)]
        other.extractall(package.parent, binaries, filter="data")


def require_every_platform(package: Path) -> None:
    plugins = [*CROSS_PLUGINS.values(), *DESKTOP_PLUGINS.values()]
    if missing := [plugin.path for plugin in plugins if not (package / plugin.path).exists()]:
        raise BuildError(f"the package lacks {', '.join(missing)}")


def reproducible(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    # 1980, since Unity's and Gradle's zips cannot hold an earlier date.
    member.mtime = 315_619_200
    member.mode = 0o755 if member.isdir() or "Tools~" in member.name else 0o644
    return member


def write_archive(package: Path, folder: Path) -> Path:
    manifest = json.loads((package / "package.json").read_bytes())
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{manifest['name']}-{manifest['version']}.tgz"
    with (
        gzip.GzipFile(path, "wb", compresslevel=6, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w") as archive,
    ):
        archive.add(package, "package", filter=reproducible)
    return path


def assemble(options: argparse.Namespace) -> Path:
    package = TARGET_DIR / "unity" / "package"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(unity_meta.PACKAGE, package, ignore=shutil.ignore_patterns("Tests~"))
    for source, destination in EXTRAS.items():
        copy(ROOT / source, package / destination)
    shipped = [target for targets in DESKTOP_TARGETS.values() for target in targets]
    text = notices.document([*CROSS_PLUGINS, *shipped], shipped)
    (package / "Third Party Notices.md").write_text(text, encoding="utf-8", newline="\n")
    for archive in options.merge:
        merge(archive, package)
    add_cross_targets(package)
    add_desktop(package, options.packer_profile)
    if options.complete:
        require_every_platform(package)
    unity_meta.write_missing(package)
    return write_archive(package, options.output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("-o", "--output", type=Path, default=TARGET_DIR / "unity", metavar="DIR")
    add("--merge", type=Path, nargs="+", default=[], metavar="TGZ", help="from other systems")
    add("--complete", action="store_true", help="fail unless every platform is in the package")
    add("--packer-profile", default="release", metavar="NAME", help="its Cargo profile")
    try:
        print(assemble(parser.parse_args()))
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
