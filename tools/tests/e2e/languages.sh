#!/bin/sh
# C++ solutions, helpers in C++ and Python, and problems whose judge supplies main.
. "$ROOT/tools/tests/problems.sh"

cxx_problem() {
    needs g++
    put testdata/1.in '1 2\n' && put testdata/1.out '3\n'
    put solution.cpp
}

test_an_index_past_size_is_found() {
    needs_sanitizers
    cxx_problem <<'EOF'
#include <cstdio>
#include <vector>
int main() {
    std::vector<int> v;
    v.reserve(8);
    v[0] = 3;
    switch (v[0]) { case 1: int unused; case 2: break; }
    std::printf("%d\n", v[0]);
}
EOF
    verdict UB
    says 'solution.cpp:6: an index is past'
}

test_unset_memory_in_cxx() {
    needs_sanitizers
    cxx_problem <<'EOF'
#include <cstdio>
struct Counted { int n = 3; };
int main(int argc, char **) {
    Counted counted;
    char text[argc + 8];
    int *counts = new int[4];
    if (scanf("%s", text) != 1) return 1;
    printf("%d\n", counted.n + (counts[argc] > 9));
}
EOF
    verdict 'UB|WA'
    says 'solution.cpp:6: memory from `new[]`'
}

test_only_a_first_include_is_precompiled() {
    mkdir -p fake/bits
    put fake/bits/stdc++.h '#include <cstdio>\n#ifdef EARLY\n#define ANSWER 4\n#else\n#define ANSWER 3\n#endif\n'
    put cxx "#!/bin/sh\necho \"\$*\" >>$PWD/log\nexec g++ -I$PWD/fake \"\$@\"\n"
    chmod +x cxx
    export CXX="$PWD/cxx"
    own_cache
    body='#include <bits/stdc++.h>\nint main() { printf("%d\\n", ANSWER); }\n'
    for edit in 1 2; do
        printf %b "// $edit\n$body" | cxx_problem
        verdict AC --no-sanitize
    done
    [ "$(grep -c c++-header log)" -eq 1 ] && [ "$(grep -c 'include ojpack_precompiled' log)" -eq 2 ]
    put solution.cpp "#define EARLY\n$body"
    verdict WA --no-sanitize
    find .cache -path '*/large/*' -exec sh -c 'printf damage | dd of="$1" bs=1 seek=9 conv=notrunc' sh {} \;
    put solution.cpp "// 3\n$body"
    verdict AC --no-sanitize
}

test_only_those_who_need_a_language_miss_it() {
    export CXX=no-such-g++ PYTHON=no-such-python
    sum_problem .
    verdict AC --no-sanitize
    put validator.py ''
    verdict ERROR --no-sanitize
    says 'validator.py needs Python' no-such-python
    mv validator.py validator.cpp
    verdict ERROR --no-sanitize
    says 'C++ compiler `no-such-g++`'
}

test_helpers_in_python() {
    sum_problem .
    put problem.ini 'recipe.one = seed 5, size 7'
    put generator.py 'import sys\nprint(*sys.argv[1:])\n'
    put reference.py 'print(sum(map(int, input().split())))\n'
    put validator.py 'assert len(input().split()) == 2\n'
    verdict AC --no-sanitize
    put reference.py 'print(13)\n'
    verdict WA --no-sanitize
    says '| 5 7' '"13"'
}

test_a_grader_is_linked_and_left_out_of_the_paste() {
    needs_sanitizers
    put testdata/1.in '1 2\n' && put testdata/1.out '3\n'
    put grader.c '#include <stdio.h>\nlong long sum(int *, int);\nint main(void) { int a[2];\nif (scanf("%d %d", a, a + 1) == 2) printf("%lld\\n", sum(a, 2)); }\n'
    put solution.c 'long long sum(int *a, int n) { long long s = 0; while (n--) s += a[n]; return s; }\n'
    verdict AC
    cmp solution.c dist/*.c
    put solution.c 'long long sum(int *a, int n) {\nvolatile int past = a[n]; return a[0] + a[1]; }\n'
    verdict UB
    says 'solution.c:2: read of 4 bytes outside'
}

test_a_checker_with_bojs_copy_of_testlib_gets_bojs_order() {
    needs g++
    sum_problem . verdicts/wa
    for arguments in '3 2' '2 3'; do
        put testlib.h "#include <cstdio>\nstruct Stream { FILE *file; void init(char *path) { file = fopen(path, \"r\"); } } ouf, ans;
void registerTestlibCmd(char **argv) { ouf.init(argv[${arguments% *}]); ans.init(argv[${arguments#* }]); }\n"
        put checker.cpp '#include "testlib.h"\nint main(int, char **argv) { registerTestlibCmd(argv);
int got = getc(ouf.file); printf("got %c", got); return got != getc(ans.file); }\n'
        verdict WA --no-sanitize
        says 'got 4'
    done
}

test_a_checker_that_reads_rubbish_as_the_answer_is_an_error() {
    sum_problem . verdicts/wa
    put problem.ini 'testlib_checker = check'
    put check '#!/bin/sh\ngrep -q "^[0-9]" $2 || exit 3\ngrep -qx 3 $3\n'
    chmod +x check
    verdict ERROR --no-sanitize
    says 'does not reject rubbish' swapped
}

test_points_count_against_those_of_the_answer() {
    sum_problem .
    put problem.ini 'testlib_checker = check'
    put check '#!/bin/sh\necho "points $(cat $2) for you" >&2; exit 7\n'
    chmod +x check
    verdict AC --no-sanitize
    put testdata/1.out '5\n'
    verdict WA --no-sanitize
    says 'points 3'
}

run_tests
