#!/usr/bin/env python3
"""Writes the .meta files that runtime/unity lacks. Unity ignores a package's files without one."""

import hashlib
import sys
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parent.parent / "runtime" / "unity"

IMPORTERS = {
    ".cs": "MonoImporter",
    ".asmdef": "AssemblyDefinitionImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


class Platform(NamedTuple):
    """One entry of a plug-in's import settings."""

    group: str
    name: str
    settings: tuple[str, ...] = ()


def header(path: Path, root: Path) -> str:
    # Made from the path, so that a plug-in keeps its GUID from one release to the next.
    name = f"levelpack/{path.relative_to(root).as_posix()}"
    return f"fileFormatVersion: 2\nguid: {hashlib.sha256(name.encode()).hexdigest()[:32]}\n"


def meta_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.meta")


def write_plugin(path: Path, root: Path, platforms: tuple[Platform, ...]) -> None:
    """Enables a native library for these platforms and no others."""
    lines = ["PluginImporter:", "  serializedVersion: 2", "  isPreloaded: 0", "  platformData:"]
    for platform in (Platform("Any", ""), *platforms):
        lines += ["  - first:", f"      {platform.group}: {platform.name}", "    second:"]
        lines += [f"      enabled: {int(platform.group != 'Any')}"]
        lines += ["      settings:" if platform.settings else "      settings: {}"]
        lines += [f"        {setting}" for setting in platform.settings]
    meta_of(path).write_text(header(path, root) + "\n".join(lines) + "\n", newline="\n")


def is_imported(path: Path, root: Path) -> bool:
    """Unity skips hidden folders and those that end in `~`. It imports a copy of a sample."""
    parts = path.relative_to(root).parts
    if parts[0] == "Samples~" and len(parts) > 2:
        parts = parts[2:]
    return path.suffix != ".meta" and not any(p.endswith("~") or p[0] == "." for p in parts)


def write_missing(root: Path) -> list[Path]:
    """Gives each asset a .meta, removes those without an asset, and returns what changed."""
    changed = [meta for meta in root.rglob("*.meta") if not meta.with_suffix("").exists()]
    for meta in changed:
        meta.unlink()
    for path in sorted(root.rglob("*")):
        if is_imported(path, root) and not meta_of(path).exists():
            kind = "folderAsset: yes\n" if path.is_dir() else ""
            importer = IMPORTERS.get(path.suffix, "DefaultImporter")
            version = "  serializedVersion: 2\n" if path.suffix == ".cs" else ""
            text = f"{header(path, root)}{kind}{importer}:\n  externalObjects: {{}}\n{version}"
            meta_of(path).write_text(text, newline="\n")
            changed.append(meta_of(path))
    return changed


if __name__ == "__main__":
    # A failure tells CI that the committed ones were out of date.
    if updated := write_missing(PACKAGE):
        sys.exit("Updated, and to be committed:\n" + "\n".join(map(str, updated)))
