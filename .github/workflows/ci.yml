name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container: golang:1.26-bookworm # .ci/run installs what it needs from Debian's packages
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the version comes from git describe
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
