"""Writes archives whose bytes depend only on the files in them."""

import gzip
import tarfile
import time
import zipfile
from pathlib import Path, PurePosixPath

# 1980, since a zip, such as Unity's and Gradle's, cannot hold an earlier date.
DATE = 315_619_200


def normalized(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mtime = DATE
    is_packer = PurePosixPath(member.name).name in ("levelpack", "levelpack.exe")
    member.mode = 0o755 if member.isdir() or is_packer else 0o644
    return member


def write_tar(folder: Path, path: Path) -> Path:
    """Archives a folder under its own name, with gzip."""
    with (
        gzip.GzipFile(path, "wb", compresslevel=6, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w") as archive,
    ):
        archive.add(folder, folder.name, filter=normalized)
    return path


def write_zip(folder: Path, path: Path, prefix: str = "") -> Path:
    """Archives the files below a folder, with a prefix before each name."""
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    with zipfile.ZipFile(path, "w") as archive:
        # Some readers of a jar look for its manifest only at the start.
        for name in sorted(names, key=lambda name: (name != "META-INF/MANIFEST.MF", name)):
            member = zipfile.ZipInfo(prefix + name, time.gmtime(DATE)[:6])
            archive.writestr(member, (folder / name).read_bytes(), zipfile.ZIP_DEFLATED)
    return path
