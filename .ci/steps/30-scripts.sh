#!/usr/bin/env bash
# Lints the build scripts, the release workflow and the C sources.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

conda_packages linters actionlint=1.7 shellcheck=0.11 ruff=0.16 mypy=2.3
PATH=$TOOLS/linters/bin:$PATH
debian_packages clang-format

actionlint
shellcheck --external-sources .ci/run .ci/tools.sh .ci/steps/*.sh runtime/web/*.sh benches/bindings/*.sh
python=(scripts runtime/unity/Tests~)
ruff check --quiet --no-cache --config scripts/ruff.toml "${python[@]}"
ruff format --quiet --no-cache --config scripts/ruff.toml --diff "${python[@]}"
mypy --strict --cache-dir "$TARGET_DIR/mypy" scripts
clang-format --dry-run --Werror --style=file:runtime/ffi/.clang-format \
  runtime/ffi/tests/*.[ch] benches/bindings/c/*.c
