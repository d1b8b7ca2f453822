#!/bin/sh
# input.spec as a user meets it: gen, and the mistakes that a plain check finds with no reference.
. "$ROOT/tools/tests/problems.sh"

read_array='int n; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", &a[i]);'

# with_function FUNCTION STATEMENTS: a solution whose main has those statements, on line 6.
with_function() {
    program main.c "$2"
    { sed 4q main.c && echo "$1" && sed 1,4d main.c; } >solution.c
    rm main.c
}

test_gen_prints_the_same_input_for_a_seed() {
    put input.spec 'N=1..1000\n(1..9){N}\n'
    ojpack gen --seed 7 --size 30 >first
    ojpack gen --seed 7 --size 30 --input 'N=1..1000; (1..9){N}' | cmp - first
    ojpack gen --seed 8 --size 30 >second
    ! cmp -s first second || fail 'two seeds gave one input'
    ojpack gen --input 'N=1..4; (1..7){N}' --shape descending >shaped
    holds shaped '4\n7 5 3 1\n'
    expect 2 ojpack gen --shape descendng
    says 'did you mean `descending`'
    rm input.spec
    program solution.c ''
    expect 2 ojpack gen
    says 'no input.spec or generator.c'
}

test_the_examples_in_the_manual_work() {
    awk '/^```/ { name = /spec/ ? "example-" NR : ""; next } name { print >name }' "$ROOT/docs/input-spec.md"
    for example in example-*; do
        expect 0 ojpack gen --input "$(cat "$example")"
    done
}

test_a_generator_wins_over_the_spec_and_must_fit_it() {
    put input.spec '1..50\n'
    program generator.c 'puts(argv[2]);'
    program solution.c ''
    ojpack gen --size 42 >made
    holds made '42\n'
    ojpack gen --shape all-highest >made
    holds made '50\n'
    put problem.ini 'recipe.large = seed 1, size 51\n'
    verdict ERROR --no-sanitize
    says 'expected a number from 1 to 50'
}

test_a_spec_may_have_the_spaces_of_a_web_page() {
    ojpack gen --input "$(printf 'N=7..7\302\240M=8..8\343\200\2009')" >made
    holds made '7 8 9\n'
}

test_an_error_in_the_spec_has_its_place() {
    sum_problem .
    put input.spec 'N=1..9\n(1..n){N}\n'
    verdict ERROR
    says 'input.spec:2:5: nothing is named n; did you mean N?'
}

test_a_sample_that_does_not_fit_shows_both_places() {
    sum_problem .
    put input.spec 'a=1..9 b=3..9\n'
    verdict ERROR --no-sanitize
    says '1.in:1:3: expected b, a number from 3 to 9' 'input.spec:1:10:'
}

test_a_preferred_rule_binds_generated_inputs_but_not_samples() {
    sum_problem .
    put input.spec 'a=1..9 b=1..9 where a != b, prefer a > 7, b > 7\n'
    verdict AC --no-sanitize
    [ "$(for seed in $(seq 20); do ojpack gen --seed "$seed"; done | sort -u | tr '\n' ,)" = '8 9,9 8,' ]
    put input.spec 'a=1..9 b=1..9 where a > b, prefer a > 7\n'
    verdict ERROR --no-sanitize
    says 'a > b'
}

test_a_right_solution_passes_and_nothing_is_written() {
    put input.spec 'N=1..1000\n(1..1e9){N}\n'
    program solution.c "static int a[1000]; $read_array"
    verdict AC --no-sanitize
    says '101 random, 6 largest'
    absent testdata
}

test_an_array_one_too_short() {
    needs_sanitizers
    put input.spec 'N=1..10000\n(1..9){N}\n'
    program solution.c "static int a[9999]; $read_array printf(\"%d\", a[0]);"
    verdict 'UB|RE'
    says 'largest, random' 'solution.c:5'
}

test_a_sum_in_an_int() {
    needs_sanitizers
    put input.spec 'N=1..3000\n(1..1e6){N}\n'
    program solution.c "static int a[3000]; $read_array int sum = 0; while (n--) sum += a[n]; printf(\"%d\", sum);"
    verdict UB
    says 'largest, all highest' 'overflow'
}

# Each slow solution below needs some 10^10 steps on one shape, and 10^7 on the others.
test_a_plain_quicksort() {
    put input.spec 'N=1..2e5\nrepeat N: x=1..N where distinct(x)\n'
    put problem.ini 'time = 0.3 s\n'
    with_function 'int a[200000]; void sort(int low, int high) { if (low >= high) return; int k = low, t;
        for (int i = low; i <= high; i++) if (a[i] <= a[high]) t = a[i], a[i] = a[k], a[k++] = t;
        sort(low, k - 2); sort(k, high); }' "$read_array sort(0, n - 1); printf(\"%d\", a[n / 2]);"
    verdict TLE --no-sanitize
    says 'largest, ascending'
}

test_a_naive_string_search() {
    put input.spec '[a-z]{1,3e5}\n[a-z]{1,3e5}\n'
    put problem.ini 'time = 0.3 s\n'
    program solution.c 'static char t[300001], p[300001]; int found = 0; scanf("%s %s", t, p);
        int n = strlen(t), m = strlen(p);
        for (int i = 0; i + m <= n; i++) { int j = 0; while (j < m && t[i + j] == p[j]) j++; found += j == m; }
        printf("%d", found);'
    verdict TLE --no-sanitize
    says 'largest, one letter repeated'
}

test_a_recursion_that_is_quadratic_on_a_path() {
    put input.spec 'N=2..1e5\nrepeat N-1: u=1..N v=1..N where tree(u, v), distinct(v)\n'
    put problem.ini 'time = 0.3 s\n'
    with_function 'int parent[100001]; int depth(int v) { return parent[v] ? 1 + depth(parent[v]) : 0; }' \
        'int n, u, v; long long sum = 0; scanf("%d", &n); while (scanf("%d %d", &u, &v) == 2) parent[v] = u;
        while (n) sum += depth(n--); printf("%lld", sum);'
    verdict TLE --no-sanitize
    says 'largest, a path'
}

# The solution spins on its own CPU clock, so the speed of the machine does not matter.
test_a_timeout_says_how_the_time_grows() {
    put input.spec 'N=1..1e5\n'
    with_function '#include <time.h>' 'double n; scanf("%lf", &n);
        while (n >= 1000 && clock() < n * n * 3e-8 * CLOCKS_PER_SEC) continue;'
    put problem.ini 'time = 0.5 s\nrecipe.top = seed 1, size 100, shape all-highest\n'
    verdict TLE --no-sanitize
    says 'times as long for twice the N; about ' ' s at N = 100,000'
}

test_a_large_counterexample_from_the_command_line_becomes_a_recipe() {
    mkdir testdata
    put testdata/1.in '1\n5\n'
    put testdata/1.out '\n'
    program solution.c 'int n; scanf("%d", &n); return n > 50000;'
    verdict AC --no-sanitize
    for _ in first again; do
        expect 1 ojpack stress --no-sanitize --seed 1 --runs 600 --input 'N=1..60000; (100..999){N}'
    done
    says 'has this input already'
    grep -qx 'recipe.stress1 = seed [0-9]*, size 100, shape random, spec stress-.*\.spec' problem.ini
    [ "$(find . -maxdepth 2 -name '*.in' -o -name 'stress*' | wc -l)" -eq 2 ]
    verdict RE --no-sanitize
    says recipe.stress1
    put stress-*.spec 'N=1..50000; (100..999){N}\n'
    verdict AC --no-sanitize
    rm stress-*.spec
    verdict ERROR --no-sanitize
    says 'recipe.stress1: ' '.spec: No such file'
}

run_tests
