name: Desktop builds

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as the one that it was built on.
          - { os: ubuntu-24.04, program: dist/Lamplight/Lamplight }
          - { os: windows-latest, program: dist/Lamplight/Lamplight.exe }
          - { os: macos-latest, program: dist/Lamplight/Lamplight.app/Contents/MacOS/Lamplight }
          - { os: macos-15-intel, program: dist/Lamplight/Lamplight.app/Contents/MacOS/Lamplight }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: uv run --locked tools/build.py
      - run: uv run python -m tools.smoke --no-window ${{ matrix.program }}
      - uses: actions/upload-artifact@v6
        with:
          name: Lamplight-${{ runner.os }}-${{ runner.arch }}
          path: dist/Lamplight-*
          if-no-files-found: error
