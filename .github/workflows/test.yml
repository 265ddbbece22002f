# Not yet run on GitHub: this file has only been checked with actionlint.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Describe a photograph from a fresh clone
        run: python installer/bootstrap.py run --yes describe tests/samples/cat.jpg
      - name: Tests, lint and types
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests that need no X server
        if: runner.os != 'Linux'
        run: python installer/bootstrap.py test --yes tests/engine tests/training tests/test_seesay.py
