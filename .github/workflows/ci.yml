name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: gcc:16
    strategy:
      fail-fast: false
      matrix:
        compiler: [gcc, clang-22]
    steps:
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
