name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has all three browsers as plain packages. Ubuntu has two of them only as snaps.
    container:
      image: python:3.11-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
        env:
          HOME: /root # Firefox refuses a home folder that belongs to another user
