"""Gathers the licences of all that is linked into the shipped binaries."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from native import ROOT, BuildError, run

FILE_PREFIXES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
# What Rust links in beside the crates, with the copyright line of each.
STANDARD_LIBRARY = {"The Rust standard library": "Copyright (c) The Rust Project Contributors"}
MUSL = {"musl, on Linux": "Copyright (c) 2005-2020 Rich Felker, et al."}


class Crate(NamedTuple):
    name: str
    version: str
    license: str
    folder: Path


def linked_crates(package: str, targets: Sequence[str]) -> list[Crate]:
    """Other people's crates in a binary. Macros and build scripts leave no code of theirs in it."""
    command = ["cargo", "tree", "--locked", "--quiet", "-p", package, "--prefix=none"]
    command += ["--edges=normal,no-proc-macro", *(f"--target={target}" for target in targets)]
    linked = {tuple(line.split()[:2]) for line in run(command).splitlines()}
    metadata = json.loads(run(["cargo", "metadata", "--locked", "--quiet", "--format-version=1"]))
    return sorted(
        Crate(each["name"], each["version"], each["license"], Path(each["manifest_path"]).parent)
        for each in metadata["packages"]
        if each["source"] and (each["name"], f"v{each['version']}") in linked
    )


def mit_license(copyright_line: str) -> str:
    own = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
    return f"{copyright_line}\n\n{own[own.index('Permission') :]}"


def unpackaged_license(crate: Crate) -> str:
    """Some packages leave out their licence file. Apache's text is the same for every holder."""
    if crate.license != "Apache-2.0":
        raise BuildError(f"{crate.name} has no licence file: add its notice to scripts/notices.py")
    return (ROOT / "LICENSE-APACHE").read_text(encoding="utf-8")


def license_texts(crate: Crate) -> list[str]:
    files = [
        path
        for path in sorted(crate.folder.glob("*"))
        if path.is_file() and path.name.upper().startswith(FILE_PREFIXES)
    ]
    return [file.read_text(encoding="utf-8") for file in files] or [unpackaged_license(crate)]


def section(title: str, crates: list[Crate], libraries: dict[str, str]) -> Iterator[str]:
    """Gives each text once, below the names of all that it covers."""
    notices = [(f"{name} (MIT)", mit_license(holder)) for name, holder in libraries.items()]
    notices += [
        (f"{crate.name} {crate.version} ({crate.license})", text)
        for crate in crates
        for text in license_texts(crate)
    ]
    groups: dict[str, tuple[str, list[str]]] = {}
    for name, text in notices:
        groups.setdefault("".join(text.split()), (text.strip("\n"), []))[1].append(f"- {name}")
    yield f"## {title}"
    for text, names in groups.values():
        yield "\n".join(names)
        yield f"````text\n{text}\n````"


def of_libraries(targets: Sequence[str], package: str = "levelpack-ffi") -> str:
    crates = linked_crates(package, targets)
    return "\n\n".join(
        section("In the libraries, which ship with a game", crates, STANDARD_LIBRARY)
    )


def of_packer(targets: Sequence[str]) -> str:
    crates = linked_crates("levelpack", targets)
    title = "In the packer, which does not ship with a game"
    return "\n\n".join(section(title, crates, STANDARD_LIBRARY | MUSL))


def write(folder: Path, sections: Sequence[str]) -> None:
    text = "\n\n".join(["# Third-party notices", *sections]) + "\n"
    (folder / "Third Party Notices.md").write_text(text, encoding="utf-8", newline="\n")
