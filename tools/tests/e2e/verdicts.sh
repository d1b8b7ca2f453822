#!/bin/sh
# Each verdict, and the report that comes with it.
. "$ROOT/tools/tests/problems.sh"

test_accepted_writes_the_judged_file() {
    sum_problem problems/1
    verdict AC
    says '1 passed, 0 failed' dist/1.c
    never_says 'only words'
    cmp problems/1/solution.c dist/1.c
}

test_wrong_answer_shows_all_and_removes_the_old_file() {
    sum_problem problems/1 verdicts/wa
    put dist/1.c old
    verdict WA
    says problems/1/testdata/1.in '| 1 2' '--- expected' '| -3' '| +42' 'line 1' thinking
    absent dist/1.c
}

test_presentation_error() {
    sum_problem . verdicts/pe
    verdict PE
    says '" 3"'
}

test_time_limit_in_fractions_of_a_second() {
    sum_problem . verdicts/tle
    put problem.ini 'time = 0.1 s'
    verdict TLE --no-sanitize
    says 'time limit of 0.1 s'
}

test_memory_limit_counts_a_short_peak() {
    sum_problem . verdicts/mle
    put problem.ini 'memory = 64 MB'
    verdict MLE
    put problem.ini 'memory = 128 MB'
    verdict AC --no-sanitize
}

test_output_limit() {
    sum_problem . verdicts/ole
    put problem.ini 'output = 1 MB'
    verdict OLE --no-sanitize
}

test_runtime_error_in_words() {
    sum_problem . verdicts/re
    verdict RE
    says 'segmentation fault'
    program solution.c 'puts("3"); return 7;'
    verdict RE
    says 'exited with status 7'
}

test_compile_error() {
    sum_problem . verdicts/ce
    verdict CE
    says 'solution.c:2:' missing
    program solution.c 'int nowhere(void); return nowhere();'
    verdict CE
    says nowhere
}

test_undefined_behaviour() {
    needs_sanitizers
    sum_problem . verdicts/ub
    verdict UB
    says 'solution.c:7: signed integer overflow' IntegerOverflow
    verdict AC --no-sanitize
}

test_messages_point_into_headers() {
    sum_problem problems/1
    put problems/include/a.h '\n\nstatic int three(void) {\n    int idle;\n    return 3;\n}\n'
    put problems/1/solution.c '#include <stdio.h>\n#include "../include/a.h"\nint main(void) { printf("%d", three()); }\n'
    verdict AC
    says 'problems/include/a.h:4:' idle
    verdict AC
    says 'problems/include/a.h:4:' cached
    put problems/include/a.h '\nstatic int three(void) { return tree; }\n'
    verdict CE
    says 'problems/include/a.h:2:'
    put problems/1/problem.ini 'minify = true'
    verdict CE
    says 'problems/include/a.h:2:'
}

test_the_stack_is_as_large_as_the_judges() {
    sum_problem . faults/recurses
    verdict AC
    put problem.ini 'stack = 8 MB'
    verdict RE
}

test_each_case_has_its_own_memory() {
    program solution.c 'int n; scanf("%d", &n); volatile char *p = malloc(n); while (n--) p[n] = 1;'
    put testdata/1.in '50000000\n' && put testdata/1.out ''
    put testdata/2.in '1\n' && put testdata/2.out ''
    expect 0 ojpack check -j 1 --no-sanitize --json
    grep -Eq '"name": "1".*"memory_kb": [45][0-9]{4},' "$OUTPUT"
    # A run inherits its launcher's memory, which is 10 MB if ojpack itself is built with ASan.
    if is_asan_ojpack; then small='1?[0-9]{4}'; else small='[0-9]{3,4}'; fi
    grep -Eq '"name": "2".*"memory_kb": '"$small," "$OUTPUT"
}

test_a_bundle_over_the_limit_is_refused() {
    sum_problem .
    put solution.c '#include "big.h"\n#include <stdio.h>\nint main(void) { printf("%d", f()); }\n'
    { echo 'static int f(void) {' && yes '    /* a comment that takes up room */' | head -n 20000 && echo 'return 3; }'; } >big.h
    verdict CE
    says 'limit of 524288' big.h 'minify = true'
    put problem.ini 'minify = true'
    verdict AC
    [ "$(wc -c dist/*.c | awk '{ print $1 }')" -lt 200 ]
}

test_a_large_failure_fits_on_a_screen() {
    program solution.c 'for (int i = 1; i <= 100000; i++) printf("%d\n", i == 70000 ? -1 : i);'
    put testdata/1.in '' && seq 100000 | tee testdata/1.in >testdata/1.out
    verdict WA
    says 'line 70000' '@@ -69998,5 +69998,5 @@' 'in all'
    [ "$(wc -l <"$OUTPUT")" -lt 32 ]
}

test_fail_fast_leaves_later_cases_out() {
    sum_problem . verdicts/wa
    put testdata/2.in '2 2\n' && put testdata/2.out '4\n'
    expect 1 ojpack check --fail-fast -j 1 --json
    says '"name": "2", "verdict": "SKIP"'
}

run_tests
