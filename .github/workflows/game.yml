name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool desktop-file-utils
      - run: python -m pip install --editable '.[dev]'
      # With CI=true a test fails for lack of a program, and only Linux has them all.
      - run: CI=${{ runner.os == 'Linux' }} python -m pytest -n auto --dist worksteal -m 'not slow'
      - if: matrix.python == '3.14' && runner.os != 'Linux'
        run: python -m tools.app && build/app/hanoi/hanoi solve --disks 3 --output moves.txt && test -s moves.txt
      - if: matrix.python == '3.14' && runner.os != 'Linux'
        uses: actions/upload-artifact@v6
        with:
          name: program-${{ matrix.system }}
          path: build/app/hanoi-*
          if-no-files-found: error

  linux-program:
    runs-on: ubuntu-latest
    # A Linux program needs the glibc that it was built on, so an older system builds it.
    container: debian:12
    timeout-minutes: 15
    steps:
      - run: apt-get update && apt-get install -y git binutils libpython3.11 python3-venv
      - uses: actions/checkout@v6
      - run: python3 -m venv .venv && .venv/bin/pip install --editable '.[dev]'
      - run: .venv/bin/python -m tools.app && build/app/hanoi/hanoi solve --disks 3 --output moves.txt && test -s moves.txt
      - uses: actions/upload-artifact@v6
        with:
          name: program-linux
          path: build/app/hanoi-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    # The runtime's sources come from Debian, as do the three browsers.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y git curl bzip2 zip zstd python3-venv
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # A test builds the last release.
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: ~/.cache/tower-of-hanoi/runtime-*
          key: runtime-${{ hashFiles('tools/runtime/*', 'tools/*.py') }}
      # pygbag's host can change at any time, so it must not hold up a site that does not use it.
      - run: bash .ci/run test-all
        env:
          PYTEST_ADDOPTS: -k "not on_pygbags_host"
      - run: .venv/bin/pytest -k on_pygbags_host tests/web
        continue-on-error: true
      - run: ./build_web.sh --self-hosted --url "$ADDRESS"
        env:
          ADDRESS: ${{ vars.HANOI_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - run: cd build/web && zip -r ../hanoi-web-runtime.zip runtime-*
      - uses: actions/upload-artifact@v6
        with:
          name: program-web-runtime
          path: build/hanoi-web-runtime.zip
          if-no-files-found: error

  pages:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [tests, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [tests, linux-program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: program-*
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "The programs are unsigned. docs/desktop.md says how to open them."
          gh release upload "$GITHUB_REF_NAME" hanoi-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
