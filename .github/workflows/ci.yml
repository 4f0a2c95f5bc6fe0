name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/bin/cargo-fuzz
            ~/.cargo/registry
          key: cargo-${{ hashFiles('Cargo.lock') }}
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: crashes
          path: fuzz/artifacts
          if-no-files-found: ignore
