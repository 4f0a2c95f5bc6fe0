name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Pinned, so that a new lint in clippy cannot fail an unrelated change.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/bin/cargo-fuzz
            ~/.cargo/registry
            target/*
            !target/python*
            !target/cargo-nextest
            !target/tmp
          key: build-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.ci/tools') }}
      # .ci/run gets Python 2 and nextest from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: crashes
          path: fuzz/artifacts
          if-no-files-found: ignore
