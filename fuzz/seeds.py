#!/usr/bin/env python3
"""Makes every target's seeds from the repository's samples, tests and manual.

Usage: seeds.py PACKER FOLDER
"""

import hashlib
import itertools
import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "data-samples"
TEST_GAME = ROOT / "runtime/ffi/tests/game"
GOLDEN = ROOT / "runtime/tests/golden"
TESTS = ROOT / "packer/tests"

RUST_LITERAL = re.compile(r"""r(#+)"(.*?)"\1|'(?:\\.|[^\\'])'|"((?:\\.|[^\\"])*)\"""", re.DOTALL)
RUST_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|\n\s*|(.))")

SYNTAXES = ["plain", "godot", "smart", "i2", "i18next", "android", "java"]

# For each target, the names that a test's text is given if it has a pattern.
FILE_NAMES = {
    "string_files": {
        r"msgid": ["ru.po"],
        r"<xliff": ["de.xlf"],
        r'^\s*\{\s*"': ["en.json", "app_en.arb"],
        r"<resources": ["strings.xml"],
        r"(?m)^\w+ ?=": ["ui.properties"],
        r"-->": ["en.srt"],
        r"^\S+\t": ["en.tab"],
        r"(?i)^(key|id)s?[,;\t].*\n": ["ui.csv"],
    },
    "level_files": {
        r"(?is)level.*word.*\n": ["en.csv"],
        r'(?s)^\s*[\[{].*"(words|letters|tiles)"': ["en.json", "mapped_en.json", "en.yaml"],
        r"(?m)^(levels:|- level|- id|%YAML)": ["en.yaml"],
        r"^[A-Z]+\n [A-Z]\n": ["en_1.txt"],
        r'"words": "\d': ["packed_en.json"],
    },
    "project_files": {
        r"\b(Loc|tr?)\(": ["a.cs", "a.java", "a.ts", "a.gd"],
        r"(?s)^\s*<(?!xliff).*</": ["a.xml"],
        r"(?m)^(\[[a-z\[\]]+\]$|[a-z.-]+ = )": ["levelpack.toml"],
    },
}


def unescape(found: re.Match[str]) -> str:
    if found[1]:
        return chr(int(found[1], 16))
    return {"n": "\n", "t": "\t", "r": "\r"}.get(found[2], found[2] or "")


def example_texts() -> Iterator[str]:
    """The string literals of the packer's tests, and the manual's code blocks."""
    for path in [*TESTS.rglob("*.rs"), *(ROOT / "packer/src").rglob("plural_forms.rs")]:
        for found in RUST_LITERAL.finditer(path.read_text("utf-8")):
            # The tests of `extract` mark where ids belong.
            yield (found[2] or RUST_ESCAPE.sub(unescape, found[3] or "")).replace("§", "")
    for path in (ROOT / "docs").rglob("*.md"):
        yield from re.findall(r"(?ms)^```\w+\n(.*?)^```", path.read_text("utf-8"))


def named(name: str, content: str | bytes) -> bytes:
    return f"{name}\n".encode() + (content.encode() if isinstance(content, str) else content)


def head(path: Path, lines: int = 30) -> bytes:
    return b"".join(path.read_bytes().splitlines(keepends=True)[:lines])


def files_among(texts: list[str], target: str) -> Iterator[bytes]:
    for text, (pattern, names) in itertools.product(texts, FILE_NAMES[target].items()):
        if re.search(pattern, text):
            yield from (named(name, text) for name in names)


def messages(texts: list[str]) -> Iterator[bytes]:
    languages = itertools.cycle(["en", "ar", "ru", "fr", "hi", "cy", "pt-PT", "lv"])
    cells = (cell for text in texts for cell in re.split(r"[|\n]", text))
    for cell in sorted({cell for cell in cells if re.search(r"\{[\w@].*\}|<\w.*>|%\w", cell)}):
        yield named(f"{next(languages)} 21 -1234567.50", cell)
    for text, syntax in itertools.product(texts, SYNTAXES):
        if "\n" not in text and re.search(r"\{.*\}|\\.|\$t\(", text):
            yield named(f"{syntax}:{next(languages)} 21 1", text)


def string_files(texts: list[str]) -> Iterator[bytes]:
    yield from files_among(texts, "string_files")
    for folder in [TESTS / "strings/cases", TEST_GAME / "strings", SAMPLES / "strings"]:
        yield from (named(path.name, head(path, 8)) for path in folder.rglob("*.*"))
    for text in texts:
        if re.search(r"\{\d,", text):
            yield named("ui.properties", f"k={text}")
        if re.search(r"<(string|plurals)", text):
            yield named("strings.xml", f"<resources>{text}</resources>")
    for formula in (text for text in texts if "plural=" in text and "msgid" not in text):
        forms = "".join(f'msgstr[{form}] "{form}"\n' for form in range(3))
        header = f'msgid ""\nmsgstr "Plural-Forms: {formula}\\n"\n'
        yield named("ru.po", f'{header}\nmsgid "a"\nmsgid_plural "b"\n{forms}')


def level_tables() -> list[Path]:
    folders = [TESTS / "levels/cases", TEST_GAME / "levels", SAMPLES / "levels"]
    return [path for folder in folders for path in folder.rglob("*.csv")]


def level_files(texts: list[str]) -> Iterator[bytes]:
    yield from files_among(texts, "level_files")
    yield from (named(path.name, head(path)) for path in level_tables())
    for path in (SAMPLES / "words").glob("*.txt"):
        yield named(path.name, head(path, 60))
        counted = (b"%s\t%d\n" % (word, 99 - n) for n, word in enumerate(head(path).split()))
        yield named(path.name, b"".join(counted))


def bitmap_fonts() -> Iterator[bytes]:
    rows = ["info size=20", "char id=65 xadvance=10", "kerning first=65 second=65 amount=-2"]
    yield "\n".join(rows).encode()
    yield "".join(f"<{row}/>" for row in [re.sub(r"=(\S+)", r'="\1"', r) for r in rows]).encode()
    glyph, pair = struct.pack("<I12xh2x", 65, 10), struct.pack("<IIh", 65, 65, -2)
    blocks = [(1, struct.pack("<i", 20)), (4, glyph), (5, pair)]
    yield b"BMF\3" + b"".join(struct.pack("<BI", kind, len(body)) + body for kind, body in blocks)


def project_files(texts: list[str], manifest: bytes) -> Iterator[bytes]:
    yield from files_among(texts, "project_files")
    yield from (named("ui.fnt", font) for font in bitmap_fonts())
    for game in [SAMPLES, TEST_GAME]:
        yield named("levelpack.toml", (game / "levelpack.toml").read_bytes())
    yield named("manifest.lman", manifest)
    yield from (named("cache", bytes([place, 1]) + b"e") for place in range(0, 256, 32))


def init_import(texts: list[str]) -> Iterator[bytes]:
    yield from level_files(texts)
    yield from string_files(texts)
    yield named("levelpack.lock", (SAMPLES / "levelpack.lock").read_bytes()[:500])
    yield named("levelpack.lock", 'de\t"play"\t"Start"\t70d7ce91\n')


class Packer:
    def __init__(self, program: str, scratch: Path) -> None:
        self.program, self.scratch = program, scratch

    def run(self, *arguments: str | Path) -> list[bytes]:
        """The files that a command makes: none for the test cases that are meant to fail."""
        output = Path(tempfile.mkdtemp(dir=self.scratch))
        subprocess.run([self.program, *arguments, "-o", output], capture_output=True, check=False)
        return [path.read_bytes() for path in sorted(output.rglob("*.l[pcm]a?"))]

    def run_on(self, name: str, content: bytes, *arguments: str) -> list[bytes]:
        path = self.scratch / name
        path.write_bytes(content)
        return self.run(*arguments, path)


def binary_files(packer: Packer, texts: list[str]) -> dict[str, list[bytes]]:
    built = packer.run("build", shutil.copytree(TEST_GAME, packer.scratch / "game"))
    catalogs = [file for file in built if not file.startswith(b"LPAK")]
    patterns = [seed.decode().split("\n", 1)[1] for seed in messages(texts)]
    languages = itertools.cycle(["ar", "hi", "cy", "fr"])
    for pattern in (pattern for pattern in patterns if "other {" in pattern):
        source, strings = next(languages), json.dumps({"a.key.of.some.length": pattern}).encode()
        catalogs += packer.run_on(f"{source}.json", strings, "strings", "--source", source)
    nibble = [file for file in built if file.startswith(b"LPAK")]
    single: list[bytes] = []
    for path in level_tables():
        nibble += packer.run_on(path.name, head(path), "pack")
        header, first, *rows = path.read_bytes().splitlines(keepends=True) + [b""]
        rows = [row for row in rows if row.split(b",")[0] == first.split(b",")[0]]
        single += packer.run_on(path.name, b"".join([header, first, *rows]), "pack")
    dense = [path.read_bytes() for path in GOLDEN.rglob("dense*.lpak")]
    nibble += [path.read_bytes() for path in GOLDEN.rglob("nibble*.lpak")]
    single += [path.read_bytes() for path in GOLDEN.rglob("level.lpak")]
    catalogs += [path.read_bytes() for path in GOLDEN.rglob("*.lcat")]
    return {
        "catalog": catalogs,
        "nibble": nibble,
        "dense": dense,
        "from_bytes": single,
        "c_abi": catalogs + nibble + dense,
    }


def write(folder: Path, seeds: Iterable[bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for seed in seeds:
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    if not any(folder.iterdir()):
        sys.exit(f"there are no seeds for {folder.name}")


def main(program: str, folder: str) -> None:
    texts = sorted(set(example_texts()))
    with tempfile.TemporaryDirectory() as scratch:
        binary = binary_files(Packer(program, Path(scratch)), texts)
    manifest = next(file for file in binary["catalog"] if file.startswith(b"LMAN"))
    seeds: dict[str, Iterable[bytes]] = {
        **binary,
        "message": messages(texts),
        "string_files": string_files(texts),
        "level_files": level_files(texts),
        "project_files": project_files(texts, manifest),
        "init_import": init_import(texts),
        # Its input is a list of choices, which any bytes are. The second is the game's size.
        "round_trip": (bytes([n, n]) + hashlib.shake_128(bytes([n])).digest(99) for n in range(12)),
    }
    for target, own in seeds.items():
        write(Path(folder, target), own)


if __name__ == "__main__":
    main(*sys.argv[1:])
