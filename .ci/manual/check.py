"""Runs the examples of every Markdown page and help text, with the `levelpack` on the PATH.

A page's examples run in order, in a game that game.sh sets up for that page.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import names
from pages import ROOT, Page, all_pages
from runners import NOT_RUN_HERE, RUNNERS


def failed_examples(page: Page) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        # The manual has the checkout beside the game.
        Path(scratch, "levelpack").symlink_to(ROOT)
        game = Path(scratch, "game")
        game.mkdir()
        subprocess.run(["bash", ROOT / ".ci/manual/game.sh", page.name], cwd=game, check=True)
        for example in page.examples:
            place = f"{page.name}:{example.line}"
            if runner := RUNNERS.get(example.language):
                yield from (f"{place}: {fault}" for fault in runner(example, game))
            elif example.language not in NOT_RUN_HERE:
                yield f"{place}: nothing runs a block of the language `{example.language}`"


def main() -> None:
    pages = list(all_pages())
    faults = [f"no page names the check `{name}`" for name in names.undocumented_checks(pages)]
    for page in pages:
        faults += [f"{page.name}: {fault}" for fault in names.faults(page)]
        faults += failed_examples(page) if page.examples else []
    if faults:
        sys.exit("\n".join(faults))
    count = sum(example.language in RUNNERS for page in pages for example in page.examples)
    print(f"{count} examples on {len(pages)} pages and help texts are right.")


if __name__ == "__main__":
    main()
