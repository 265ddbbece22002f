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
        include:
          - os: ubuntu-latest
            container: debian:12
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - name: Get Python and git
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes python-is-python3 git
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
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
