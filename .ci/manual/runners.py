"""Runs an example in a game's folder. Each function yields what is wrong with it."""

import json
import os
import re
import shlex
import subprocess
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from pages import ROOT, Example, output, tracked

Faults = Iterator[str]

# These take minutes or need a network, as the checkout's scripts do. Other steps run them.
BUILD_TOOLS = {"cargo", "cbindgen", "git", "npm", "rustup"}
RUST_CRATES = {"levelpack", "levelpack_runtime", "flexbuffers"}


def run(command: list[str], game: Path, **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=game,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def bash(script: str, game: Path) -> subprocess.CompletedProcess[str]:
    return run(["bash", "-eu", "-o", "pipefail", "-c", script], game, HOME=str(game.parent))


def failure(result: subprocess.CompletedProcess[str]) -> Faults:
    if result.returncode:
        yield f"exit status {result.returncode}\n{result.stdout}"


@cache
def cargo_names() -> set[str]:
    packages = json.loads(output("cargo", "metadata", "--no-deps", "--format-version=1"))
    return {each["name"] for own in packages["packages"] for each in [own, *own["targets"]]}


def build_command(words: list[str]) -> Faults:
    """Checks that what such a command names is in the checkout."""
    folders = {path.split("/")[0] for path in tracked()}
    for flag, word in zip(["", *words], words, strict=False):
        path = word.split("=")[-1]
        is_path = flag == "--path" or path.split("/")[0] in folders or path.endswith((".sh", ".py"))
        if is_path and not (ROOT / path).exists():
            yield f"the checkout has no {path}"
        if flag in ("-p", "--bench", "--test") and word not in cargo_names():
            yield f"the workspace has no {word}"


def shell(example: Example, game: Path) -> Faults:
    if not example.text.strip():
        yield "there is no example"
    script = []
    for line in example.text.replace("\\\n", " ").splitlines():
        line = re.sub(r"^cargo run (--release )?-- ", "env -C ../checkout levelpack ", line)
        words = shlex.split(re.sub(r"\$\(.*?\)", "", line), comments=True)
        program = next((word for word in words if "=" not in word), "")
        if program in BUILD_TOOLS or "/" in program:
            yield from failure(run(["bash", "-n", "-c", line], game))
            yield from build_command(words)
        else:
            script.append(line)
    yield from failure(bash("\n".join(script), game))


def console(example: Example, game: Path) -> Faults:
    before, *steps = re.split(r"(?m)^\$ ", example.text)
    if before:
        yield "a session starts with `$ `"
    for step in steps:
        command, _, expected = step.partition("\n")
        if (printed := bash(command, game).stdout) != expected:
            yield f"`{command}` prints\n{printed}"


def save(example: Example, game: Path, default_name: str) -> Path:
    path = game / (example.file or default_name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(example.text)
    return path


def table(example: Example, game: Path) -> Faults:
    path = save(example, game, "example/en.csv")
    yield from failure(run(["levelpack", "check", str(path)], game))


def document(example: Example, game: Path) -> Faults:
    """Saves JSON for the commands that follow, which know its language and its mapping."""
    try:
        json.loads(save(example, game, "example.json").read_text())
    except json.JSONDecodeError as error:
        yield str(error)


def toml(example: Example, game: Path) -> Faults:
    if any(key.endswith("dependencies") for key in tomllib.loads(example.text)):
        package = 'package = { name = "game", edition = "2024" }\nlib.path = "lib.rs"\n'
        (game / "Cargo.toml").write_text(package + example.text)
        yield from failure(run(["cargo", "tree"], game))
    else:
        path = save(example, game, "example.toml")
        result = run(["levelpack", "check", str(path)], game)
        # A list of every key names more files than the game has.
        if example.file or set(re.findall(r"error\[(.+?)\]", result.stdout)) != {"io"}:
            yield from failure(result)


@cache
def rustc_options() -> list[str]:
    options = ["--edition=2024", "-Awarnings"]
    build = ["cargo", "build", "--locked", "--quiet", "--features=levelpack-runtime/mmap"]
    for line in output(*build, "--message-format=json").splitlines():
        built = json.loads(line)
        name = built.get("target", {}).get("name")
        if name in RUST_CRATES and (file := Path(built["filenames"][0])).suffix == ".rlib":
            options += [f"--extern={name}={file}", f"-Ldependency={file.parent}"]
    return options


def rust(example: Example, game: Path) -> Faults:
    # A crate's README is also its doc test, in which `#` hides a line.
    source = re.sub(r"(?m)^# .*\n", "", example.text)
    if "fn main" not in source:
        source = f"fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{source}Ok(()) }}"
    (game / "example.rs").write_text(source)
    # One folder for the whole page, so that a program finds what its build script wrote.
    out = str(game / "out")
    result = run(["rustc", *rustc_options(), "example.rs", "--out-dir", out], game, OUT_DIR=out)
    yield from failure(result if result.returncode else run([f"{out}/example"], game, OUT_DIR=out))


RUNNERS: dict[str, Callable[[Example, Path], Faults]] = {
    "sh": shell,
    "console": console,
    "csv": table,
    "json": document,
    "toml": toml,
    "rust": rust,
}
# Text is no example. The bindings' steps have the next five, and the packer's tests the last.
NOT_RUN_HERE = {"text", "c", "csharp", "java", "kotlin", "js", "hex"}
