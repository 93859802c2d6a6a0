"""The manual's pages, and the examples on them."""

import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


class Example(NamedTuple):
    line: int
    language: str
    text: str
    # From a fence such as ```csv file=levels/en.csv
    file: str | None = None


class Page(NamedTuple):
    name: str
    prose: str
    examples: list[Example]


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, text=True)


@cache
def tracked(*patterns: str) -> list[str]:
    return output("git", "ls-files", "--", *patterns).splitlines()


@cache
def help_texts() -> dict[str, str]:
    """By command. The program's own help has the empty name."""
    own = output("levelpack", "--help")
    names = re.findall(r"^  (?!help |levelpack )([a-z]+) ", own, re.MULTILINE)
    return {"": own} | {name: output("levelpack", name, "--help") for name in names}


def markdown_page(name: str) -> Page:
    text = (ROOT / name).read_text()
    examples = []
    for fence in FENCE.finditer(text):
        indent, label, body = fence.groups()
        language, _, file = label.partition(" file=")
        line = text.count("\n", 0, fence.start()) + 1
        body = re.sub(rf"(?m)^{indent}", "", body)
        examples.append(Example(line, language, body, file or None))
    return Page(name, FENCE.sub("", text), examples)


def help_page(command: str, text: str) -> Page:
    prose, _, examples = text.partition("\nExamples:\n")
    return Page(f"levelpack help {command}", prose, [Example(1, "sh", examples)])


def all_pages() -> Iterator[Page]:
    yield from map(markdown_page, tracked("*.md"))
    yield from (help_page(command, text) for command, text in help_texts().items())
