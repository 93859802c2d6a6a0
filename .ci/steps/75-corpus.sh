#!/usr/bin/env bash
# The lints and types of the script behind the benchmark corpus, and a run of it.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

venv=$TOOLS/corpus-python
python3 -m venv "$venv"
PATH=$venv/bin:$PATH
pip install --quiet --disable-pip-version-check -r benches/corpus/requirements.txt mypy==2.5.0 ruff==0.17.8

ruff check --no-cache --line-length 100 benches/corpus
ruff format --no-cache --line-length 100 --check benches/corpus
mypy --strict --cache-dir "$TARGET_DIR/mypy" benches/corpus

words=$TARGET_DIR/corpus-words
python benches/corpus/word_lists.py "$words"
[[ $(cat "$words"/*.txt | sha256sum) == 01a3d54629e4d451* ]] || {
  echo "The word lists have changed, and with them the corpus behind the published figures." >&2
  exit 1
}
