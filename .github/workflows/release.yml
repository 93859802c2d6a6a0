# Builds the Unity package, the jar, the AAR and the npm package, and the packer for each desktop system.
# docs/contributing/releasing.md describes it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Later versions make WebAssembly that the Emscripten in Unity refuses.
  LIBRARY_RUST: "1.85.0"

defaults:
  run:
    shell: bash

jobs:
  advisories:
    uses: ./.github/workflows/advisories.yml

  desktop:
    strategy:
      matrix:
        include:
          - os: windows-latest
            targets: x86_64-pc-windows-msvc
          - os: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Build this system's libraries and the packer
        env:
          TARGETS: ${{ matrix.targets }}
        run: |
          rustup toolchain install stable "$LIBRARY_RUST" --profile minimal --no-self-update --target "$TARGETS"
          rustup default stable
          NATIVE_RUST=$(rustc "+$LIBRARY_RUST" --print sysroot)
          export NATIVE_RUST
          python scripts/package.py --output dist
          python scripts/java.py --jar-only --output dist
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.os }}
          path: |
            dist/*.tgz
            dist/*.jar

  package:
    needs: [advisories, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      TARGETS: >-
        aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
        aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
        wasm32-unknown-emscripten wasm32-unknown-unknown
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          path: parts
      - name: Build the rest, and join the parts
        run: |
          rustup toolchain install stable --profile minimal --no-self-update --target x86_64-unknown-linux-musl
          rustup toolchain install "$LIBRARY_RUST" --profile minimal --no-self-update \
            --component llvm-tools --target "${TARGETS// /,}"
          rustup default stable
          NATIVE_RUST=$(rustc "+$LIBRARY_RUST" --print sysroot)
          export NATIVE_RUST
          python scripts/package.py --complete --merge parts/*/*.tgz --output dist
          python scripts/java.py --complete --merge parts/*/*.jar --output dist
          python scripts/npm_package.py --output dist
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/*
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        # The file's name fails this step if the tag and the package differ in version.
        run: |
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes \
            "dist/com.levelpack.unity-${GITHUB_REF_NAME#v}.tgz" dist/levelpack-*
