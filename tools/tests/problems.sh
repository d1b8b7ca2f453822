# shellcheck shell=sh
# The harness, and small problems for end-to-end tests to start from.
. "$ROOT/tools/tests/harness.sh"

# sum_problem FOLDER [SOURCE]: adds two numbers. SOURCE is a path below testdata/, without .c.
sum_problem() {
    put "$1/testdata/1.in" '1 2\n'
    put "$1/testdata/1.out" '3\n'
    cp "$ROOT/testdata/${2:-verdicts/ac}.c" "$1/solution.c"
}

# program FILE STATEMENTS: a main with the usual headers. The statements are on line 5.
program() {
    put "$1" <<EOF
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(int argc, char **argv) { (void)argc, (void)argv; $2
}
EOF
}

# any_number_checker FILE [STATEMENTS]: accepts an output that starts with a positive number.
any_number_checker() {
    program "$1" "int n; if (fscanf(fopen(argv[3], \"r\"), \"%d\", &n) != 1 || n < 0) return 1; ${2:-}"
}

# verdict CODE [ARGUMENT...]: a check gives that, with the exit status that goes with it.
# CODE may be several failing verdicts with | between them.
verdict() {
    code=$1
    shift
    case $code in AC) exits=0 ;; ERROR) exits=2 ;; *) exits=1 ;; esac
    expect "$exits" ojpack check "$@"
    grep -aEq "^ ($code) " "$OUTPUT" || fail "expected $code in: $(cat "$OUTPUT")"
}

needs() {
    command -v "$1" >/dev/null || skip "there is no $1"
}

needs_sanitizers() {
    sum_problem .probe
    ojpack check .probe 2>&1 | grep -q 'sanitizers cannot run' || return 0
    skip 'sanitizers cannot run here'
}

is_clang() { ${CC:-cc} --version | grep -q clang; }
is_asan_ojpack() { grep -aq __asan_report_load "$(command -v ojpack)"; }

needs_plain_ojpack() {
    ! is_asan_ojpack || skip_this_time 'ojpack itself is built with ASan'
}

# Gives a test a cache of its own, which also tells its processes from those of other tests.
own_cache() {
    export OJPACK_CACHE="$PWD/.cache"
}

is_running() {
    find /proc/[0-9]*/cwd -maxdepth 0 -lname "$OJPACK_CACHE/*${1:-}" 2>/dev/null | grep -q .
}

nothing_is_running() { ! is_running; }
solution_is_running() { is_running /run; }

# wrap_compiler: sets CC to a wrapper that adds a line to compiles.log for each compile.
# A second try with another linker is the same compile, in the same folder.
wrap_compiler() {
    put cc.sh <<EOF
#!/bin/sh
case "\$*" in *Main.c*) grep -qsxF "\$(pwd)" "$PWD/compiles.log" || pwd >>"$PWD/compiles.log" ;; esac
${1:-}
exec ${CC:-cc} "\$@"
EOF
    chmod +x cc.sh
    export CC="$PWD/cc.sh"
}

# case_holds FOLDER: checks a copy of a problem against its expected.txt; see testdata/cases/.
case_holds() {
    copy=$(basename "$1")
    cp -R "$1" "$copy"
    ojpack check --json "$copy" >"$OUTPUT" 2>&1 || true
    while IFS=': ' read -r key wanted; do
        choices=$(echo "$wanted" | tr ' ' '|')
        case $key in
        verdict) pattern="^  \\{\"id\".*\"verdict\": \"($choices)\"" ;;
        line) pattern="\"line\": ($choices)[,}]" ;;
        cause) pattern="\"cause\": \\{[^}]*($wanted)" ;;
        says) pattern=$wanted ;;
        *) continue ;;
        esac
        grep -aEiq -- "$pattern" "$OUTPUT" || fail "$copy: expected $key $wanted in: $(cat "$OUTPUT")"
    done <"$copy/expected.txt"
}
