# Not yet run on GitHub: this file has only been checked with actionlint.
name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Debian, since a bundle needs a C library as new as its builder's.
          - os: ubuntu-latest
            container: debian:12
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - name: Get Python and git
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes python-is-python3 git
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Get Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress --yes
      - name: Build OpenCV without FFmpeg, as its wheel for macOS carries GPL codecs
        if: runner.os == 'macOS'
        run: |
          {
            echo "PIP_NO_BINARY=opencv-python-headless"
            echo "CMAKE_ARGS=-DWITH_FFMPEG=OFF -DWITH_GSTREAMER=OFF -DWITH_AVIF=OFF -DWITH_OPENEXR=OFF"
          } >> "$GITHUB_ENV"
      - name: Build the installer
        # Elsewhere than the usual folder, so that the test below has only the bundle's encoder.
        run: SEESAY_HOME="$RUNNER_TEMP/builder" python installer/bootstrap.py package --yes
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes ./dist/*.deb
          echo "SEESAY=/usr/bin/seesay" >> "$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*.exe).FullName -ArgumentList /VERYSILENT -Wait
          "SEESAY=$env:LOCALAPPDATA\Programs\Seesay\seesay.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg
          ditto /Volumes/Seesay/Seesay.app /Applications/Seesay.app
          echo "SEESAY=/Applications/Seesay.app/Contents/MacOS/seesay" >> "$GITHUB_ENV"
      - name: Describe, read, edit and speak
        run: |
          "$SEESAY" doctor
          "$SEESAY" describe tests/samples/cat.jpg --wav cat.wav | grep -w cat
          test -s cat.wav
      - uses: actions/upload-artifact@v6
        with:
          name: seesay-${{ runner.os }}
          path: dist/
          compression-level: 0
