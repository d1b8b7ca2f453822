#!/bin/sh
# Checking a lone file against a bank. The bank here has one problem: the sum of a list.
. "$ROOT/tools/tests/problems.sh"

problem=bank/testcase/boj/1000
export OJPACK_CACHE_SIZE='200 MB' # too small for precompiled headers, which would cost more here

# adder FILE [CHANGE] [TYPE]: prints the sum, after CHANGE has been applied to `sum`.
adder() {
    program "$1" "int n; ${3:-long long} x, sum = 0; if (scanf(\"%d\", &n) != 1) return 1;
        for (int i = 0; i < n; i++) { long long read; if (scanf(\"%lld\", &read) != 1) return 1; x = read; sum += x; }
        ${2:-} printf(\"%lld\\n\", (long long)sum);"
}

# generator STATEMENTS: they have the seed in `seed`.
generator() {
    program $problem/generator_small.c "int seed = atoi(argv[1]); $1"
}

make_bank() {
    export OJPACK_BANK="$PWD/bank"
    put $problem/metadata.yaml 'title: "Sum: of a list"\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n
authors:\n  title: someone\n'
    put $problem/sample_1.in '2\n1 2\n'
    put $problem/sample_1.out '3\n'
    adder $problem/correct_a.c
    generator 'printf("3\n%d %d %d\n", seed, seed + 1, seed + 2);'
    adder 1000.c
}

add_testlib() {
    needs "${CXX:-c++}"
    put bank/third_party/testlib/testlib.h <<'EOF'
#include <cstdio>
#include <cstdlib>
#define ensuref(holds, ...) ((holds) ? (void)0 : exit(3))
static void registerValidation(int, char **) {}
static struct {
    int readInt(int low, int high, const char *) {
        int value;
        ensuref(scanf("%d", &value) == 1 && low <= value && value <= high, "");
        return value;
    }
    void readSpace() { ensuref(getchar() == ' ', ""); }
    void readEoln() { ensuref(getchar() == '\n', ""); }
    void readEof() { ensuref(getchar() == EOF, ""); }
} inf;
EOF
}

# The validator wants distinct values.
add_validator() {
    add_testlib
    put $problem/validator.cpp <<'EOF'
#include "testlib.h"
static bool seen[1001];
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 1000, "n");
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        if (i) inf.readSpace();
        int x = inf.readInt(1, 1000, "x");
        ensuref(!seen[x], "x is repeated");
        seen[x] = true;
    }
    inf.readEoln();
    inf.readEof();
}
EOF
}

test_a_lone_file_gets_limits_samples_and_random_inputs() {
    make_bank
    put $problem/testcase_extra.txt '1\n7\n'
    find bank -type f -exec cksum {} + >before
    verdict AC 1000.c --no-sanitize
    says 'Sum: of a list' '2 cases, 100 random'
    find bank -type f -exec cksum {} + | cmp - before
    verdict ERROR 1000.c --no-sanitize --no-bank
    adder 1000.c 'sum++;'
    verdict WA 1000.c --no-sanitize
    says bank/sample_1
}

test_a_counterexample_is_kept() {
    make_bank
    adder 1000.c 'sum += sum == 33;'
    verdict WA 1000.c --no-sanitize
    holds problems/1000/testdata/stress1.in '3\n10 11 12\n'
    holds problems/1000/testdata/stress1.out '33\n'
}

test_the_validator_gives_the_largest_inputs() {
    make_bank
    add_validator
    verdict AC 1000.c --no-sanitize
    says '160 random' largest
    # With 1,000 distinct values from 1 to 1,000, the sum can only be this one.
    adder 1000.c 'sum += sum == 500500;'
    verdict WA 1000.c --no-sanitize
    holds problems/1000/testdata/stress1.out '500500\n'
    rm -r problems
    adder 1000.c 'sum += n > 3;'
    verdict WA 1000.c --no-sanitize
    holds problems/1000/testdata/stress1.out '10\n'
}

test_a_validator_that_compares_words_gives_commands() {
    make_bank
    add_testlib
    put $problem/validator.cpp <<'EOF'
#include "testlib.h"
static bool is_command(const std::string &word) { return word == "push_it" || word == "pop_it"; }
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    for (int left = inf.readInt(1, 500, "n"); inf.readEoln(), left; left--)
        ensuref(is_command(inf.readToken("[a-z_]+", "command")), "unknown");
}
EOF
    ojpack gen 1000.c --shape largest >drawn
    [ "$(wc -l <drawn)" -eq 501 ]
    LC_ALL=C sort -u drawn >words
    holds words '500\npop_it\npush_it\n'
}

# Each test is an even number up to 2,000, so the sum adds up the tests.
test_many_tests_count_for_answers_but_not_for_limits() {
    make_bank
    add_testlib
    put $problem/validator.cpp <<'EOF'
#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    for (int left = inf.readInt(1, 100000, "T"); inf.readEoln(), left; left--)
        ensuref(inf.readInt(1, 2000, "x") % 2 == 0, "x is odd");
}
EOF
    ojpack gen 1000.c --shape many-tests >drawn
    { echo 1000 && seq 2000 -2 2; } | cmp - drawn
    ojpack gen 1000.c --shape many-tests --size 5 >drawn
    [ "$(wc -l <drawn)" -eq 21 ] && [ "$(grep -c '[02468]$' drawn)" -eq 21 ]
    adder 1000.c 'if (n == 1000) { void *volatile block = malloc(1 << 29); free(block); }'
    verdict AC 1000.c --no-sanitize
    says 'only with many tests'
    adder 1000.c 'sum += n == 1000;'
    verdict WA 1000.c --no-sanitize
    says many-tests
}

# dots FILE CALL: for an empty list, prints 50,000 dots and calls CALL after each.
dots() {
    adder "$1" "for (int i = 0; !n && i < 50000; i++) { putchar('.'); $2; }"
}

# busy FILE MILLISECONDS: for an empty list, uses that much CPU time.
busy() {
    adder "$1" "long clock(void); while (!n && clock() < $2 * 1000) continue;"
}

test_a_time_limit_counts_only_by_a_wide_margin() {
    make_bank
    put $problem/metadata.yaml 'timeLimitMs: 200\n'
    put $problem/empty.in '0\n'
    busy 1000.c 250
    verdict AC 1000.c --no-sanitize
    says 'less than twice the limit'
    busy 1000.c 600
    verdict TLE 1000.c --no-sanitize
}

test_flushes_count_at_what_they_cost_on_the_judge() {
    make_bank
    put $problem/empty.in '0\n'
    dots $problem/correct_a.c 'ferror(stdout)'
    dots 1000.c 'fflush(stdout)'
    verdict TLE 1000.c --no-sanitize
    says 'flushed 50001 times'
    # If the reference flushes as often, the judge's data cannot hold such an input.
    dots $problem/correct_a.c 'fflush(stdout)'
    verdict AC 1000.c --no-sanitize
    says 'well inside the limits'
}

# Leaves two inputs that need a reference's answer, and no reference.
make_bank_without_reference() {
    make_bank
    rm $problem/correct_a.c $problem/generator_small.c
    put $problem/a.in '1\n7\n'
    put $problem/b.in '2\n2000000000 2000000000\n'
}

# check_reference_in VARIABLE FILE: the reference adds in 32 bits, and VARIABLE names its compiler.
check_reference_in() {
    expect 0 env "$1=missing" ojpack check 1000.c --no-sanitize
    says 'needs' 'no answer'
    verdict AC 1000.c --no-sanitize
    says 'on bank/b'
    put $problem/b.in '1\n8\n'
    echo '// A changed file is tried again.' >>"$2"
    adder 1000.c 'sum += n == 1;'
    verdict WA 1000.c --no-sanitize
    says bank/a
}

test_a_reference_in_rust() {
    rustc --version >/dev/null 2>&1 || skip 'there is no rustc'
    make_bank_without_reference
    put $problem/correct.rs <<'EOF'
fn main() {
    let list = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", list.split(' ').map(|x| x.parse::<i32>().unwrap()).sum::<i32>());
}
EOF
    check_reference_in RUSTC $problem/correct.rs
}

test_a_reference_in_csharp() {
    needs mcs
    make_bank_without_reference
    put $problem/correct.cs <<'EOF'
using System;
class Sum {
    static void Main() {
        int sum = 0;
        Console.ReadLine();
        foreach (var x in Console.ReadLine().Split()) sum += int.Parse(x);
        Console.WriteLine(sum);
    }
}
EOF
    check_reference_in MCS $problem/correct.cs
}

test_an_infinite_answer_to_a_drawn_input_convicts_nobody() {
    make_bank
    add_validator
    adder $problem/correct_a.c 'if (n == 1) sum = 987654321;'
    verdict AC 1000.c --no-sanitize
    says infinity
}

test_an_illegal_input_convicts_nobody() {
    make_bank
    add_validator
    generator 'printf("1\n%d\n", -seed);'
    adder 1000.c 'sum = llabs(sum);'
    verdict AC 1000.c --no-sanitize
    says 'did not count' 'validator rejects'
}

test_faulty_programs_are_set_aside_and_named() {
    make_bank
    put $problem/correct_0.c 'not C\n'
    adder $problem/correct_1.c 'sum++;'
    program $problem/generator_broken.c 'abort();'
    verdict AC 1000.c --no-sanitize
    says 'correct_0.c does not compile' 'correct_1.c gets WA on bank/sample_1' generator_broken.c
}

test_references_that_disagree_convict_nobody() {
    make_bank
    adder $problem/correct_0.c 'sum += sum == 33;'
    verdict AC 1000.c --no-sanitize
    says 'references disagree'
}

test_a_reference_that_changes_with_the_standard_convicts_nobody() {
    needs "${CXX:-c++}"
    needs_sanitizers
    make_bank
    rm $problem/correct_a.c $problem/generator_small.c
    put $problem/a.in '1\n7\n'
    program $problem/correct.cpp 'char cin = getchar(); puts(cin == 50 ? "3" : __cplusplus > 201703 ? "0" : "7");'
    verdict AC 1000.c --no-sanitize
    says 'references disagree'
}

test_a_reference_that_overflows_convicts_nobody() {
    needs_sanitizers
    make_bank
    adder $problem/correct_a.c '' int
    generator 'printf(seed == 1 ? "2\n2000000000 2000000000\n" : "1\n1\n");'
    verdict AC 1000.c
    says 'undefined behaviour'
}

test_rounding_and_spacing_may_differ_from_a_reference() {
    make_bank
    adder $problem/correct_a.c 'if (n == 3) return puts("1.25") < 0;'
    adder 1000.c 'if (n == 3) return puts("1.24") < 0;'
    verdict AC 1000.c --no-sanitize
    adder 1000.c 'if (n == 3) return puts("  1.25") < 0;'
    verdict AC 1000.c --no-sanitize
    says 'only the spacing'
    adder 1000.c 'if (n == 3) return puts("1.23") < 0;'
    verdict WA 1000.c --no-sanitize
}

test_a_special_judge_without_a_checker_is_said() {
    make_bank
    echo 'isSpecialJudge: true' >>$problem/metadata.yaml
    adder 1000.c 'sum++;'
    verdict AC 1000.c --no-sanitize
    says 'no checker'
}

test_a_strict_checker_forgives_spaces_at_the_end_of_a_line() {
    needs "${CXX:-c++}"
    make_bank
    program $problem/checker.cpp 'char text[99] = "", wanted[99] = "";
        return !fread(text, 1, 98, fopen(argv[2], "r")) ||
            !fread(wanted, 1, 98, fopen(argv[3], "r")) || strcmp(text, wanted);'
    adder 1000.c 'return printf("%lld ", sum) < 0;'
    adder $problem/correct_a.c 'return printf("%lld  \n", sum) < 0;'
    verdict AC 1000.c --no-sanitize
    says '100 random'
    adder 1000.c 'printf(" ");'
    verdict WA 1000.c --no-sanitize
}

test_the_users_settings_come_first() {
    make_bank
    put $problem/metadata.yaml 'title: "\033[2J"\r\ntimeLimitMs: soon\r\n'
    verdict ERROR 1000.c --no-sanitize
    says metadata.yaml:2
    put $problem/metadata.yaml 'title: "\033[2J"\r\n'
    verdict AC 1000.c --no-sanitize
    never_says "$(printf '\033')"
    put problems/1000/problem.ini 'title = Mine\n'
    verdict AC 1000.c --no-sanitize
    says Mine
}

commit_bank() {
    git -C bank add -A
    git -C bank -c user.name=test -c user.email=test@example.com commit -qm "$1"
}

test_add_and_update() {
    needs git
    make_bank
    unset OJPACK_BANK
    export XDG_DATA_HOME="$PWD/data"
    verdict ERROR 1000.c --no-sanitize
    says 'ojpack bank add'
    expect 2 ojpack bank update
    expect 2 ojpack bank add bank
    absent data/ojpack/bank
    git init -q bank
    commit_bank first
    first=$(git -C bank rev-parse HEAD)
    put $problem/metadata.yaml 'title: Second\n'
    commit_bank second
    expect 0 ojpack bank add --commit "$first" bank
    says 'run them as you'
    verdict AC 1000.c --no-sanitize
    says 'Sum: of a list'
    expect 2 ojpack bank add bank
    expect 0 ojpack bank update
    verdict AC 1000.c --no-sanitize
    says Second
}

run_tests
