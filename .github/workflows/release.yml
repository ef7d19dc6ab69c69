# Build the wheels and the source distribution of a version tag, and attach them to its GitHub release.
name: release
on:
  push:
    tags: ["v*"]
jobs:
  wheels:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.15"}
      - run: pip install "cibuildwheel>=4.4" && cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with: {name: "wheels-${{ matrix.os }}", path: dist}
  publish:
    needs: wheels
    runs-on: ubuntu-latest
    permissions: {contents: write}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.15"}
      - uses: actions/download-artifact@v4
        with: {path: dist, merge-multiple: true}
      - run: pip install build && python -m build --sdist
      - run: gh release create "$GITHUB_REF_NAME" dist/*
        env: {GH_TOKEN: "${{ github.token }}"}
