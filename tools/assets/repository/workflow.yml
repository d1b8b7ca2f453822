name: check

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where ojpack's source is: a git URL (with #TAG or #BRANCH if you like), or a tarball from
  # `make dist`, as a URL or as a path in this repository.
  OJPACK_SOURCE: '{{source}}'
  # To test with a bank, give its git URL and a commit:
  # https://github.com/testcase-ac/testcase-ac#COMMIT
  OJPACK_BANK_SOURCE: ''
  # More options for the check. With --allow-unjudged, a file that has no cases is only compiled.
  OJPACK_OPTIONS: '{{options}}'

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1] # for a large repository: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - name: Install GCC 16, to build ojpack
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: gcc
          create-args: gcc=16
          init-shell: none
          cache-environment: true
      - name: Build ojpack
        run: |
          source="$RUNNER_TEMP/ojpack-source"
          mkdir "$source"
          case "$OJPACK_SOURCE" in
          '') echo '::error::Set OJPACK_SOURCE at the top of this workflow' && exit 1 ;;
          *://*.tar.gz) curl -fsSL -- "$OJPACK_SOURCE" | tar -xz --strip-components=1 -C "$source" ;;
          *.tar.gz) tar -xz --strip-components=1 -C "$source" <"$OJPACK_SOURCE" ;;
          *'#'*) git clone --depth 1 --branch "${OJPACK_SOURCE##*#}" -- "${OJPACK_SOURCE%#*}" "$source" ;;
          *) git clone --depth 1 -- "$OJPACK_SOURCE" "$source" ;;
          esac
          micromamba run -n gcc make -C "$source" install PREFIX="$RUNNER_TEMP/ojpack" PKG_CONFIG=false
          echo "$RUNNER_TEMP/ojpack/bin" >>"$GITHUB_PATH"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/ojpack
          key: ojpack-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: ojpack-${{ matrix.shard }}-
      - name: Add the bank
        if: env.OJPACK_BANK_SOURCE != ''
        run: ojpack bank add --commit "${OJPACK_BANK_SOURCE##*#}" -- "${OJPACK_BANK_SOURCE%#*}"
      - run: ojpack check ${{ env.OJPACK_OPTIONS }} --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.shard }}
          path: dist/
