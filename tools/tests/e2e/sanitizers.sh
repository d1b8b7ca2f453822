#!/bin/sh
# Undefined behaviour, named by its line.
. "$ROOT/tools/tests/problems.sh"

finds() {
    needs_sanitizers
    sum_problem .
    put solution.c
    verdict "$@"
}

test_a_fault_in_a_header_names_both_lines() {
    put at.h '\nstatic int at(const int *values, int i) {\n    return values[i];\n}\n'
    finds WA <<'EOF'
#include <stdio.h>
#include "at.h"
int table[4];
int main(int argc, char **argv) {
    printf("%d\n", at(table, 3 + argc) * 0);
}
EOF
    says cause 'at.h:3: read of 4 bytes outside a global array `table` (OutOfBounds)' \
        'called from solution.c:5'
}

test_division_by_zero() {
    finds RE <<'EOF'
volatile int zero, seven = 7;
int main(void) { return seven / zero; }
EOF
    says 'solution.c:2: division by zero (DivisionByZero)'
}

test_a_failed_assert() {
    finds RE <<'EOF'
#include <assert.h>
int main(void) { assert(1 > 2); }
EOF
    says 'solution.c:2: abort' AssertionFailed
}

test_stack_overflow() {
    put problem.ini 'stack = 8 MB'
    finds RE <<'EOF'
volatile int go = 1;
static int down(int n) { volatile int keep = n; return go ? down(keep) ^ keep : 0; }
int main(void) { return down(1); }
EOF
    says 'solution.c:2: stack overflow'
}

test_a_used_result_that_was_never_returned() {
    finds 'UB|WA' <<'EOF'
#include <stdio.h>
volatile int sink;
static int sign(int n) {
    if (n > 0) return 1;
}
int main(void) {
    sink = sign(sink);
    puts(sink > 1 ? "large" : "3");
}
EOF
    says 'solution.c:5: `sign` ended without returning' WithoutReturning 'called from solution.c:7'
}

test_a_comparator_that_returns_nothing_on_a_tie() {
    finds 'UB|WA' <<'EOF'
#include <stdio.h>
#include <stdlib.h>
static int order(const void *a, const void *b) {
    if (*(const int *)a < *(const int *)b) return -1;
    if (*(const int *)a > *(const int *)b) return 1;
}
int main(void) {
    int pairs[][2] = {{1, 3}, {1, 4}};
    qsort(pairs, 2, sizeof *pairs, order);
    printf("%d\n", pairs[0][1]);
}
EOF
    says 'solution.c:6: `order` ended'
}

test_an_unused_result_is_no_fault() {
    finds AC <<'EOF'
#include <stdio.h>
#define TWICE(x) x; x
static int visit(int n) {
    if (n > 2) visit(n - 3), visit(0);
    if (n) return n;
}
int main(void) {
    visit(0);
    (void)visit(0);
    if (visit(1)) visit(0); else visit(0);
    for (visit(0); visit(0), 0; visit(0)) continue;
    visit(1) && (visit(0), 1);
    TWICE(visit(0));
    printf("%d\n", visit(3));
}
EOF
}

test_a_program_that_links_only_when_optimized() {
    finds UB <<'EOF'
#include <stdio.h>
inline int shift(int n) { return 1 << n; }
volatile int amount = 40;
int main(void) { amount = shift(amount); puts("3"); }
EOF
    says 'solution.c:2: shift exponent'
}

test_without_sanitizers_it_says_so_once_and_judges() {
    sum_problem problems/1 verdicts/ub
    sum_problem problems/2
    wrap_compiler 'case "$*" in *-fsanitize*) echo no libasan; exit 1 ;; esac'
    verdict AC
    [ "$(grep -c 'sanitizers cannot run' "$OUTPUT")" -eq 1 ]
    verdict AC
    says 'sanitizers cannot run'
}

# As on a system that the runtime has not been ported to.
test_without_the_runtime_it_says_so_and_still_judges_and_stresses() {
    sum_problem .
    cp solution.c reference.c
    wrap_compiler 'if [ -f include/linux.h ]; then echo no such system call; exit 1; fi'
    verdict AC
    says 'sanitizers cannot run'
    ojpack stress --runs 5 --input '1..9 1..9'
}

test_run_takes_piped_input_and_names_a_fault() {
    needs_sanitizers
    sum_problem .
    put solution.c '#include <stdio.h>\nint main(void) {\nint a, b; scanf("%d %d", &a, &b); fputs("note\\n", stderr);\nprintf("%d\\n", a + b); }\n'
    [ "$(echo 20 22 | ojpack run 2>errors)" = 42 ]
    grep -qx note errors
    put large '2147483647 1\r\n'
    expect 1 ojpack run <large
    says note 'solution.c:4: signed integer overflow'
    never_says '#0'
}

run_tests
