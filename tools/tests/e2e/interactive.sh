#!/bin/sh
# Solutions that talk to an interactor.
. "$ROOT/tools/tests/problems.sh"

# Guess the number, with the interactor that `ojpack new` writes.
guessing() {
    put testdata/1.in '37\n'
    put problem.ini 'time = 0.2 s'
    cp "$ROOT/tools/assets/templates/interactor.c" .
    program solution.c "char reply[16]; int low = 1, high = 100, guess; (void)low, (void)high, (void)guess; $1"
}

test_accepted() {
    guessing 'while (printf("%d\n", guess = (low + high) / 2), fflush(stdout), scanf("%s", reply) == 1 && strcmp(reply, "correct"))
        if (!strcmp(reply, "higher")) low = guess + 1; else high = guess - 1;'
    verdict AC
}

test_never_flushed() {
    guessing 'puts("50"); return scanf("%s", reply) != 1;'
    verdict TLE --no-sanitize
    says flush
}

test_rejection_wins_over_the_crash_that_it_causes() {
    guessing 'do puts("1"), fflush(stdout); while (scanf("%s", reply) == 1); abort();'
    verdict WA
    says '> 1' '< higher' '37 was not guessed'
    program interactor.c 'puts("-1"); fflush(stdout); for (volatile int i = 0; i < 50000000; i++) continue; return 1;'
    program solution.c 'getchar(); abort();'
    verdict WA
}

test_a_crash_wins_over_the_rejection_that_it_causes() {
    guessing 'puts("1"); fflush(stdout); abort();'
    verdict RE
    guessing 'puts("37"); fflush(stdout); return scanf("%s", reply) + 2;'
    verdict RE
    says 'status 3'
}

test_giving_up_is_wrong() {
    guessing 'puts("1");'
    verdict WA
}

test_both_may_write_much_before_reading() {
    guessing ''
    put problem.ini 'time = 5 s'
    for side in solution interactor; do
        program $side.c 'printf("%2000000d\n", 5); fflush(stdout); int n; return scanf("%d", &n) != 1 || n != 5;'
    done
    verdict AC
}

test_a_broken_interactor_is_no_verdict() {
    guessing 'return scanf("%s", reply) < 0;'
    program interactor.c 'return *(volatile int *)0;'
    verdict ERROR
    says 'interactor.c was ended'
}

run_tests
