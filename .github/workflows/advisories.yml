# Checks the dependencies against the RustSec database, as deny.toml says.
name: Advisories

on:
  pull_request:
    paths: [Cargo.lock, deny.toml]
  schedule:
    - cron: "17 5 * * 1"
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  advisories:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-deny@0.19.0
      - run: cargo deny --locked --workspace check advisories
