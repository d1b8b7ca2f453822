#!/bin/sh
# Checking again on each save.
. "$ROOT/tools/tests/problems.sh"

start_watching() {
    log=../$1.watched
    shift
    ojpack watch --no-sanitize "$@" >"$log" 2>&1 &
    watcher=$!
    trap 'kill $watcher' EXIT
}

shows() { grep -a '^ [A-Z]' "$log" | tail -n 1 | grep -q "^ $1 "; }

test_saves_of_every_kind_are_noticed() {
    sum_problem problems/1
    put problems/1/solution.c '#include <stdio.h>\n#include "../../lib/n.h"\nint main(void) { printf("%d", N); }\n'
    start_watching saves
    eventually shows ERROR
    put lib/n.h '#define N 3\n'
    eventually shows AC
    put lib/new '#define N 4\n' && mv lib/new lib/n.h
    eventually shows WA
    put problems/1/testdata/1.out '4\n'
    eventually shows AC
    put problems/1/testdata/sub/2.in ''
    eventually shows ERROR
    rm -r problems/1/testdata/sub
    eventually shows AC
}

test_new_problems_and_the_headers_of_attempts_are_noticed() {
    sum_problem problems/1
    put n.h '#define N 4\n'
    put problems/1/attempts/wa.c '#include <stdio.h>\n#include "../../../n.h"\nint main(void) { printf("%d", N); }\n'
    start_watching new
    eventually shows AC
    put n.h '#define N 3\n'
    eventually shows FAIL
    sum_problem problems/2 verdicts/wa
    eventually shows WA
}

test_cases_given_with_tests_are_noticed() {
    cp "$ROOT/testdata/verdicts/ac.c" 1000.c
    put other/input1.txt '1 2\n' && put other/output1.txt '3\n'
    start_watching tests 1000.c --tests other
    eventually shows AC
    put other/output1.txt '4\n'
    eventually shows WA
}

test_a_stale_run_is_dropped() {
    own_cache
    sum_problem . verdicts/tle
    put problem.ini 'time = 1000 s'
    start_watching stale
    eventually solution_is_running
    sum_problem .
    eventually shows AC
    eventually nothing_is_running
}

run_tests
