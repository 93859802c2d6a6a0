#!/usr/bin/env bash
# The types of the script behind the benchmark corpus, and a run of it.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

use_linters
venv=$TOOLS/corpus-python
python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check -r benches/corpus/requirements.txt
mypy --strict --python-executable "$venv/bin/python" --cache-dir "$TARGET_DIR/mypy" benches/corpus

words=$TARGET_DIR/corpus-words
"$venv/bin/python" benches/corpus/word_lists.py "$words"
[[ $(cat "$words"/*.txt | sha256sum) == 01a3d54629e4d451* ]] ||
  fail "The word lists have changed, and with them the corpus behind the published figures."
