# shellcheck shell=sh
# The end-to-end harness. A test file sources this, defines test_* functions and calls run_tests.
# Each test runs under `set -e` in an empty folder, with the built ojpack on its PATH and the
# checkout in $ROOT.

fail() {
    echo "$*"
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# For a test that this way of running the suite rules out, such as running as root. NO_SKIPS does
# not count it, because .ci/run runs the suite in other ways too.
skip_this_time() {
    skip "this time: $*"
}

# expect STATUS COMMAND...: runs the command and keeps all that it printed in $OUTPUT.
expect() {
    wanted=$1
    shift
    status=0
    "$@" >"$OUTPUT" 2>&1 || status=$?
    [ "$status" -eq "$wanted" ] || fail "$*: exit status $status, not $wanted: $(cat "$OUTPUT")"
}

# says TEXT...: the last command printed each of these.
says() {
    for text; do
        grep -aqF -- "$text" "$OUTPUT" || fail "expected '$text' in: $(cat "$OUTPUT")"
    done
}

never_says() {
    for text; do
        ! grep -aqF -- "$text" "$OUTPUT" || fail "did not expect '$text' in: $(cat "$OUTPUT")"
    done
}

# put FILE [TEXT]: writes TEXT, with printf's escapes, or else standard input.
put() {
    mkdir -p "$(dirname -- "$1")"
    if [ $# -gt 1 ]; then printf %b "$2"; else cat; fi >"$1"
}

# holds FILE TEXT: the file has exactly this text, with printf's escapes.
holds() {
    printf %b "$2" | cmp -s - "$1" || fail "$1 should hold '$2', not: $(cat "$1")"
}

absent() {
    [ ! -e "$1" ] || fail "$1 should not exist"
}

# eventually COMMAND...: waits for a condition. The deadline only keeps a failure from hanging.
eventually() {
    tries=0
    until "$@"; do
        [ $((tries += 1)) -lt 3000 ] || fail "never happened: $*"
        sleep 0.02
    done
}

# ONLY=NAME in the environment picks one test.
run_tests() {
    names=$(sed -n 's/^test_\([a-z0-9_]*\)() {$/\1/p' "$0")
    for name in ${ONLY:-$names}; do
        mkdir "$name"
        OUTPUT=$PWD/$name.output
        (
            set -eu
            cd "$name"
            "test_$name"
        ) >"$name.log" 2>&1 </dev/null
        case $? in
        0) echo "ok $name" ;;
        77) echo "skip $name: $(tail -n 1 "$name.log")" ;;
        *) sed 's/^/  /' "$name.log" && echo "FAIL $name" ;;
        esac
    done
}
