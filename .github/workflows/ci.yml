name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The linters' verdicts differ between versions, so the system is pinned.
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        compiler: [gcc, clang]
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: build/cache
          key: ojpack-${{ matrix.compiler }}-${{ github.sha }}
          restore-keys: ojpack-${{ matrix.compiler }}-
      - name: Test, check and lint
        run: bash .ci/run
        env:
          COMPILERS: ${{ matrix.compiler }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.compiler }}
          path: dist/
