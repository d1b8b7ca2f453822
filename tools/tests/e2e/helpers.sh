#!/bin/sh
# Checkers, validators, recipes and attempts.
. "$ROOT/tools/tests/problems.sh"

test_a_checker_gets_input_answer_and_output() {
    sum_problem . verdicts/wa
    program checker.c 'int n; for (int i = 1; i < 4; i++) if (fscanf(fopen(argv[i], "r"), "%d", &n)) printf("<%d>", n); return 1;'
    verdict WA
    says '<1><3><42>'
    program checker.c 'abort();'
    verdict WA
}

test_a_broken_checker_is_no_verdict() {
    sum_problem .
    put problem.ini 'time = 20 ms'
    program checker.c 'return missing;'
    verdict ERROR
    says 'checker.c does not compile' 'checker.c:5'
    program checker.c 'return *(volatile int *)0;'
    verdict ERROR
    says 'checker.c was ended by a segmentation fault'
    program checker.c 'pause();'
    verdict ERROR
    says 'still asleep'
}

test_a_built_testlib_checker() {
    sum_problem . verdicts/wa
    put problem.ini 'testlib_checker = check'
    verdict ERROR
    for ruling in 0:AC 1:WA 2:PE 3:ERROR; do
        put check "#!/bin/sh\ngrep -q rubbish \$2 && exit 1\necho got \$(cat \$2), not \$(cat \$3) >&2; exit ${ruling%:*}\n"
        chmod +x check
        verdict "${ruling#*:}"
    done
    says 'got 42, not 3'
    chmod -x check
    verdict ERROR
    says 'cannot start'
}

test_a_testlib_checker_in_cxx() {
    needs g++
    sum_problem .
    put problem.ini 'testlib_checker = check.cpp'
    put check.cpp '#include <cstdio>\n#include "lib.h"\nint main(int, char **v) { return getc(fopen(v[2], "r")) == 51 ? ruling<int>() : 1; }\n'
    put lib.h 'template <class T> T ruling() { return 0; }\n'
    verdict AC
    put lib.h 'template <class T> T ruling() { return 2; }\n'
    verdict PE
}

test_an_illegal_input_is_named_by_line_and_column() {
    sum_problem .
    put validator.c <<EOF
#include "$ROOT/problems/include/testing/validate.h"
int main(void) { validate_int("A", 1, 9); validate_int("B", 1, 9); validate_line_end(); }
EOF
    verdict AC
    put testdata/2.in '1 20\n' && put testdata/2.out '21\n'
    verdict ERROR
    says 'illegal input' testdata/2.in 'line 1, column 3'
}

test_recipes_are_generated_and_answered() {
    sum_problem .
    put problem.ini 'recipe.large = seed 7, size 100'
    verdict ERROR
    says 'need a generator'
    program generator.c 'printf("%s %s\n", argv[1], argv[2]);'
    program reference.c 'puts("107");'
    verdict AC -v
    says recipe.large
    [ "$(ls testdata)" = "$(printf '1.in\n1.out')" ]
    program reference.c 'puts("108");'
    verdict WA
    says 'recipe.large (seed 7, size 100)' '| 7 100'
    program reference.c 'abort();'
    verdict ERROR
    says 'reference.c was ended'
    put problem.ini 'recipe.large = seed 7, size 100\ntime = 20 ms'
    program generator.c 'pause();'
    verdict ERROR
    says generator.c 'still asleep'
}

test_each_attempt_must_get_its_verdict() {
    needs_sanitizers
    sum_problem problems/1
    put problems/1/problem.ini 'time = 0.3 s\nmemory = 32 MB\noutput = 1 MB'
    mkdir problems/1/attempts
    cp "$ROOT"/testdata/verdicts/*.c problems/1/attempts
    verdict AC
    verdict AC
    cp problems/1/attempts/ub.c problems/1/attempts/ac-not-sanitized.c
    verdict AC
    program problems/1/attempts/wa-constant.c 'puts("3");'
    verdict FAIL
    says 'wa-constant.c: should get WA, but got AC' 'too weak'
    absent dist/1.c
    put problems/1/testdata/2.in '2 2\n' && put problems/1/testdata/2.out '4\n'
    verdict FAIL
    says 'ac-not-sanitized.c: should get AC, but got WA'
    never_says wa-constant
    program problems/1/attempts/fast.c ''
    verdict ERROR
    says 'starts with the verdict'
}

run_tests
