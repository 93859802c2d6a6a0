"""Usage: build_site.py DIR PROJECT. Does the work of build-site.sh.

A site is index.html and a release folder with everything else. The folder is named after its
content, so no cache can mix the files of two releases.
"""

import base64
import hashlib
import html
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent.parent

# These go into the page, so that it can show a failure even if no other file arrives.
START_SCRIPT = "start.js"
STYLES = ("page.css", "puzzle.css")
# Version 0.1.0 wrote its page without a checksum.
FIRST_PAGE = "deeaa47392f19ce3"


class SiteError(Exception):
    """The site cannot be built, and DIR is as it was."""


def compile_project(project: Path, folder: Path) -> None:
    cargo = ["cargo", "run", "--quiet", "--locked", "--example", "site_data", "--"]
    # The user's own folder may choose another Rust, or another target.
    if subprocess.call([*cargo, project.absolute(), folder], cwd=ROOT):
        raise SiteError(f"{project} could not be built")


def build_release(project: Path, scratch: Path) -> Path:
    release = scratch / "release"
    unused = shutil.ignore_patterns(".*", "*~", "package.json", "node.js", START_SCRIPT, *STYLES)
    for folder in ("game", "src"):
        shutil.copytree(WEB / folder, release / folder, ignore=unused)
    compile_project(project, release / "data")
    if not any((release / "data").rglob("*.lpak")):
        raise SiteError(
            f"{project} has no levels to play. Run `levelpack init` there to find them."
        )
    shutil.copytree(ROOT / "data-samples/strings", scratch / "sample/strings")
    compile_project(scratch / "sample", release / "sample")
    native = [sys.executable, f"{ROOT}/scripts/native.py", "wasm32-unknown-unknown"]
    shutil.copy(subprocess.check_output(native, text=True).strip(), release / "src")
    return release


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def name_of(release: Path) -> str:
    files = sorted(path for path in release.rglob("*") if path.is_file())
    listing = [
        (file.relative_to(release).as_posix(), checksum(file.read_bytes())) for file in files
    ]
    return f"release-{checksum(repr(listing).encode())}"


def inline(page: str, tag: str, element: str, source: str) -> str:
    """Puts a script's or a style's text in place of its tag, and lets the page's policy allow it."""
    text = (WEB / "game" / source).read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    page = page.replace(f"{element}-src ", f"{element}-src 'sha256-{digest}' ")
    attributes = ' type="module"' if element == "script" else ""
    return page.replace(tag.format(source), f"<{element}{attributes}>{text}</{element}>")


def page_for(release_name: str) -> bytes:
    page = (WEB / "index.html").read_text("utf-8")
    page = page.replace('<base href="./"', f'<base href="{release_name}/"')
    page = inline(page, '<script type="module" src="game/{}"></script>', "script", START_SCRIPT)
    for style in STYLES:
        page = inline(page, '<link rel="stylesheet" href="game/{}" />', "style", style)
    game_id = html.escape(os.environ.get("GAME_ID", ""))
    return signed(page.replace('data-game-id=""', f'data-game-id="{game_id}"').encode())


def signed(page: bytes) -> bytes:
    return page + f"<!-- Written by build-site.sh: {checksum(page)} -->\n".encode()


def is_own_page(path: Path) -> bool:
    page = path.read_bytes().replace(b"\r\n", b"\n")
    return page == signed(re.sub(rb"<!--.*\n\Z", b"", page)) or checksum(page) == FIRST_PAGE


def in_the_way(path: Path) -> SiteError:
    return SiteError(
        f"build-site.sh did not write {path}, or it has been changed since. "
        "Move it away, or choose another folder."
    )


def install(release: Path, site: Path) -> None:
    """Replaces only what an earlier run wrote, and only if that has not been changed since."""
    page, folder = site / "index.html", site / name_of(release)
    earlier = [path for path in site.glob("release-*") if name_of(path) == path.name]
    if page.exists() and not is_own_page(page):
        raise in_the_way(page)
    if folder.exists() and folder not in earlier:
        raise in_the_way(folder)
    site.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".staging", dir=site) as staging:
        if folder not in earlier:
            shutil.copytree(release, Path(staging, folder.name)).rename(folder)
        # The page follows its release, and so never names one that is missing.
        Path(staging, page.name).write_bytes(page_for(folder.name))
        Path(staging, page.name).replace(page)
        for path in set(earlier) - {folder}:
            path.rename(Path(staging, path.name))


def main() -> None:
    site, project = map(Path, sys.argv[1:])
    print(f"Building {project} into {site}. The first run takes some minutes.", file=sys.stderr)
    try:
        with TemporaryDirectory() as scratch:
            install(build_release(project, Path(scratch)), site)
    except (SiteError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
