#!/bin/sh
# Programs that give the right output here and that the judge would reject, and right programs that
# look like them.
. "$ROOT/tools/tests/problems.sh"

test_the_cases_in_c() {
    needs_sanitizers
    for folder in "$ROOT"/testdata/cases/verdicts/*; do
        [ -z "$(find "$folder" -name '*.cpp')" ] || continue
        # clang links ASan into the program, where a global of the same name replaces what it calls.
        if [ "${folder##*/}" = global-named-sysconf ] && is_clang; then continue; fi
        case_holds "$folder"
    done
}

test_the_cases_in_cxx() {
    needs g++
    for checker in "$ROOT"/testdata/cases/verdicts/*/*.cpp; do case_holds "${checker%/*}"; done
}

# finds VERDICT STATEMENTS: the answer is 3.
finds() {
    sum_problem .
    program solution.c "$2"
    verdict "$1"
}

test_each_fill_finds_its_own_kind_of_mistake() {
    needs_sanitizers
    for condition in 'flag < -1' 'flag > 1' 'flag == 1' 'flag == 0' '(char)flag == 10' 'flag == argc + 6'; do
        finds 'UB|WA' "int set = 0, flag; if (argc > 9) flag = 5; puts($condition || set ? \"4\" : \"3\");"
        says 'solution.c:5: `flag` is read, but was never set'
    done
}

test_leftover_letters_that_a_program_counts() {
    needs_sanitizers
    finds 'UB|WA' 'char word[9]; int vowels = 3; scanf("%s", word);
for (int i = 0; i < 9; i++) switch (word[i]) { case 97: case 101: vowels++; } printf("%d\n", vowels);'
    says '`word` is read'
    finds AC 'int seen = 3; for (int i = -99; i < 99; i++) seen += i == 200; printf("%d\n", seen);'
}

test_the_one_unset_variable_among_many_is_named() {
    needs_sanitizers
    finds 'UB|WA' 'int a, b[3], *c; struct { char d[5]; } e, f; long g; a = b[0] = g = e.d[0] = 1; c = b;
for (int i; (i = 0);) continue; printf("%ld\n", a + *c + g + (f.d[4] > 9) + e.d[0] - 1);'
    says '`f` is read'
    finds 'UB|WA' 'int *a = malloc(8); a[0] = 3;
a = realloc(a, 400); printf("%d\n", a[0] + (a[50] > 9));'
    says 'solution.c:6: memory from `realloc`'
}

test_an_unset_bound_that_never_ends_is_named() {
    needs_sanitizers
    finds UB 'long long rounds[1]; volatile int sink = 0; if (argc > 9) scanf("%lld", rounds);
for (long long i = 0; i < rounds[0] / (1LL << 60) * (1LL << 40); i++) sink ^= 1; puts("3");'
    says '`rounds` is read'
}

test_output_that_changes_from_run_to_run_is_not_unset_memory() {
    needs_sanitizers
    any_number_checker checker.c
    finds AC 'int n; n = getpid(); printf("%d\n", n);'
}

test_scanf_reads_as_the_c_library_does() {
    needs_sanitizers
    put testdata/1.in '12:0x1f 077 ab]c -5 99% 2.5 rest of line\n'
    put testdata/1.out '3 12 31 63|2 ab] c|1 4294967291 22|2 2.5 rest of line|-1 0 -1\n'
    program solution.c 'int a, b, n; short c; unsigned u; char s[4], line[13], k; double x;
int r = scanf("%2d:%i %ho", &a, &b, &c); printf("%d %d %d %d|", r, a, b, c);
r = scanf(" %[]ab]%c", s, &k); printf("%d %s %c|", r, s, k);
r = scanf("%u %*d%%%n", &u, &n); printf("%d %u %d|", r, u, n + 15);
r = scanf("%lf %[^\n]", &x, line); printf("%d %g %s|", r, x, line);
printf("%d ", scanf("%d", &a)); printf("%d %d\n", sscanf("x", "%d", &a), sscanf("", "%d", &a));'
    verdict AC
    never_says note
    # The sanitized run has the same output, or this fault would not be reached.
    sed 's/^printf("%d ", scanf/if (r == 2 \&\& c == 63 \&\& u == -5u \&\& n == 7) s[a - 8] = 0; &/' solution.c >edited
    mv edited solution.c
    verdict 'UB|WA'
    says 'index 4 out of bounds'
}

test_text_that_runs_past_a_member_or_an_offset() {
    needs_sanitizers
    put testdata/1.in 'abcd\n' && put testdata/1.out '3\n'
    for target in 'p.name' '&p.name' 'grid[argc] + 1' '&grid[0][1]'; do
        program solution.c "static struct { char name[4]; int age; } p; static char grid[3][5];
scanf(\"%s\", $target); puts(\"3\");"
        verdict UB
        says 'does not fit in 4 bytes'
    done
    program solution.c 'static char grid[3][5]; char *row = grid[0]; scanf("%s", row + 4); puts("3");'
    verdict AC
}

test_a_number_must_fit_its_conversion() {
    needs_sanitizers
    for row in '%d 2147483647 AC' '%d -2147483648 AC' '%d 2147483648 UB' '%u 4294967295 AC' \
        '%hd 32768 UB' '%lld 9223372036854775808 UB' '%lld -9223372036854775808 AC'; do
        # shellcheck disable=SC2086 # the row is meant to split
        set -- $row
        put testdata/1.in "$2\n" && put testdata/1.out '3\n'
        program solution.c "static long long room; scanf(\"$1\", (void *)&room); puts(\"3\");"
        verdict "$3"
    done
}

test_devices_and_the_programs_own_files_may_be_read() {
    needs_sanitizers
    finds AC 'fclose(fopen("own", "w")); puts(fopen("own", "r") && fopen("/dev/stdin", "r") ? "3" : "");'
    finds UB "puts(fopen(\"$PWD/solution.c\", \"r\") ? \"3\" : \"\");"
    says '`fopen` opens'
}

test_void_main_that_always_exits_is_right() {
    needs_sanitizers
    sum_problem .
    put solution.c '#include <stdio.h>\n#include <stdlib.h>\nvoid main(void) { puts("3"); exit(0); }\n'
    verdict AC
}

test_memory_is_counted_by_the_profiles_rule() {
    sum_problem .
    program solution.c 'static void *volatile kept; kept = malloc(200 << 20); puts("3");'
    put problem.ini 'memory = 128 MB'
    verdict MLE --no-sanitize
    put problem.ini 'memory = 128 MB\njudge = atcoder'
    verdict AC --no-sanitize
}

test_an_allocation_that_the_machine_refuses_is_no_crash() {
    needs_sanitizers
    finds MLE 'volatile char *block = malloc(900LL << 30); *block = 1; puts("3");'
    finds RE 'volatile char *block = malloc(-argc); *block = 1; puts("3");'
}

run_tests
