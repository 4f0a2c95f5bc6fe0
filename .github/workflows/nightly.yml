name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  slow-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # The same as in ci.yml, since it runs clippy too.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      # .ci/nightly gets Python 2, nextest and the oldest Rust from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The slow tests, the oldest Rust, planted and rare bugs, and a user's crate.
      - run: .ci/nightly

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        target: [solver, mapping, traits, stars, generator, classic, require, readers]
    steps:
      - uses: actions/checkout@v6
      # A cache cannot be changed, so each run saves under a new key and restores the latest.
      - uses: actions/cache/restore@v5
        with:
          path: fuzz/corpus/${{ matrix.target }}
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.target }}-
      - run: fuzz/run 1800 ${{ matrix.target }}
      - if: always()
        uses: actions/cache/save@v5
        with:
          path: fuzz/corpus/${{ matrix.target }}
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: crashes-${{ matrix.target }}
          path: fuzz/artifacts
