#!/bin/sh
# This machine's compiler accepts and refuses what the judge's does.
. "$ROOT/tools/tests/problems.sh"

# on JUDGE VERDICT SOURCE: the answer is 3.
on() {
    sum_problem .
    put problem.ini "judge = $1"
    put solution.c "#include <stdio.h>\n$3\n"
    verdict "$2" --no-sanitize
}

test_old_c_is_accepted_by_boj_and_refused_by_atcoder() {
    for source in 'int main(void) { char line[9]; gets(line); puts("3"); }' \
        'int main(void) { printf("%d\\n", atoi("3")); }' \
        'main() { puts("3"); return 0; }' \
        '#include <stdlib.h>\nint order(const int *a, const int *b) { return *a - *b; }
int main(void) { int v[] = {4, 3}; qsort(v, 2, sizeof *v, order); printf("%d\\n", v[0]); }'; do
        on boj AC "$source"
        on atcoder CE "$source"
    done
}

test_syntax_that_is_newer_than_the_judges_gcc_is_refused() {
    ! is_clang || skip_this_time "only GCC's warnings are read"
    start='int main(void) { int n = getchar() - 47;\n'
    for line in 'int a[2][n] = { };' 'if (int m = n) n = m;' 'out: for (;;) break out;' 'n = 0o2;'; do
        on boj CE "$start$line puts(\"3\"); }"
        says 'solution.c:3: ' 'and the judge has GCC 11'
    done
    on atcoder AC "${start}int a[n] = {}; printf(\"%d\", a[0] + 3); }"
    on boj AC "${start}int a[n], b[2] = {}; switch (n) { case 1 ... 9: int c = *a = 3 + *b; printf(\"%d\", c); } }"
    never_says warning
}

test_bool_is_a_keyword_only_on_atcoder() {
    on atcoder AC 'int main(void) { bool yes = true; printf("%d\\n", yes + 2); }'
    on boj CE 'int main(void) { bool yes = true; printf("%d\\n", yes + 2); }'
    on atcoder CE 'enum { false, true };\nint main(void) { printf("%d\\n", true + 2); }'
    on boj AC 'enum { false, true };\nint main(void) { printf("%d\\n", true + 2); }'
}

test_codeforces_has_32_bit_windows() {
    on codeforces AC '#include <limits.h>\n#include <stdlib.h>\n#define L long\nint main(void) { unsigned long int u = -1; L n = 0; sscanf("-1", "%ld", &n);
printf("%ld\\n", n + (sizeof u + sizeof 1L + sizeof(long long) + sizeof 1LL == 24) + (LONG_MAX == INT_MAX)
+ (sizeof(long double) > 8) + (RAND_MAX == 32767 && rand() <= 32767)); }'
    on codeforces CE 'int main(void) { __int128 wide = 3; printf("%d\\n", (int)wide); }'
    says '32_bit'
    stable='#include <stdlib.h>\nint tie(const void *a, const void *b) { return 0; }
int main(void) { int v[] = {3, 4}; qsort(v, 2, sizeof *v, tie); printf("%d\\n", v[0]); }'
    on codeforces WA "$stable"
    on boj AC "$stable"
}

test_the_pasted_file_is_not_the_modelled_one() {
    on codeforces AC 'int main(void) { long n = 3; printf("%I64d\\n", (long long)n); }'
    cmp solution.c dist/*.c
}

test_format_warnings_show_under_every_profile() {
    for profile in "$ROOT"/tools/assets/judges/*.ini; do
        on "$(basename "$profile" .ini)" AC 'int main(void) { printf("%d\\n", 3LL); }'
        says -Wformat
    done
}

test_a_profile_names_its_compiler() {
    put ojpack.ini 'judge = mine'
    put judges/mine.ini 'compiler = ../tools/cc'
    put tools/cc "#!/bin/sh\nexec ${CC:-cc} -DANSWER=3 \"\$@\"\n"
    sum_problem problems/1
    program problems/1/solution.c 'printf("%d\n", ANSWER);'
    verdict ERROR --no-sanitize
    says 'named by the settings'
    chmod +x tools/cc
    verdict AC --no-sanitize
}

test_a_machine_with_no_static_c_library() {
    sum_problem .
    wrap_compiler 'case " $* " in *" -static "*) echo "ld: cannot find -lc: No such file"; exit 1 ;; esac'
    verdict AC --no-sanitize
}

run_tests
