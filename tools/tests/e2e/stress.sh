#!/bin/sh
# Finding, shrinking and saving a failing input.
. "$ROOT/tools/tests/problems.sh"

read_list='int n; long long x, best = 0; scanf("%d", &n); for (int i = 0; i < n; i++) { scanf("%lld", &x);'

# largest TEST: the largest of a list, by a solution that takes x when TEST holds.
largest() {
    ojpack init >/dev/null
    ojpack new 1 --generator --validator >/dev/null
    cd problems/1
    program reference.c "$read_list if (x > best) best = x; } printf(\"%lld\", best);"
    program solution.c "$read_list if ($1) best = x; } printf(\"%lld\", best);"
}

srand_generator() {
    program generator.c 'srand(atoi(argv[1])); int n = 20 + rand() % 20; printf("%d\n", n);
        for (int i = 1; i <= n; i++) printf("%d%c", 1 + rand() % 100000, i < n ? 32 : 10);'
}

test_a_right_solution_survives() {
    largest 'x > best'
    expect 0 ojpack stress --runs 300 --seed 1
    says '300 rounds'
    expect 0 ojpack stress --seconds 1 --no-sanitize --seed 1
    absent testdata
}

test_a_failure_is_shrunk_and_saved() {
    largest 'x > best && i < 2'
    put testdata/stress1.in '1\n5\n' && put testdata/stress1.out '5\n'
    expect 1 ojpack stress --seed 1
    holds testdata/stress1.in '1\n5\n'
    holds testdata/stress2.in '3\n1 1 2\n'
    holds testdata/stress2.out '2\n'
    verdict WA
    expect 1 ojpack stress --seed 2
    says 'has this input already'
    absent testdata/stress3.in
}

test_a_seed_gives_the_same_result_with_any_number_of_workers() {
    largest 'x > best && (n < 9 || x % 7)'
    for workers in 1 2 5; do
        rm -rf testdata
        expect 1 ojpack stress --seed 5 -j $workers --no-sanitize
        cat "$OUTPUT" testdata/* >"with-$workers"
    done
    cmp with-1 with-2
    cmp with-1 with-5
}

test_a_generator_without_the_header_is_shrunk_through_the_validator() {
    largest 'x > best && i < 2'
    srand_generator
    expect 1 ojpack stress --seed 1
    holds testdata/stress1.in '3\n1 1 2\n'
}

test_without_a_validator_only_generated_inputs_are_used() {
    largest 'x > best && i < 2'
    srand_generator
    rm validator.c
    expect 1 ojpack stress --seed 1
    [ "$(head -n 1 testdata/stress1.in)" -eq 20 ]
}

test_undefined_behaviour_is_found() {
    needs_sanitizers
    largest '(argc = (int)x * 3, x > best)'
    sed 's/(void)argc,//; s/int n;/volatile int sink; int n;/; s/argc = /sink = /' solution.c >new.c
    mv new.c solution.c
    expect 1 ojpack stress --seed 1
    says ' UB ' 'solution.c:5: signed integer overflow'
    holds testdata/stress1.in '1\n715827883\n'
}

test_a_hang_is_shrunk() {
    largest 'x > best'
    program solution.c "$read_list if (x > best) best = x; while (i == 1) scanf(\"%*d\"); } printf(\"%lld\", best);"
    echo 'time = 0.3 s' >>problem.ini
    expect 1 ojpack stress --seed 1 --no-sanitize
    says ' TLE '
    holds testdata/stress1.in '2\n1 1\n'
}

test_a_slow_reference_only_takes_the_answer_away() {
    largest 'x > best'
    echo 'time = 0.1 s' >>problem.ini
    program reference.c "$read_list while (n > 50000) scanf(\"%*d\"); if (x > best) best = x; } printf(\"%lld\", best);"
    expect 0 ojpack stress --seed 1 --runs 600 --no-sanitize
    says '600 rounds' 'had no answer'
}

test_faults_of_the_other_programs_are_reported_as_theirs() {
    largest 'x > best'
    program checker.c 'puts("never"); return 1;'
    expect 2 ojpack stress --seed 1
    says "rejects reference.c's own output" never
    rm checker.c
    program reference.c 'abort();'
    expect 2 ojpack stress --seed 1
    says 'reference.c was ended by an abort' 'on seed'
    program generator.c 'printf("0 %s\n", argv[1]);'
    expect 2 ojpack stress --seed 1
    says 'illegal input' 'line 1, column 1'
    program generator.c 'printf("1\n%s\n", argv[2]);'
    expect 2 ojpack stress --seed 1
    says 'same input for every seed'
    rm generator.c
    expect 2 ojpack stress --seed 1
    says 'no input.spec and no generator.c'
    absent testdata
}

test_a_solution_with_names_of_system_calls() {
    largest 'x > best'
    put solution.c '#include <stdio.h>\nint wait, fork;\nint read(void);\nint close(void) { int n; scanf("%d", &n); return n; }\nint main(void) { for (int n = close(); n--;) if ((fork = close()) > wait) wait = fork; printf("%d", wait); }\n'
    expect 0 ojpack stress --runs 50 --no-sanitize --seed 1
}

test_an_interactive_problem() {
    cp "$ROOT/tools/assets/templates/interactor.c" .
    put generator.c <<EOF
#include "$ROOT/problems/include/testing/gen.h"
int main(int argc, char **argv) { gen_start(argc, argv); printf("%lld\n", gen_int(1, 100)); }
EOF
    program solution.c 'char reply[16]; for (int n = 1; printf("%d\n", n), fflush(stdout), scanf("%s", reply) == 1; n++) continue;'
    expect 1 ojpack stress --seed 1 --no-sanitize
    holds testdata/stress1.in '31\n'
}

list_spec='N=1..1e5; (1..1e9){N}'

test_a_spec_finds_and_shrinks_a_failure() {
    largest 'x > best && i < 2'
    rm generator.c validator.c
    expect 0 ojpack stress --input 'N=1..2; (1..9){N}' --runs 1 --seed 1 --no-sanitize
    says '1 round in'
    expect 1 ojpack stress --input "$list_spec" --seed 1 --no-sanitize
    holds testdata/stress1.in '3\n1 1 2\n'
}

test_a_large_counterexample_is_saved_as_a_recipe() {
    largest 'x > best && i < 30000'
    rm generator.c validator.c
    put input.spec 'N=1..4e4\nA=(1e8..1e9){N} where sorted(A), distinct(A)\n'
    put problem.ini 'title = Largest\r\ntime = 1 s'
    expect 1 ojpack stress --seed 1 --no-sanitize
    says 'Saved as the case recipe.stress1'
    absent testdata
    sed 's/seed [0-9]*/seed S/' problem.ini >saved
    holds saved 'title = Largest\r\ntime = 1 s\r\nrecipe.stress1 = seed S, size 100, shape random\r\n'
    verdict WA --no-sanitize
    says recipe.stress1
    expect 1 ojpack stress --seed 1 --no-sanitize
    says 'recipe.stress1 has this input already'
}

test_a_crash_is_found_without_a_reference() {
    program solution.c 'int n; scanf("%d", &n); if (n > 2) abort();'
    expect 1 ojpack stress --input "$list_spec" --seed 1 --no-sanitize
    says ' RE ' '1 1 1' 'Saved as the case no-answer1'
    holds testdata/no-answer1.in '3\n1 1 1\n'
    verdict RE --no-sanitize
    program solution.c 'puts("anything");'
    verdict AC --no-sanitize
    says '1 with no answer'
}

test_a_reference_that_overflows_is_not_trusted() {
    needs_sanitizers
    program solution.c "$read_list best += x; } printf(\"%lld\", best);"
    program reference.c "int sum = 0; $read_list sum += (int)x; } printf(\"%d\", sum);"
    expect 2 ojpack stress --input "$list_spec" --seed 1
    says 'reference.c has undefined behaviour'
    absent testdata
}

test_a_slow_reference_does_not_hide_a_timeout() {
    program solution.c "$read_list while (n == 1000) scanf(\"%*d\"); }"
    cp solution.c reference.c
    put problem.ini 'time = 0.1 s\n'
    expect 1 ojpack stress --input 'N=1..1000; (1e17..1e18){N}' --seed 1 --runs 500 --no-sanitize
    says ' TLE '
}

test_a_failure_takes_back_an_earlier_pass() {
    largest 'x > best && i < 2'
    put testdata/1.in '1\n5\n' && put testdata/1.out '5\n'
    verdict AC --no-sanitize
    [ -f ../../dist/1.c ]
    expect 1 ojpack stress --seed 1 --no-sanitize
    absent ../../dist/1.c
    expect 0 ojpack list
    says WA
}

# A run that was forked from a server has the same program as its parent.
test_rounds_run_through_fork_servers() {
    [ -e /proc/self/exe ] || skip 'there is no /proc'
    for name in solution reference; do
        program $name.c "char path[64], own[999] = {0}, parents[999] = {0};
            sprintf(path, \"/proc/%d/exe\", (int)getppid());
            if (readlink(path, parents, 998) > 0 && readlink(\"/proc/self/exe\", own, 998) > 0 &&
                !strcmp(own, parents)) fprintf(fopen(\"$PWD/$name.log\", \"a\"), \"%s\\n\", own);"
    done
    expect 0 ojpack stress --input 1..9 --runs 20 --no-sanitize --seed 1
    for name in solution reference; do
        [ "$(wc -l <$name.log)" -ge 20 ] || fail "the $name was not served"
    done
    needs_sanitizers
    expect 0 ojpack stress --input 1..9 --runs 20 --seed 1
    [ "$(sort -u solution.log | wc -l)" -ge 2 ] || fail 'the sanitized build was not served'
}

run_tests
