name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python3 build.py release --out release
      - run: unzip release/chicken-yard-site.zip -d dist
      - name: Play one game of each, in the runner's own Chrome
        run: |
          pip install playwright==1.66.1
          python3 -m chickenyard_dev.smoke dist
        env:
          PYTHONPATH: py
          CHICKENYARD_CHROMIUM: /usr/bin/google-chrome
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
