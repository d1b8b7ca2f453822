#!/bin/sh
# A search that did not happen is no pass, and a pass is never about older files.
. "$ROOT/tools/tests/problems.sh"

test_sanitizers_that_cannot_start_are_an_error_and_are_not_remembered() {
    needs_sanitizers
    needs_plain_ojpack
    sum_problem . verdicts/ub
    expect 2 sh -c 'ulimit -v 4000000 && ojpack check'
    says 'cannot start' --no-sanitize
    absent dist
    verdict UB
}

test_a_start_that_loops_is_an_error() {
    needs_sanitizers
    sum_problem .
    put loop.h '#include <stdio.h>\n__attribute__((constructor)) static void loop(void) {\nfor (;;) fputs("AddressSanitizer:DEADLYSIGNAL\\n", stderr); }\n'
    wrap_compiler 'case "$*" in *-fsanitize*) set -- "$@" -include '"$PWD"'/loop.h ;; esac'
    verdict ERROR
    says 'cannot start' --no-sanitize
}

test_a_program_that_sanitizers_cannot_build_is_an_error() {
    needs_sanitizers
    sum_problem .
    wrap_compiler 'case "$*" in *-fsanitize*) ! grep -q scanf Main.c || { echo "Main.c:1:1: error: no"; exit 1; } ;; esac'
    verdict ERROR
    says 'cannot be searched' --no-sanitize
    verdict AC --no-sanitize
}

test_a_case_that_is_too_slow_to_search_is_named_each_time() {
    needs_sanitizers
    sum_problem .
    program solution.c 'volatile int go = !!getenv("ASAN_OPTIONS"); while (go) continue; puts("3");'
    verdict AC
    says 'did not finish on 1'
    program solution.c 'while (getenv("ASAN_OPTIONS")) puts("more and more and more and more"); puts("3");'
    verdict AC
    verdict AC
    says 'did not finish on 1'
    never_says cached
}

test_a_report_about_a_long_string_is_not_lost() {
    needs_sanitizers
    sum_problem .
    program solution.c 'static char text[200001]; memset(text, 97, 200000); memset(text + 200001, 0, argc); puts("3");'
    verdict UB
    says 'outside a global array'
}

test_a_pass_on_other_tests_does_not_undo_a_failure() {
    sum_problem problems/1 verdicts/wa
    put other/1.in '0 0\n' && put other/1.out '42\n'
    verdict WA --no-sanitize
    verdict AC --no-sanitize --tests other
    says 'was not written'
    absent dist/1.c
    expect 0 ojpack list
    says WA
}

test_tests_for_other_problems_are_not_taken() {
    sum_problem problems/a
    sum_problem problems/b
    put other/b/1.in '1 2\n' && put other/b/1.out '3\n'
    verdict ERROR --no-sanitize --tests other a
    says 'no folder a'
    verdict AC --no-sanitize --tests other b
}

test_an_edit_to_a_remembered_case_during_a_check_is_an_error() {
    sum_problem .
    program solution.c "if (getchar() == '0') fputs(\"4\", fopen(\"$PWD/testdata/1.out\", \"a\"));
        puts(\"3\");"
    verdict AC --no-sanitize
    put testdata/2.in '0 3'
    put testdata/2.out 3
    verdict ERROR --no-sanitize -j 1
    says 'a case changed while'
}

test_an_edit_to_any_file_during_a_check_is_an_error() {
    any_number_checker checker.c
    for edit in 'problem.ini time=9s' 'checker.c //' 'testdata/1.out 4'; do
        sum_problem .
        put problem.ini ''
        program solution.c "fputs(\"${edit#* }\", fopen(\"$PWD/${edit% *}\", \"a\")); puts(\"3\");"
        verdict ERROR --no-sanitize
        says 'changed while'
        absent dist
    done
}

test_a_header_from_the_profiles_flags_is_inlined_and_watched() {
    put ojpack.ini 'judge = mine'
    put judges/mine.ini "flags = -O2 -I$PWD/lib"
    put lib/answer.h '#define ANSWER "3"\n'
    sum_problem problems/1
    put problems/1/solution.c '#include <stdio.h>\n#include <answer.h>\nint main(void) { puts(ANSWER); }\n'
    verdict AC --no-sanitize
    grep -q 'define ANSWER' dist/1.c
    put lib/answer.h '#define ANSWER "4"\n'
    verdict WA --no-sanitize
}

test_an_edit_to_a_compiler_script_is_noticed() {
    sum_problem .
    program solution.c 'printf("%d\n", ANSWER);'
    put cc.sh "exec ${CC:-cc} -DANSWER=3 \"\$@\""
    export CC='sh cc.sh'
    verdict AC --no-sanitize
    sed s/=3/=4/ cc.sh >edited && cat edited >cc.sh
    verdict WA --no-sanitize
}

test_an_edit_to_a_module_of_a_script_checker_is_noticed() {
    sum_problem .
    put checker.py 'import sys, rules\nsys.exit(open(sys.argv[3]).read() != rules.RIGHT)\n'
    put rules.py 'RIGHT = "3\\n"\n'
    verdict AC --no-sanitize
    put rules.py 'RIGHT = "4\\n"\n'
    verdict WA --no-sanitize
    absent __pycache__
}

test_what_only_this_machine_has_is_a_compile_error() {
    sum_problem .
    put solution.c '#include <jansson.h>\nint main(void) {}\n'
    verdict CE
    says 'solution.c:1: `jansson.h` is not a standard header'
    program solution.c "__asm__(\".pushsection .data\\n.incbin \\\"$PWD/solution.c\\\"\\n.popsection\"); puts(\"3\");"
    verdict CE
    says 'solution.c:5: the program embeds a file'
    put solution.c '#ifdef LOCAL\n#include <jansson.h>\n#endif\n#include <stdio.h>\nint main(void) { puts("3"); }\n'
    verdict AC --no-sanitize
}

test_a_file_that_one_case_leaves_is_gone_for_the_next() {
    sum_problem .
    put testdata/2.in '2 1\n' && put testdata/2.out '3\n'
    program solution.c 'puts(fopen("left", "r") ? "stale" : "3"); fopen("left", "w");'
    verdict AC -j 1
}

test_the_flags_that_one_case_sets_on_its_streams_are_gone_for_the_next() {
    sum_problem .
    put testdata/2.in '2 1\n' && put testdata/2.out '3\n'
    put solution.c <<'EOF'
#include <fcntl.h>
#include <stdio.h>
int main(void) {
    int was_set = (fcntl(0, F_GETFL) | fcntl(1, F_GETFL)) & O_APPEND;
    fcntl(0, F_SETFL, O_APPEND), fcntl(1, F_SETFL, O_APPEND);
    puts(was_set || getchar() == EOF ? "stale" : "3");
}
EOF
    verdict AC -j 1 --no-sanitize
}

test_a_stack_that_cannot_be_raised_is_named() {
    sum_problem .
    put solution.c '#include <stdio.h>\nint down(int n) { volatile int keep = n; return n ? down(n - 1) + !keep : 3; }\nint main(void) { printf("%d\\n", down(5000000)); }\n'
    expect 1 sh -c 'ulimit -s 8192 && ojpack check --no-sanitize'
    says 'this machine allows only 8 MB'
}

test_pages_shared_after_a_fork_count_once() {
    sum_problem .
    put problem.ini 'memory = 64 MB\nmemory_rule = resident'
    program solution.c 'static char *volatile block; block = malloc(40 << 20); memset(block, 1, 40 << 20);
int child = !fork(); usleep(100000); if (!child) puts("3");'
    verdict AC --no-sanitize
}

test_a_kernel_that_does_not_list_children() {
    needs_plain_ojpack
    sum_problem . verdicts/tle
    put problem.ini 'time = 0.1 s'
    put hide.c '#include <string.h>\n#include <sys/syscall.h>\nlong syscall(long, ...);\nint open(const char *path, int flags, int mode) {\nreturn strstr(path, "/children") ? -1 : syscall(SYS_openat, -100L, path, flags, mode); }\n'
    ${CC:-cc} -shared -fPIC hide.c -o hide.so
    export LD_PRELOAD="$PWD/hide.so"
    verdict TLE --no-sanitize
    says 'time limit of 0.1 s'
}

run_tests
