#!/usr/bin/env python3
"""Builds the C library for the given Rust targets, or for this machine, and prints each path.

NATIVE_RUST may name the sysroot of the Rust to use.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TARGET_DIR = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()

# All that the library may ask of a platform: the calls that the compiler itself emits.
LIBC_IMPORTS = ("memcpy", "memmove", "memset", "memcmp", "bcmp")
APPLE_IMPORTS = ("bzero", "memset_pattern16")
INT128_HELPERS = ("multi3", "ashlti3", "lshrti3")
WASM_GLOBALS = ("stack_pointer", "indirect_function_table")
ARCHIVE_IMPORTS = {*LIBC_IMPORTS, *INT128_HELPERS, *WASM_GLOBALS, *APPLE_IMPORTS}

# Left alone, the compiler copies and unrolls much code that seldom runs. These take a sixth off a
# library for a few percent more instructions. The hot code asks for its own inlining.
LLVM_OPTIONS = [
    "-inline-threshold=25",
    "-inlinehint-threshold=200",
    "-unroll-runtime=false",
    "-force-vector-interleave=1",
    "-enable-epilogue-vectorization=false",
]
# Only for the JavaScript library. Unity's Emscripten builds must run without it.
WASM_SIMD = "-Ctarget-feature=+simd128"
# On Windows, so that nobody needs the Visual C++ redistributable.
STATIC_C_RUNTIME = "-Ctarget-feature=+crt-static"

Command = Sequence[str | Path]


class Library(NamedTuple):
    """A crate, what its library is called, and where that goes."""

    crate: str
    name: str
    folder: Path


C = Library("levelpack_ffi", "levelpack", TARGET_DIR / "libraries")
JNI = Library("levelpack_jni", "levelpack_jni", TARGET_DIR / "jni-libraries")


class BuildError(Exception):
    """A library that must not be shipped."""


def run(command: Command, **environment: str) -> str:
    """Runs a command in the workspace, and returns its standard output."""
    env = os.environ | environment
    return subprocess.check_output(command, cwd=ROOT, env=env, encoding="utf-8").strip()


def rust_tool(name: str) -> Path:
    sysroot = os.environ.get("NATIVE_RUST")
    return Path(sysroot, "bin", name) if sysroot else Path(name)


def target_libdir(target: str) -> Path:
    return Path(run([rust_tool("rustc"), "--print", "target-libdir", "--target", target]))


def is_installed(target: str) -> bool:
    return any(target_libdir(target).glob("libcore-*"))


@cache
def host() -> str:
    return run([rust_tool("rustc"), "--print", "host-tuple"])


def llvm_tool(name: str) -> Path:
    tool = target_libdir(host()).with_name("bin") / name
    if not shutil.which(tool):
        raise BuildError(f"{name} is missing: run `rustup component add llvm-tools`")
    return tool


def compile_crate(library: Library, target: str, crate_type: str, flags: Sequence[str]) -> Path:
    """Compiles the library's crate, and returns the folder of the result."""
    # Each compiler gets a folder, so that taking turns rebuilds nothing.
    build_dir = TARGET_DIR / f"rust-{run([rust_tool('rustc'), '-V']).split()[1]}"
    options = ["--locked", "--quiet", "-p", library.crate.replace("_", "-"), "--profile", "native"]
    options += ["--target", target, "--target-dir", str(build_dir), "--crate-type", crate_type]
    # These must reach the runtime crate too, and `flags` reach only the last one.
    every_crate = ["-Copt-level=2", *(f"-Cllvm-args={option}" for option in LLVM_OPTIONS)]
    if target == "wasm32-unknown-unknown":
        every_crate.append(WASM_SIMD)
    options += ["--config", f"target.{target}.rustflags={json.dumps(every_crate)}"]
    run(
        [rust_tool("cargo"), "rustc", *options, "--", *flags],
        RUSTC=str(rust_tool("rustc")),
        IPHONEOS_DEPLOYMENT_TARGET="12.0",
    )
    return build_dir / target / "native"


def link_arguments(*arguments: str) -> list[str]:
    return [f"-Clink-arg={argument}" for argument in arguments]


def libc_stub(target: str) -> Path:
    """A stand-in for the NDK's libc.so. Android finds a symbol only through a NEEDED entry."""
    folder = TARGET_DIR / "libc-stub" / target
    folder.mkdir(parents=True, exist_ok=True)
    # Bionic has no bcmp.
    symbols = [name for name in LIBC_IMPORTS if name != "bcmp"]
    source = "".join(f"define void @{name}() {{ ret void }}\n" for name in symbols)
    (folder / "libc.ll").write_text(source)
    run([llvm_tool("llc"), "-filetype=obj", f"-mtriple={target}", folder / "libc.ll"])
    link: Command = [llvm_tool("rust-lld"), "-flavor", "gnu", "-shared", "-soname=libc.so"]
    run([*link, folder / "libc.o", "-o", folder / "libc.so"])
    return folder


def build_android(library: Library, target: str, folder: Path) -> Path:
    flags = ["-Clinker=rust-lld", f"-L{libc_stub(target)}", "-ldylib=c"]
    flags += link_arguments("-zdefs", "-zmax-page-size=16384", f"-soname=lib{library.name}.so")
    # Every Android reads the SysV hash table, and the NDK too keeps constants in the code's segment.
    flags += link_arguments("--hash-style=sysv", "--no-rosegment", "--icf=all", "-O2")
    flags += link_arguments("--no-eh-frame-hdr", f"-T{ROOT}/scripts/android.ld")
    built = compile_crate(library, target, "cdylib", flags) / f"lib{library.crate}.so"
    return copy(built, folder / f"lib{library.name}.so")


def build_linux(library: Library, target: str, folder: Path) -> Path:
    flags = ["-ldylib=c", *link_arguments("-Wl,-zdefs", f"-Wl,-soname=lib{library.name}.so")]
    built = compile_crate(library, target, "cdylib", flags) / f"lib{library.crate}.so"
    return copy(built, folder / f"lib{library.name}.so")


def build_macos(library: Library, target: str, folder: Path) -> Path:
    flags = ["-ldylib=System", *link_arguments(f"-Wl,-install_name,@rpath/lib{library.name}.dylib")]
    built = compile_crate(library, target, "cdylib", flags) / f"lib{library.crate}.dylib"
    return copy(built, folder / f"lib{library.name}.dylib")


def build_windows(library: Library, target: str, folder: Path) -> Path:
    built = compile_crate(library, target, "cdylib", [STATIC_C_RUNTIME]) / f"{library.crate}.dll"
    require_static_c_runtime(built)
    return copy(built, folder / f"{library.name}.dll")


def require_static_c_runtime(binary: Path) -> None:
    """A Windows binary names the DLLs that it imports in plain text."""
    if needed := re.search(rb"(?i)(vcruntime|api-ms-win-crt-)[\w-]*\.dll", binary.read_bytes()):
        raise BuildError(f"{binary} needs {needed[0].decode()}")


def build_wasm(library: Library, target: str, folder: Path) -> Path:
    flags = link_arguments("-zstack-size=65536")
    built = compile_crate(library, target, "cdylib", flags) / f"{library.crate}.wasm"
    # This linker turns an undefined function into an import.
    if b"levelpack_a_panic_is_reachable" in built.read_bytes():
        raise BuildError(f"{target}: a panic is reachable")
    return copy(built, folder / f"{library.name}.wasm")


def build_archive(library: Library, target: str, folder: Path) -> Path:
    """An archive of our one object. Rust's own adds megabytes that clash with other Rust code."""
    flags = ["-Crelocation-model=static"] if "emscripten" in target else []
    whole = compile_crate(library, target, "staticlib", flags) / f"lib{library.crate}.a"
    ar, archive = llvm_tool("llvm-ar"), folder / f"lib{library.name}.a"
    (member,) = (name for name in run([ar, "t", whole]).split() if name.startswith(library.crate))
    with TemporaryDirectory() as scratch:
        run([ar, "x", f"--output={scratch}", whole, member])
        own_object = Path(scratch, member).rename(Path(scratch, "levelpack.o"))
        check_object(target, own_object)
        run([ar, "rcs", archive, own_object])
    return archive


def check_object(target: str, path: Path) -> None:
    """Does for an archive what the linker does for a shared library."""
    imports = run([llvm_tool("llvm-nm"), "--undefined-only", "--just-symbol-name", path]).split()
    if unknown := [name for name in imports if name.lstrip("_") not in ARCHIVE_IMPORTS]:
        raise BuildError(f"{target}: the library needs {', '.join(unknown)}")
    if b"bulk-memory-opt" in path.read_bytes():
        raise BuildError(f"{target}: Unity's Emscripten rejects it; set NATIVE_RUST to Rust 1.85")


def copy(source: Path, destination: Path) -> Path:
    return Path(shutil.copy(source, destination))


# The first entry whose name is a part of the target's applies.
BUILDERS = {
    "android": build_android,
    "linux": build_linux,
    "darwin": build_macos,
    "windows-msvc": build_windows,
    "wasm32-unknown-unknown": build_wasm,
    "apple-ios": build_archive,
    "emscripten": build_archive,
}


def build(target: str, library: Library = C) -> Path:
    """Builds one library, as the only file in its target's folder."""
    builder = next((builder for part, builder in BUILDERS.items() if part in target), None)
    if builder is None:
        raise BuildError(f"{target} is not a supported target")
    folder = library.folder / target
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return builder(library, target, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--jni", action="store_true", help="build the Java binding's library")
    options = parser.parse_args()
    try:
        for target in options.targets or [host()]:
            print(build(target, JNI if options.jni else C))
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
