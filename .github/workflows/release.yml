name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  full:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/full

  build:
    strategy:
      fail-fast: false
      matrix:
        # A container with Ubuntu 22.04 gives a program that runs with glibc 2.35.
        include:
          - { runner: ubuntu-24.04, container: "buildpack-deps:jammy", target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, container: "buildpack-deps:jammy", target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: windows-11-arm, target: aarch64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.95-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: matrix.container
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: .ci/release target/packages "$GITHUB_REF_NAME"
      - if: matrix.container
        name: Check that the program needs no newer glibc
        run: |
          needed=$(objdump -T editors/vscode/server/boggle-lsp | grep -o 'GLIBC_[0-9.]*')
          test "$(printf '%s\nGLIBC_2.35\n' "$needed" | sort -V | tail -n 1)" = GLIBC_2.35
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/packages
          if-no-files-found: error

  draft:
    needs: [test, full, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
