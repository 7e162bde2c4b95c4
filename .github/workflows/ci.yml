name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # .ci/compatible builds the last release from the history.
          fetch-depth: 0
      # .ci/run installs Gradle and actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # These runners have no graphics card, so the tests that open a window are skipped.
      - run: mvn --batch-mode --no-transfer-progress verify -Djava.awt.headless=true
        shell: bash
