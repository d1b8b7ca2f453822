#!/bin/sh
# Unruly solutions, and a machine that lets ojpack down.
. "$ROOT/tools/tests/problems.sh"

test_no_process_outlives_its_case() {
    own_cache
    sum_problem . faults/forks
    verdict AC
    nothing_is_running
}

test_a_childs_time_counts() {
    own_cache
    sum_problem . faults/burns-in-child
    put problem.ini 'time = 0.1 s'
    verdict TLE --no-sanitize
    says 'time limit of 0.1 s'
    nothing_is_running
}

test_a_sleeper_is_ended() {
    sum_problem . faults/sleeps
    put problem.ini 'time = 10 ms'
    verdict TLE --no-sanitize
    says 'still asleep'
}

test_a_solution_cannot_change_the_users_files_or_the_checkers_view() {
    sum_problem . faults/writes-to-input
    any_number_checker checker.c 'return getc(fopen(argv[1], "r")) != 49;'
    verdict AC
    holds testdata/1.in '1 2\n'
    cmp solution.c "$ROOT/testdata/faults/writes-to-input.c"
}

test_a_flood_on_stderr_fails_nothing_and_hides_nothing() {
    needs_sanitizers
    sum_problem . faults/floods-stderr
    verdict AC --no-sanitize
    verdict UB
    says OutOfBounds
}

test_a_killed_launcher_is_an_error() {
    own_cache
    sum_problem . faults/kills-launcher
    verdict ERROR
    nothing_is_running
}

test_solutions_end_with_ojpack() {
    own_cache
    sum_problem . verdicts/tle
    put problem.ini 'time = 1000 s'
    for signal in KILL TERM; do
        ojpack check --no-sanitize >/dev/null &
        eventually solution_is_running
        kill -s $signal $!
        eventually nothing_is_running
    done
}

test_waiting_for_a_core_is_not_the_solutions_time() {
    needs taskset
    program solution.c 'while (clock() < CLOCKS_PER_SEC / 20) continue;'
    sed '1i #include <time.h>' solution.c >with-time && mv with-time solution.c
    put problem.ini 'time = 0.15 s'
    for i in $(seq 40); do put "testdata/$i.in" "$i" && put "testdata/$i.out" ''; done
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    expect 0 taskset -c "$core" ojpack check --no-sanitize -j 40
}

test_a_long_run_is_not_held_to_one_core() {
    sum_problem .
    put solution.c <<EOF
#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
int main(void) {
    cpu_set_t cores;
    do sched_getaffinity(0, sizeof cores, &cores);
    while (CPU_COUNT(&cores) < $(nproc));
    puts("3");
}
EOF
    verdict AC --no-sanitize
}

test_a_runaway_compile_is_ended() {
    sum_problem .
    wrap_compiler 'case "$*" in *Main.c*) exec '"$PWD"'/hog ;; esac'
    program hog.c 'for (;;) *(volatile char *)memset(malloc(1 << 20), 1, 1 << 20) = 2;'
    cc -o hog hog.c
    verdict CE --no-sanitize
    says 'the compiler went past the memory limit'
}

test_several_at_once() {
    own_cache
    sum_problem problems/1
    pids=
    for i in 1 2 3 4 5 6; do
        ojpack check >"log$i" 2>&1 &
        pids="$pids $!"
    done
    for pid in $pids; do wait "$pid" || fail "$(cat log*)"; done
    cmp problems/1/solution.c dist/1.c
    [ "$(ls -A dist)" = 1.c ]
}

test_a_file_edited_during_a_check() {
    sum_problem .
    program solution.c "fputs(\" \", fopen(\"$PWD/solution.c\", \"a\")); puts(\"3\");"
    verdict ERROR
    says 'solution.c or a header changed'
    absent dist
    program solution.c "fputs(\"x\", fopen(\"$PWD/testdata/1.in\", \"a\")); puts(\"3\");"
    any_number_checker checker.c
    verdict ERROR
    says '1.in: changed while'
}

test_output_that_cannot_be_written() {
    sum_problem .
    expect 2 sh -c 'ojpack check >/dev/full'
    says 'cannot write'
    expect 2 sh -c 'ojpack bundle >&-'
    expect 2 ojpack check --junit /dev/full
}

test_a_full_disk_is_no_compile_error() {
    sum_problem .
    expect 2 sh -c 'ulimit -f 100 && ojpack check --no-cache --no-sanitize'
    wrap_compiler 'case "$*" in *Main.c*) echo "Main.c:9:1: fatal error: error writing: No space left on device"; exit 1 ;; esac'
    verdict ERROR
    says 'No space left'
}

test_a_checkout_where_dist_cannot_be_written() {
    sum_problem problems/1
    put dist 'a file in the way'
    verdict ERROR
    says dist
    rm dist
    verdict AC
}

test_a_dist_that_cannot_be_removed_is_named() {
    [ "$(id -u)" -ne 0 ] || skip_this_time 'nothing is read-only to root'
    sum_problem problems/1
    verdict AC
    chmod -R a-w .
    verdict AC
    chmod u+w problems/1/testdata/1.out && put problems/1/testdata/1.out 4
    verdict WA
    says 'do not paste'
}

run_tests
