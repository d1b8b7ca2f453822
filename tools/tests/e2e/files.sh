#!/bin/sh
# Files and paths as people really make them.
. "$ROOT/tools/tests/problems.sh"

test_the_solution_gets_clean_input_and_files_stay_as_they_are() {
    program solution.c 'for (int c; (c = getchar()) != EOF;) printf("%d ", c);'
    put testdata/1.in '\0357\0273\0277a\r\nb\rc'
    put testdata/1.out '\0357\0273\027797 10 98 10 99 10  \t\r\n\r\n'
    verdict AC
    holds testdata/1.in '\0357\0273\0277a\r\nb\rc'
}

test_utf16_is_named() {
    sum_problem .
    put testdata/1.out '\0377\03763\0\n\0'
    verdict ERROR
    says '1.out: is UTF-16'
}

test_names_order_and_litter() {
    sum_problem .
    for name in case10.IN case9.in sub/deep.in; do put "testdata/$name" '1 2\n'; done
    for name in case10.Out case9.ans sub/deep.ANS; do put "testdata/$name" '3\n'; done
    for name in ._case9.in .DS_Store case9.in~ '#case9.in#' __MACOSX/x.in case9.in.bak Thumbs.db a.out; do
        put "testdata/$name" litter
    done
    expect 0 ojpack check --json
    [ "$(sed -n 's/.*"name": "\([^"]*\)".*/\1/p' "$OUTPUT" | tr '\n' ' ')" = '1 case9 case10 sub/deep ' ]
}

test_optional_files_count_in_any_letter_case() {
    sum_problem .
    program Checker.C 'return 1;'
    verdict WA
    mv Checker.C checker.c.txt
    verdict ERROR
}

test_other_cases_with_tests() {
    sum_problem problems/1
    put other/1/x.in '5 5\n' && put other/1/x.out '11\n'
    verdict WA --tests other
    verdict WA 1 --tests other/1
    verdict ERROR --tests nowhere
}

test_problems_by_id_folder_and_place() {
    sum_problem problems/1
    sum_problem problems/abc/a
    sum_problem problems/abc/b verdicts/wa
    verdict AC 1 problems/abc/a/ abc/a problems/1/solution.c
    [ -f dist/abc/a.c ]
    verdict WA abc
    cd problems/1/testdata
    verdict AC
    says '1 passed, 0 failed'
    expect 2 ojpack bundle abc
    says 'name one problem'
}

test_odd_paths_through_make() {
    odd='한 글 "q" '\''s'\'' $(touch planted) `touch planted` $x;&'
    expect 0 ojpack init "$odd"
    cd "$odd"
    sum_problem "problems/$odd"
    put "problems/$odd/Makefile" 'include ../../Makefile\n'
    expect 0 make check P="$odd"
    [ -f "dist/$odd.c" ]
    expect 0 make -C "problems/$odd" check
    [ -z "$(find .. -name planted)" ]
}

test_profiles() {
    sum_problem problems/1 verdicts/pe
    put ojpack.ini 'judge = Codeforces'
    verdict AC
    put problems/1/problem.ini 'judge = boj-c99'
    verdict PE
    program problems/1/solution.c 'printf("%d", MINE);'
    put judges/mine.ini 'judge = dmoj\nflags = -DMINE=3'
    put problems/1/problem.ini 'judge = mine'
    verdict AC
    put judges/mine.ini 'judge = other' && put judges/other.ini 'judge = mine'
    verdict ERROR
    says circle
    put problems/1/problem.ini '\njudge = nowhere'
    verdict ERROR
    says problem.ini:2 kattis mine
}

test_every_built_in_profile_builds_the_template() {
    expect 0 ojpack init
    for profile in "$ROOT"/tools/assets/judges/*.ini; do
        judge=$(basename "$profile" .ini)
        expect 0 ojpack new "$judge"
        echo "judge = $judge" >>"problems/$judge/problem.ini"
        put "problems/$judge/testdata/1.in" '7\n' && put "problems/$judge/testdata/1.out" '7\n'
    done
    expect 0 ojpack check --no-sanitize
    says '7 passed'
    never_says warning
}

test_an_answer_may_be_larger_than_the_output_limit() {
    sum_problem .
    put problem.ini 'output = 1 KB'
    seq 1000 >testdata/1.out
    program solution.c 'for (int i = 1; i <= 1000; i++) printf("%d\n", i);'
    verdict AC --no-sanitize
}

run_tests
