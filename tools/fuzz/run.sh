#!/bin/sh
# Usage: run.sh SECONDS FUZZER...   From the repository's root. Each fuzzer keeps its corpus, and any
# input that it failed on, in FUZZER.work.
set -eu
seconds=$1
shift

# A first byte for the options, then the files with form feeds between them.
joined() {
    printf 0
    for file; do cat "$file" && printf '\f'; done
}

seed_bundle() {
    for folder in testdata/bundle/*/; do joined "$folder"*.[ch] >"$1/$(basename "$folder")"; done
}

seed_settings() {
    for file in problems/*/problem.ini; do cp "$file" "$1/$(echo "$file" | tr / -)"; done
    printf 'judge = dmoj\ntime = 1 초 (추가 시간 없음)\ntolerance = 1e-6\ncompare = tokens\n' >"$1/typed"
}

seed_spec() {
    sed -n 's/^    "\(.*\)",$/\1/p' tools/tests/unit/spec.c | sed 's/\\"/"/g; s/1e5/99/' | split -l 1 - "$1/spec-"
}

seed_compare() { printf '8Yes 1.50 -2e3\n\n7\fyes 1.5 -2000\r\n7 ' >"$1/numbers"; }

seed_finding() {
    for source in testdata/verdicts/ub.c testdata/verdicts/re*.c; do
        for sanitizer in address undefined; do
            clang-22 -w -g -fsanitize=$sanitizer "$source" -o "$1/../faulty"
            echo 1 2 | "$1/../faulty" 2>&1 | sed 's/[a-z-]*\.c:/Main.c:/' >"$1/$sanitizer-${source##*/}"
        done
    done
    printf 'int f(int n) {\nif (n) return f(0);\n}\nint main() { return f(1); }\n\f%s' \
        "Main.c:2:15: warning: conversion from 'long' to 'int' may change value" >"$1/conversion"
}

for fuzzer; do
    name=$(basename "$fuzzer")
    mkdir -p "$fuzzer.work/corpus"
    "seed_$name" "$fuzzer.work/corpus"
    if ! (cd "$fuzzer.work" && "../$name" -max_total_time="$seconds" -timeout=10 -max_len=4096 \
        corpus >log 2>&1); then
        tail -n 40 "$fuzzer.work/log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$fuzzer.work/log")"
done
