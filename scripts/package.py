#!/usr/bin/env python3
"""Builds the native libraries and the packer, and assembles the .tgz that Unity installs.

It also archives the packer on its own, for each desktop system in the package. It builds for this
machine, and for each phone and web target that Rust has installed. docs/contributing/releasing.md has the rest.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

import archives
import native
import notices
import packer_binary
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
    "docs/guides/unity.md": "Documentation~/unity.md",
    "docs/guides/unity-components.md": "Documentation~/unity-components.md",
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


def add_desktop(package: Path, packer_profile: str) -> None:
    system = next((name for name, all in DESKTOP_TARGETS.items() if native.host() in all), None)
    if system is None:
        raise BuildError(f"no Unity Editor runs on {native.host()}")
    targets = list(filter(native.is_installed, DESKTOP_TARGETS[system]))
    add_plugin([native.build(target) for target in targets], DESKTOP_PLUGINS[system], package)
    packers = [
        packer_binary.build(packer_binary.target_beside(target), packer_profile)
        for target in targets
    ]
    add_binary(packers, package / "Tools~" / system / packers[0].name)


def add_cross_targets(package: Path) -> None:
    for target, plugin in CROSS_PLUGINS.items():
        if native.is_installed(target):
            add_plugin([native.build(target)], plugin, package)
        else:
            print(f"{plugin.path}: left out. Run `rustup target add {target}`.")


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


def write_archives(package: Path, packer_notice: str, output: Path) -> list[Path]:
    manifest = json.loads((package / "package.json").read_bytes())
    version = manifest["version"]
    output.mkdir(parents=True, exist_ok=True)
    written = [archives.write_tar(package, output / f"{manifest['name']}-{version}.tgz")]
    for executable in sorted(package.glob("Tools~/*/*")):
        name = f"levelpack-{version}-{executable.parent.name}"
        written.append(packer_binary.write_download(executable, name, packer_notice, output))
    return written


def assemble(options: argparse.Namespace) -> list[Path]:
    is_linux = "linux" in native.host()
    if (
        options.complete
        and is_linux
        and not packer_binary.is_installed(packer_binary.PORTABLE_LINUX)
    ):
        raise BuildError(f"a release needs `rustup target add {packer_binary.PORTABLE_LINUX}`")
    package = TARGET_DIR / "unity" / "package"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(unity_meta.PACKAGE, package, ignore=shutil.ignore_patterns("Tests~"))
    for source, destination in EXTRAS.items():
        copy(ROOT / source, package / destination)
    shipped = [target for targets in DESKTOP_TARGETS.values() for target in targets]
    packer_notice = notices.of_packer([*shipped, packer_binary.PORTABLE_LINUX])
    notices.write(package, [notices.of_libraries([*CROSS_PLUGINS, *shipped]), packer_notice])
    for archive in options.merge:
        merge(archive, package)
    add_cross_targets(package)
    add_desktop(package, options.packer_profile)
    if options.complete:
        require_every_platform(package)
    unity_meta.write_missing(package)
    return write_archives(package, packer_notice, options.output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("-o", "--output", type=Path, default=TARGET_DIR / "unity", metavar="DIR")
    add("--merge", type=Path, nargs="+", default=[], metavar="TGZ", help="from other systems")
    add("--complete", action="store_true", help="fail unless every platform is in the package")
    add("--packer-profile", default="release", metavar="NAME", help="its Cargo profile")
    try:
        print(*assemble(parser.parse_args()), sep="\n")
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
