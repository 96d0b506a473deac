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
        # A Linux program needs the glibc that it was built on, so the oldest system builds it.
        system: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool desktop-file-utils
      - run: python -m pip install --editable '.[dev]'
      # With CI=true a test fails for lack of a program, and only Linux has them all.
      - run: CI=${{ runner.os == 'Linux' }} python -m pytest -n auto --dist worksteal -m 'not slow'
      - if: matrix.python == '3.14'
        run: python -m tools.app && build/app/hanoi/hanoi solve --disks 3 --output moves.txt && test -s moves.txt
      - if: matrix.python == '3.14'
        uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.system }}
          path: build/app/hanoi-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y xvfb fonts-dejavu-core
      - run: make lint
      # HANOI_WEB_RUNTIME is not set, so these play on pygbag's own runtime, in the runner's Chrome.
      - run: .venv/bin/pytest -n 2 --dist worksteal tests/web -k 'not webkit and not firefox'
      - run: ./build_web.sh --self-hosted --url "$ADDRESS"
        env:
          ADDRESS: ${{ vars.HANOI_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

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
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [tests, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
