# Builds the files of a release on Linux, Windows and macOS. For a tag, it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old image has an old C library, so its files run on more systems. It also builds the files that are the
          # same on every platform.
          - { runner: ubuntu-22.04, flags: "" }
          - { runner: windows-latest, flags: --native }
          - { runner: macos-latest, flags: --native }
    runs-on: ${{ matrix.runner }}
    steps:
      - name: Keep the line ends of embedded files
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable
      - name: Replay the frozen games
        run: cargo test --locked --package matchfall-levels --test frozen
      - run: cargo xtask release ${{ matrix.flags }}
      - name: Run the program and the wheel
        run: |
          target/native/dist/matchfall level test two-ponds --games 100
          python -m pip install --no-index target/dist/release/*.whl
          python -c "import matchfall; print(matchfall.playtest('two-ponds', games=100))"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.runner }}
          path: target/dist/release
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: runtimes-${{ matrix.runner }}
          path: target/dist/runtimes
          if-no-files-found: error

  dotnet:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v5
        with:
          pattern: runtimes-*
          merge-multiple: true
          path: target/runtimes
      - run: rustup update --no-self-update stable
      - name: Pack the three native libraries for NuGet and for Unity
        run: |
          cargo xtask dotnet --libraries target/runtimes
          cd target/dist/dotnet
          npm pack ./org.matchfall.engine
      - uses: actions/upload-artifact@v4
        with:
          name: release-dotnet
          path: |
            target/dist/dotnet/*.nupkg
            target/dist/dotnet/*.tgz
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [build, dotnet]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
