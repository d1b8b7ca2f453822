#!/bin/sh
# Solutions in the layouts that people already have, and the files that belong to them.
. "$ROOT/tools/tests/problems.sh"

# solution FILE [VERDICT]: a program that adds two numbers. Equal ones share one cached build.
solution() { put "$1" <"$ROOT/testdata/verdicts/${2:-ac}.c"; }

cases_in() {
    put "$1/1.in" '1 2\n'
    put "$1/1.out" '3\n'
}

judged() {
    wanted_verdict=$1
    shift
    verdict "$wanted_verdict" --no-sanitize "$@"
}

# has_id FILE ID: `add` stores that file's cases in problems/ID.
has_id() {
    solution "$1"
    echo "$1" | expect 0 ojpack add --answer ojpack.ini "$1"
    says "problems/$2/testdata/"
}

test_the_problem_number_comes_from_the_names() {
    put ojpack.ini '\n'
    wide=$(printf '\342\200\205')
    has_id 1753.c 1753
    has_id 'BOJ_3009_네 번째 점.c' 3009
    has_id bj1912_2.cpp 1912
    has_id 01000.cc 1000
    has_id 2023-01-05_1260.c 1260
    has_id 1000-1999/1001.c 1001
    has_id 20240803/14464.cpp 14464
    has_id "백준/Gold/12100.${wide}2048${wide}(Easy)/2048${wide}(Easy).c" 12100
    has_id Project2557/Project2557/소스.c 2557
    has_id 2024년/hello.c hello
    has_id '프로그래머스/0/181846. 합/합.cpp' programmers-181846
    has_id 'SWEA/D2/1859. 백만 장자/백만 장자.c' swea-1859
    has_id sweater/1859.c 1859
    has_id 1850A.cpp cf-1850-a
    has_id codeforces/1850/b2.cpp cf-1850-b2
    has_id abc300_a.cpp abc300_a
    has_id abc300_a/main.cpp abc300_a
}

test_a_title_may_start_with_any_sign() {
    solution '12174. #include/#include.c' && solution '1000. ~A/~A.c'
    expect 0 ojpack list .
    says 12174 1000
}

test_a_flat_repository() {
    mkdir -p study-2024/.git && cd study-2024
    solution 1000.c && solution 1001.c wa && solution hello.c
    cases_in problems/1000/testdata && cases_in problems/1001/testdata
    judged AC 1000.c
    cmp 1000.c dist/1000.c
    holds dist/.gitignore '*\n'
    judged WA 1001
    judged WA problems/1001
    judged AC hello.c --problem 1000
    expect 2 ojpack check --no-sanitize
    says '1 passed, 1 failed, 1 could not be judged'
    expect 2 ojpack check hello.c --problem ../x
    expect 2 ojpack check --problem 1000
    put 1000.py ''
    expect 2 ojpack check 1000.py
    says 'C or C++'
}

test_a_large_check_counts_what_it_cannot_judge() {
    put ojpack.ini ''
    for id in $(seq 1000 1040); do solution "$id.c"; done
    put 15596.c 'long long sum(int *a, int n) { return n ? *a : 0; }\n'
    cases_in problems/1000/testdata
    expect 2 ojpack check --no-sanitize
    says '1 passed, 0 failed, 41 could not be judged' '40  no cases: 1001.c, ' '1  no main: 15596.c'
    [ "$(wc -l <"$OUTPUT")" -lt 25 ]
    expect 0 env GITHUB_ACTIONS=true ojpack check --no-sanitize --allow-unjudged
    says '1 passed'
    never_says ::error
    echo 'syntax error' >>1040.c
    expect 1 ojpack check --no-sanitize --allow-unjudged
    says 1040.c
}

test_the_root_is_the_top_of_the_git_repository() {
    mkdir .git
    solution a/1000.x/one.c && solution b/1001.c wa
    cases_in problems/1000/testdata && cases_in problems/1001/testdata
    mv problems .problems
    (cd a && echo 2 2 | ojpack add --answer ../.problems/1000/testdata/1.out 1000.x)
    [ -f problems/1000/testdata/case1.in ]
    rm -r problems && mv .problems problems
    cd a/1000.x
    judged AC
    says '1 passed, 0 failed'
    [ -f ../../dist/1000.c ]
}

test_cases_beside_a_file_that_is_alone() {
    solution a/main.c && cases_in a/test
    judged AC a/main.c
    [ -f a/dist/main.c ]
    program a/checker.c 'return 1;'
    judged WA a
    rm a/checker.c
    solution a/other.c
    judged ERROR a/main.c
    mv a/test a/testdata
    judged ERROR a/main.c
    says 'several problems'
    judged AC a/main.c --against a/other.c
}

test_every_folder_of_cases_counts() {
    put ojpack.ini ''
    solution 1000/main.c && cases_in 1000/test
    cases_in problems/1000/testdata
    put 1000/test/1.out '4\n'
    judged WA 1000/main.c
}

test_files_named_main_do_not_share_cases() {
    put ojpack.ini '' && put three '3\n'
    solution a/main.c && solution b/main.c
    echo 1 2 | ojpack add --answer three a/main.c
    judged AC a/main.c
    judged ERROR b/main.c
}

test_two_solutions_never_share_a_pasted_file() {
    put ojpack.ini ''
    cases_in problems/1000/testdata
    solution 1000_b.c && solution 1000_a.c
    echo '/* a */' >>1000_a.c
    judged AC 1000_b.c
    judged AC 1000_a.c
    cmp 1000_b.c dist/1000.c
    cmp 1000_a.c dist/1000-*.c
    solution 1000_a.c wa
    judged WA 1000_a.c
    [ "$(ls dist)" = 1000.c ]
    expect 2 ojpack copy 1000
    says '2 solutions'
    mv 1000_b.c 1000_renamed.c
    judged AC 1000_renamed.c
    [ "$(ls dist)" = 1000.c ]
    mv 1000_renamed.c 1000_b.c

    rm -r dist
    solution 1000_a.c && solution problems/1000/solution.c
    judged AC 1000_a.c 1000_b.c
    absent dist/1000.c
    rm -r dist problems/1000/solution.c
    judged AC
    set -- dist/*.c
    [ $# -eq 2 ]
}

test_a_file_of_the_users_in_dist_is_left_alone() {
    put ojpack.ini ''
    cases_in problems/1000/testdata
    solution dist/1000.c wa
    judged WA dist/1000.c
    [ -f dist/1000.c ]
}

test_the_bank_is_only_for_boj_and_yields_to_the_users_settings() {
    put bank/testcase/boj/1000/metadata.yaml 'title: Banked\n'
    export OJPACK_BANK="$PWD/bank"
    solution 1000.c
    expect 0 ojpack list 1000.c
    says Banked
    put problems/1000/problem.ini 'title = Mine'
    expect 0 ojpack list 1000.c
    says Mine
    put problems/1000/problem.ini 'judge = kattis'
    expect 0 ojpack list 1000.c
    never_says Banked
}

test_no_problem_is_passed_over() {
    sum_problem problems/1
    sum_problem problems/1/inner verdicts/wa
    put problems/1/parts/util.c 'not a solution'
    put scratch/notes.c 'not a solution'
    expect 1 ojpack check --no-sanitize
    says 1/inner '1 passed, 1 failed'
    never_says 'could not'
    mv problems/1/inner/solution.c problems/1/inner/Solution.C
    judged WA 1/inner
    mv problems/1/inner/Solution.C problems/1/inner/main.c
    judged WA 1/inner
    rm problems/1/inner/main.c
    judged ERROR
    says problems/1/inner 'no C or C++ file'
}

test_cases_under_other_names() {
    sum_problem .
    for pair in input2.txt:output2.txt 04:04.a in/7.txt:out/7.txt t.in.1:t.out.1 5.in.txt:5.out.txt \
        input.txt:expected.txt a.in:a.out; do
        input=testdata/${pair%:*} answer=testdata/${pair#*:}
        put "$input" '2 2\n'
        judged ERROR
        put "$answer" '5\n'
        judged WA
        put "$answer" '4\n'
    done
    put testdata/README.txt '' && put testdata/make_input.py ''
    judged AC
    says '8 cases'
}

test_a_pair_beside_the_solution_is_a_case() {
    sum_problem .
    put x.in '2 2\n' && put x.out '5\n'
    judged WA
    says x.in
    put x.out '4\n'
    expect 0 ojpack add --input x.in --answer x.out
    judged AC
}

test_a_folder_may_hold_files_that_are_not_for_us() {
    sum_problem .
    for name in check.c generator.sh try.in a.in testdata/input-format.txt testdata/notes.txt; do
        put $name 'text\n'
    done
    put a.out '\0177ELF'
    judged AC
    says '1 case'
}

test_a_file_that_cannot_be_used_is_an_error() {
    sum_problem .
    for name in checker.java reference.py.txt input.spec.txt spj.cpp; do
        put $name ''
        judged ERROR
        says "$name would be ignored"
        rm $name
    done
    put checker.c '' && put checker.py ''
    judged ERROR
    says 'keep one'
}

run_tests
