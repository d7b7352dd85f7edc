# Builds the Python package for Linux, macOS and Windows, with the lab inside it, and tries each wheel.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lab:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build site
      - uses: actions/upload-artifact@v4
        with:
          name: lab
          path: python/stepcade/stepcade.bundle.js

  wheel:
    needs: lab
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64 }
          - { runner: ubuntu-24.04-arm, target: aarch64 }
          - { runner: macos-latest, target: universal2-apple-darwin }
          - { runner: windows-latest, target: x64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: lab
          path: python/stepcade
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out wheels
      - name: Try the wheel
        shell: bash
        run: |
          pip install pytest wheels/*.whl
          pytest
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: wheels
