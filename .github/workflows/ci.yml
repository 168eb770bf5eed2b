name: CI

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
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, script: .ci/run }
          - { os: macos-latest, script: scripts/test }
          - { os: windows-latest, script: scripts/test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile default --no-self-update && rustup default stable
      - run: bash ${{ matrix.script }}

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb runs on the release that built it and on later ones.
          - { os: ubuntu-24.04, package: deb }
          - { os: ubuntu-latest, package: windows }
          - { os: macos-latest, package: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/package-${{ matrix.package }}
      - uses: actions/upload-artifact@v6
        with:
          name: popfall-${{ matrix.package }}
          path: |
            target/packages/*.deb
            target/packages/*.zip
          if-no-files-found: error
