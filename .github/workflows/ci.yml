name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/bin/cargo-fuzz
            ~/.cargo/registry
          key: cargo-${{ hashFiles('Cargo.lock') }}
      # .ci/run gets Python 2 and the oldest Rust from conda-forge.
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
