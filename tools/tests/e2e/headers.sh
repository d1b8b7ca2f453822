#!/bin/sh
# The header library, as the judges' compilers and the reader of its manual meet it.
# shellcheck source=tools/tests/harness.sh
. "$ROOT/tools/tests/harness.sh"

INCLUDE=$ROOT/problems/include
HEADERS=$(cd "$INCLUDE" && find . -name '*.h' | cut -c 3- | sort)
COMPILERS=$(for compiler in "${CC:-cc}" clang; do command -v "$compiler" || true; done)
COMPILER=$(echo "$COMPILERS" | head -n 1)

# compile COMPILER ARGUMENT...: with no warning.
compile() {
    expect 0 "$@" -Wall -Wextra -Wshadow -Wpedantic -Werror -I "$INCLUDE"
}

compile_in_every_mode() {
    for compiler in $COMPILERS; do
        for standard in gnu99 gnu11 c11; do
            compile "$compiler" -std=$standard -fsyntax-only "$@"
        done
    done
}

include_everything() {
    for header in $HEADERS; do echo "#include \"$header\""; done
}

manual() {
    cat "$ROOT/docs/headers.md" "$ROOT"/docs/library/*.md
}

# Numbers the manual's C examples, and writes each one's input and expected first line of output.
# An example with its own `main` becomes example-NUMBER.c. The others are statements, and become
# one program, examples.c, which runs the one whose number is in $EXAMPLE.
write_examples() {
    include_everything >everything.h
    manual | awk '
        BEGIN { print "#include \"everything.h\"\nint main(int argc, char **argv) {"
                print "switch (atoi(getenv(\"EXAMPLE\"))) {" }
        /^```c$/ { count++; inside = 1; code = input = expected = ""; next }
        /^```$/ && inside {
            if (code ~ /int main\(/) print "#include \"everything.h\"\n" code >("example-" count ".c")
            else print "case " count ": {\n" code "} break;"
            print input >("input-" count)
            print expected >("expected-" count)
            inside = 0
        }
        inside { code = code $0 "\n" }
        inside && match($0, /the input is ".*"/) { input = substr($0, RSTART + 14, RLENGTH - 15) }
        inside && sub(/^ *\/\/ prints: /, "") { expected = $0 }
        END { print "}\n}" }' >examples.c
}

test_each_header_compiles_alone_and_twice() {
    for header in $HEADERS; do
        printf '#include "%s"\n' "$header" "$header" >"${header##*/}.c"
        echo 'int main(void) {}' >>"${header##*/}.c"
    done
    compile "$COMPILER" -std=c11 -fsyntax-only ./*.h.c
}

test_the_examples_compile_with_every_header() {
    write_examples
    compile_in_every_mode example*.c
}

# Codeforces is a 32-bit judge, so a header may not need __int128 or a 64-bit long.
test_the_examples_compile_for_32_bits() {
    echo '#include <stdio.h>' | "$COMPILER" -m32 -fsyntax-only -x c - 2>/dev/null ||
        skip 'there are no 32-bit system headers'
    write_examples
    compile "$COMPILER" -m32 -std=c11 -fno-asm -fsyntax-only example*.c
}

test_each_header_has_a_section_with_an_example() {
    manual | awk '/^## / { section = $2 } /^```c$/ { print section }' >sections
    for header in $HEADERS; do
        grep -qxF "$header" sections || fail "no section '## $header' with an example"
    done
}

test_each_example_prints_what_it_says() {
    write_examples
    for source in example*.c; do compile "$COMPILER" -std=c11 "$source" -o "${source%.c}" -lm; done
    for expected in expected-*; do
        number=${expected#*-} program=examples
        if [ -f "example-$number" ]; then program=example-$number; fi
        EXAMPLE=$number "./$program" 1 100 <"input-$number" >output
        grep -q . "$expected" || fail "example $number does not say what it prints"
        [ "$(sed 's/ $//; q' output)" = "$(cat "$expected")" ] ||
            fail "an example prints $(cat output), not $(cat "$expected")"
    done
}

test_common_names_stay_free() {
    include_everything >names.c
    echo 'char array, deque, heap, graph, queue, stack, set, map, tree, sort, order, hash, count,
        next, link, pipe, min, max, swap, gcd, sieve, Edge, Node, Heap, MAX, MIN, LESS;' >>names.c
    compile_in_every_mode -Wno-shadow names.c
}

test_unused_headers_leave_under_a_kilobyte() {
    printf '#include "%s"\n' "$INCLUDE"/*.h >solution.c
    echo 'int main(void) { return 0; }' >>solution.c
    expect 0 ojpack bundle solution.c -o bundle.c
    [ "$(wc -c <bundle.c)" -lt 1000 ] || fail "the bundle is too large: $(cat bundle.c)"
    compile "$COMPILER" -fsyntax-only bundle.c
}

test_a_bundle_keeps_only_the_operations_used() {
    put solution.c <<END
#include "$INCLUDE/deque.h"
int main(void) {
    static DEQUE_OF(int) queue;
    DEQUE_PUSH_BACK(queue, 7);
    return DEQUE_POP_FRONT(queue);
}
END
    expect 0 ojpack bundle solution.c
    never_says DEQUE_PUSH_FRONT DEQUE_POP_BACK DEQUE_FREE
    cp "$OUTPUT" bundle.c
    compile "$COMPILER" bundle.c -o bundle
    expect 7 ./bundle
}

run_tests
