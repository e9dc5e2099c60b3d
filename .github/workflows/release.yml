name: Release

on:
  push:
    tags: ["v[0-9]*"]
  # A rehearsal: it leaves the archives as artifacts, and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        if: github.event_name == 'push'
        run: |
          source scripts/setup.sh
          [[ $GITHUB_REF_NAME == "v$(baize_version)" ]] ||
            fail "The tag is $GITHUB_REF_NAME, but Cargo.toml says $(baize_version)."

  web:
    needs: version
    uses: ./.github/workflows/web.yml

  package:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a glibc as new as the one that they are built with, so this is Debian 12.
          - { system: linux, runner: ubuntu-latest, container: "rust:1-bookworm", archives: "dist/*" }
          - { system: windows, runner: windows-latest, container: "", archives: "dist/*-windows-*" }
          - { system: macos, runner: macos-latest, container: "", archives: "dist/*-macos-*" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: web/dist
      - run: scripts/package --web web/dist
      - name: Play a game without a window
        run: target/release/baize-cli sim --game ark-of-the-covenant --seats easy,easy
      - uses: actions/upload-artifact@v6
        with:
          name: archives-${{ matrix.system }}
          path: ${{ matrix.archives }}
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archives-*
          merge-multiple: true
      - run: sha256sum baize-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --title "Baize ${GITHUB_REF_NAME#v}" --generate-notes baize-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
