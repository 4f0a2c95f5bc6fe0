name: Long fuzz run

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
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
