"""Builds the packer for a desktop system, and the archive in which it is published on its own."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import archives
import native
import notices
from native import ROOT

# It is linked statically, so it starts whatever the system's glibc is.
PORTABLE_LINUX = "x86_64-unknown-linux-musl"


def is_installed(target: str) -> bool:
    """Asks the default Rust, since the packer needs a newer one than the libraries."""
    folder = native.run(["rustc", "--print", "target-libdir", "--target", target])
    return any(Path(folder).glob("libstd-*"))


def target_beside(library_target: str) -> str:
    """The target of the packer that ships with a desktop library."""
    if "linux" not in library_target:
        return library_target
    if is_installed(PORTABLE_LINUX):
        return PORTABLE_LINUX
    print(f"The packer needs this machine's glibc. Run `rustup target add {PORTABLE_LINUX}`.")
    return library_target


def build(target: str, profile: str) -> Path:
    command = ["cargo", "build", "--locked", "--quiet", "--bin=levelpack", f"--profile={profile}"]
    is_windows = "windows" in target
    if is_windows:
        command += ["--config", f"target.{target}.rustflags=['{native.STATIC_C_RUNTIME}']"]
    # Without --target, the flag would apply to build scripts and macros too.
    if is_windows or target != native.host():
        command += [f"--target={target}"]
    messages = native.run([*command, "--message-format=json-render-diagnostics"]).splitlines()
    built = next(Path(path) for line in messages if (path := json.loads(line).get("executable")))
    if is_windows:
        native.require_static_c_runtime(built)
    return built


def write_download(executable: Path, name: str, notice: str, output: Path) -> Path:
    """Archives the packer with its licences, in a folder called `name`."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        for file in (executable, ROOT / "LICENSE-MIT", ROOT / "LICENSE-APACHE"):
            shutil.copy(file, folder)
        notices.write(folder, [notice])
        if executable.suffix == ".exe":
            return archives.write_zip(folder, output / f"{name}.zip", f"{name}/")
        return archives.write_tar(folder, output / f"{name}.tar.gz")
