#!/bin/sh
# `debug` and `run`: a solution built for its author.
. "$ROOT/tools/tests/problems.sh"

# The input picks a way to fail. The header's unused function is dropped from the bundle, so its
# lines differ there.
faulty_problem() {
    needs_sanitizers
    put 'a b/at.h' 'static int unused(void) {\n    return 1;\n}\n#if 0\n#else\n#endif\nstatic int at(const int *values, int i) {\n    return values[i];\n}\n'
    put 'a b/solution.c' <<'EOF'
#include <assert.h>
#include <stdio.h>
#include "at.h"
int table[4];
int main(void) {
    int n = 0;
    int flag;
    scanf("%d", &n);
    assert(n != 7);
    printf("%d\n", n == 9 ? flag : at(table, n));
#ifdef LOCAL
    fputs("local\n", stderr);
#endif
#if LEVEL == 2
    fputs("level two\n", stderr);
#endif
}
EOF
    cd 'a b'
    for n in 1 4; do
        put testdata/$n.in "$n\r\n"
        put testdata/$n.out '0\n'
    done
}

# gdb_does COMMANDS [ARGUMENT...]: types the commands into `ojpack debug`.
gdb_does() {
    needs gdb
    put commands "$1"
    shift
    expect 0 ojpack debug "$@" <commands
    ! grep -q 'ptrace: Operation not permitted' "$OUTPUT" || skip 'gdb may not trace here'
}

test_debug_stops_at_the_fault_or_else_in_main() {
    faulty_problem
    verdict 'UB|WA'
    gdb_does 'print i\nup\nprint n + 100\n'
    says 'the input is testdata/4.in' 'a b/at.h:8' 'return values[i];' '$1 = 4' '$2 = 104'
    gdb_does 'continue\n' --case 1
    if is_clang; then line=5; else line=6; fi # clang's main starts at its brace
    says ', main ()' "a b/solution.c:$line" local 'exited normally'
    put testdata/1.in '7\n'
    gdb_does 'print n\n' --case 1
    says SIGABRT 'solution.c:9' '$1 = 7'
    put testdata/1.in '9\n'
    gdb_does '' --case 1
    says '`flag` is read' 'a b/solution.c:7'
}

test_without_gdb_it_says_how_to_get_it() {
    sum_problem .
    mkdir bin
    ln -s "$(command -v "${CC:-cc}")" bin/cc
    expect 2 env PATH="$PWD/bin" CC=cc "$(command -v ojpack)" debug
    says 'apt install gdb'
}

test_run_takes_a_case_and_macros() {
    faulty_problem
    [ "$(ojpack run --case 1 2>errors)" = 0 ]
    expect 0 cat errors
    says local
    never_says 'level two'
    tail -n 1 errors | grep -Eq '^ojpack: [0-9.]+ ms, [0-9.]+ [KM]B with sanitizers'
    expect 0 ojpack run --case 1 -D LEVEL=2 --no-sanitize
    says 'level two' local
    never_says sanitizers
    expect 2 ojpack run --case 44
    says 'did you mean `4`'
    put seven '7\n'
    expect 1 ojpack run <seven
    says 'solution.c:9: abort, because `assert(n != 7)` failed'
}

test_run_may_read_a_local_file() {
    needs_sanitizers
    sum_problem .
    put input.txt 'from the file'
    program solution.c "freopen(\"$PWD/input.txt\", \"r\", stdin); putchar(getchar());"
    [ "$(ojpack run)" = f ]
}

run_tests
