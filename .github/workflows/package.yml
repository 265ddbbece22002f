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
        # The oldest Ubuntu, since a bundle needs a C library as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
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
        run: python installer/bootstrap.py package --yes
        env:
          # Elsewhere than the usual folder, so that the test below has only the bundle's encoder.
          SEESAY_HOME: ${{ runner.temp }}/builder
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./dist/*.deb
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
      - uses: actions/upload-artifact@v4
        with:
          name: seesay-${{ runner.os }}
          path: dist/
          compression-level: 0
