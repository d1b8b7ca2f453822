#!/bin/sh
# What is run again, and what is not.
. "$ROOT/tools/tests/problems.sh"

# The solution notes each of its runs in runs.log.
counting_problem() {
    own_cache
    wrap_compiler ''
    sum_problem p
    put p/a.h 'static int used(void) { return 0; }\nstatic int idle(void) { return 1; }\n'
    put p/solution.c <<EOF
#include <stdio.h>
#include "a.h"
int main(void) {
    int a, b;
    fputs("run\n", fopen("$PWD/runs.log", "a"));
    if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b + used());
}
EOF
}

# work COMPILES RUNS VERDICT [ARGUMENT...]
work() {
    : >compiles.log && : >runs.log
    compiles=$1 runs=$2
    shift 2
    verdict "$@" --no-sanitize p
    [ "$(wc -l <compiles.log) $(wc -l <runs.log)" = "$compiles $runs" ] ||
        fail "$(wc -l <compiles.log) compiles and $(wc -l <runs.log) runs, not $compiles and $runs"
}

test_only_what_changed_is_done() {
    counting_problem
    work 1 1 AC
    never_says cached
    work 0 0 AC
    says cached
    put p/testdata/2.in '2 2\n' && put p/testdata/2.out '4\n'
    work 0 1 AC
    says '1 cached'
    put p/a.h 'static int used(void) { return 0; }\nstatic int idle(void) { return 2222; }\n'
    work 0 0 AC
    put p/problem.ini 'time = 3 s'
    work 0 2 AC
    work 1 2 AC --no-cache
    echo '# another version' >>cc.sh
    work 1 2 AC
}

test_an_edit_that_keeps_size_and_time_is_noticed() {
    counting_problem
    work 1 1 AC
    for edit in 'testdata/1.out s/3/4/' 'testdata/1.in s/1/2/' 'a.h s/0/9/'; do
        file=p/${edit% *}
        cp -p "$file" before
        sed "${edit#* }" before >"$file" && touch -r before "$file"
        verdict WA --no-sanitize p
        cp -p before "$file"
        verdict AC --no-sanitize p
    done
}

test_a_failure_is_run_again() {
    counting_problem
    put p/testdata/1.out '4\n'
    verdict WA --no-sanitize p
    : >compiles.log && : >runs.log
    verdict WA --no-sanitize p
    [ -s runs.log ] || fail 'the failure was not run again'
    [ ! -s compiles.log ] || fail 'it was compiled again'
}

test_a_pass_without_sanitizers_does_not_stand_for_one_with() {
    needs_sanitizers
    sum_problem . verdicts/ub
    verdict AC --no-sanitize
    verdict UB
    verdict UB
}

test_a_new_checker_or_tolerance_counts() {
    sum_problem .
    put testdata/1.out '3.01\n'
    put problem.ini 'tolerance = 0.1'
    verdict AC
    put problem.ini 'tolerance = 1e-6'
    verdict WA
    any_number_checker checker.c
    verdict AC
    program checker.c 'return 1;'
    verdict WA
}

test_a_new_interactor_or_grader_counts() {
    put talk/testdata/1.in '1\n'
    program talk/solution.c ''
    program talk/interactor.c ''
    verdict AC --no-sanitize talk
    program talk/interactor.c 'return 1;'
    verdict WA --no-sanitize talk

    sum_problem graded
    put graded/solution.c 'int three(void) { return 3; }\n'
    program graded/grader.c 'int three(void); printf("%d", three());'
    verdict AC --no-sanitize graded
    program graded/grader.c 'int three(void); printf("%d", -three());'
    verdict WA --no-sanitize graded
}

test_a_deleted_bundle_comes_back() {
    sum_problem problems/1
    verdict AC
    put dist/1.c tampered
    verdict AC
    cmp problems/1/solution.c dist/1.c
}

test_damage_changes_nothing() {
    own_cache
    sum_problem problems/1
    sum_problem problems/2 verdicts/wa
    for damage in 'printf XXXX | dd of="$1" bs=1 seek=20 conv=notrunc 2>/dev/null' ': >"$1"' 'chmod 000 "$1"'; do
        expect 1 ojpack check
        says ' AC  1' ' WA  2'
        find .cache -type f -exec sh -c "$damage" sh {} \;
    done
    expect 1 ojpack check
    says ' AC  1' ' WA  2'
}

test_no_place_for_a_cache() {
    sum_problem .
    put file ''
    export OJPACK_CACHE="$PWD/file/cache"
    verdict AC
}

test_its_size_is_bounded() {
    own_cache
    export OJPACK_CACHE_SIZE=16MB
    put .cache/a/mine 'not a cache entry'
    program solution.c 'puts("3");'
    program reference.c 'puts("3");'
    program generator.c 'printf("%s%400000d\n", argv[1], 1);'
    seq 100 | sed 's/.*/recipe.r& = seed &, size 1/' >problem.ini
    verdict AC --no-sanitize
    [ "$(du -sk .cache | cut -f 1)" -le 16384 ]
    [ -f .cache/a/mine ]
}

test_list_shows_the_last_result() {
    sum_problem problems/1
    sum_problem problems/2 verdicts/wa
    sum_problem problems/3
    put problems/1/problem.ini 'title = 두 수'
    expect 1 ojpack check 1 2
    echo >>problems/2/solution.c
    expect 0 ojpack list
    holds "$OUTPUT" ' AC  1  두 수\n WA  2         edited since\n -   3         not checked yet\n'
}

run_tests
