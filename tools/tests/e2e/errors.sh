#!/bin/sh
# What cannot be judged is exit status 2 with the cause, never a pass.
. "$ROOT/tools/tests/problems.sh"

test_no_cases() {
    program solution.c ''
    verdict ERROR
    says 'no test cases'
}

test_no_problems() {
    mkdir problems
    expect 2 ojpack check
    says 'no solution in'
    expect 2 ojpack check 1000
    says 'no file, folder or solved problem named'
}

test_half_a_case() {
    sum_problem .
    put testdata/2.in '2 2\n'
    verdict ERROR
    says '2.in has no answer'
    mv testdata/2.in testdata/2.out
    verdict ERROR
    says '2.out has no input'
}

test_two_answers() {
    sum_problem .
    put testdata/1.ans '4\n'
    verdict ERROR
    says 'keep one'
}

test_a_misnamed_solution_is_not_passed_over() {
    sum_problem problems/1
    sum_problem problems/2
    mv problems/2/solution.c problems/2/solution.java
    expect 2 ojpack check
    says 'problems/2' 'no C or C++ file'
}

test_missing_header_removes_the_old_file() {
    sum_problem problems/1
    verdict AC
    put problems/1/solution.c '\n#include "gone.h"\n'
    verdict ERROR
    says 'solution.c:2' gone.h
    absent dist/1.c
}

test_missing_or_broken_compiler() {
    sum_problem .
    expect 2 env CC=no-such-cc ojpack check
    says no-such-cc
    expect 2 env PATH=/nowhere CC= "$(command -v ojpack)" check
    says 'no compiler'
    expect 2 env CC="${CC:-cc} -lno-such-library" ojpack check
    says 'even an empty program'
}

test_headers_from_the_environment_do_not_count() {
    sum_problem .
    put local/mine.h ''
    put solution.c '#include <mine.h>\n#include <stdio.h>\nint main(void) { puts("3"); }\n'
    export CPATH="$PWD/local"
    verdict CE
    verdict AC -I local
}

test_devices_and_pipes_are_no_files() {
    sum_problem .
    rm testdata/1.in && mkfifo testdata/1.in
    verdict ERROR
    says 'not a regular file'
    ln -sf /dev/zero solution.c
    verdict ERROR
    says 'not a regular file'
}

test_limits_are_refused() {
    sum_problem .
    dd if=/dev/null of=testdata/1.in bs=1048576 seek=1025 2>/dev/null
    verdict ERROR
    says '1 GB'
    ln -s . testdata/loop
    verdict ERROR
    says 'folders deep'
    yes '# comment' | head -n 10000 >problem.ini
    verdict ERROR
    says '64 KB'
}

test_output_never_replaces_a_source() {
    put a.h 'int a;\n'
    put main.c '#include "a.h"\nint main(void) { return a; }\n'
    ln -s a.h link.h
    for target in main.c ./a.h link.h; do
        expect 2 ojpack bundle main.c -o "$target"
        says 'would overwrite'
    done
    holds a.h 'int a;\n'
    expect 0 ojpack bundle main.c -o /dev/stdout
    says 'int a;'
}

test_usage() {
    expect 2 ojpack
    expect 2 ojpack chekc
    says 'did you mean `check`'
    expect 2 ojpack test
    says '`ojpack check`'
    expect 2 ojpack submit
    says '`ojpack copy`'
    expect 2 ojpack frobnicate
    never_says 'did you mean'
    expect 2 ojpack import https://example.invalid/problem/1000
    says 'contacts no judge'
    expect 2 ojpack check --jsno
    says 'did you mean `--json`'
    expect 2 ojpack check -j 0
    expect 2 ojpack check --tests
    for command in $(ojpack --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
        expect 0 ojpack "$command" --help
        says "Usage: ojpack $command"
    done
}

run_tests
