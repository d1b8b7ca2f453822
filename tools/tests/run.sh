#!/bin/sh
# Usage: run.sh BUILD TEST...   Runs test files side by side and counts their results.
# NO_SKIPS=1 makes a skipped test a failure.
set -eu

if [ "$1" = --one ]; then
    case $2 in /*) file=$2 ;; *) file=$ROOT/$2 ;; esac
    name=$(basename "$(dirname "$file")")-$(basename "$file" .sh)
    mkdir "$WORK/$name" && cd "$WORK/$name"
    case $file in *.sh) set -- sh "$file" ;; *) set -- "$file" ;; esac
    log=$WORK/$name.log
    OJPACK_CACHE=$PWD/.cache "$@" >"$log" 2>&1 </dev/null || echo "FAIL $name: it ended early" >>"$log"
    grep -aEq '^(ok|FAIL|skip) ' "$log" || echo "FAIL $name: it ran no test" >>"$log"
    printf '%-28s %s ok\n' "$name" "$(grep -ac '^ok ' "$log")"
    grep -av '^ok ' "$log" || true
    exit
fi

ROOT=$PWD
PATH=$(cd "$1" && pwd):$PATH
WORK=$(mktemp -d)
trap 'chmod -R u+rwx "$WORK"; rm -rf "$WORK"' EXIT
trap 'exit 130' INT TERM
shift
# The user's own bank must not add cases to the tests' problems.
unset OJPACK_BANK
export ROOT WORK LC_ALL=C XDG_DATA_HOME="$WORK/data"
unset GITHUB_ACTIONS GITHUB_STEP_SUMMARY NO_COLOR MAKEFLAGS MAKELEVEL MFLAGS LANGUAGE

printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 sh "$0" --one

count() { cat "$WORK"/*.log | grep -ac "^$1 " || true; }
passed=$(count ok) failed=$(count FAIL) skipped=$(count skip)
if [ -n "${NO_SKIPS:-}" ]; then
    failed=$((failed + skipped - $(count 'skip [a-z0-9_]*: this time:')))
fi
if [ "$skipped" -gt 0 ]; then
    echo "$skipped skipped, for the reasons above"
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
