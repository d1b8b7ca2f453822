#!/bin/sh
# SIGKILL at seeded moments of a check or a stress run.
. "$ROOT/tools/tests/problems.sh"

# The moments vary with the machine, but what must hold afterwards does not.
test_the_next_check_is_right_each_time() {
    own_cache
    sum_problem problems/1
    program problems/1/generator.c 'printf("%d %d\n", atoi(argv[1]) % 1000, atoi(argv[2]));'
    cp problems/1/solution.c problems/1/reference.c
    state=2252
    for round in $(seq 200); do
        state=$(((state * 1103515245 + 12345) % 2147483648))
        wrong=$((state >> 8 & 1)) moment=$(printf '0.%04d' $(((state >> 12) % 600)))
        # Sources come back now and then, so that what a killed run cached is asked for.
        program problems/1/solution.c "int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b + $wrong); /* $((round / 4)) */"
        if [ $((round % 8)) -eq 0 ]; then
            ojpack stress --no-sanitize --runs 20 --seed "$round" >/dev/null 2>&1 &
            moment=$(printf '0.%04d' $(((state >> 12) % 3000)))
        else
            ojpack check --no-sanitize >/dev/null 2>&1 &
        fi
        sleep "$moment"
        kill -s KILL $! 2>/dev/null || true
        wait $! 2>/dev/null || true
        eventually nothing_is_running
        [ ! -e dist/1.c ] || [ "$(tail -n 1 dist/1.c)" = '}' ] || fail "half a file in round $round"
        if [ $wrong -eq 1 ]; then
            verdict WA --no-sanitize
            absent dist/1.c
        else
            verdict AC --no-sanitize
            cmp problems/1/solution.c dist/1.c
        fi
    done
    cp problems/1/reference.c problems/1/solution.c
    verdict AC --no-cache
    [ -z "$(ls -A .cache/*/tmp)" ] || fail 'scratch folders were left behind'
}

run_tests
