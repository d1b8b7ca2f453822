#!/bin/sh
# A failure names its cause and its line, and nothing is blamed without evidence.
. "$ROOT/tools/tests/problems.sh"

expected() { sed -n "s/^$1: //p" expected.txt; }

matches() {
    grep -aqiE -- "$2" "$1" || fail "expected /$2/ in: $(cat "$OUTPUT")"
}

# sample NAME [ARGUMENT...]: a folder of testdata/causes gives what its expected.txt says.
sample() {
    needs addr2line
    cp -R "$ROOT/testdata/causes/$1" ..
    cd "../$1"
    shift
    expect 1 ojpack check --json "$@"
    sed -n 's/.*"cause": {\(.*\)}, "details".*/\1/p' "$OUTPUT" >../cause
    matches "$OUTPUT" "\"id\".*\"verdict\": \"($(expected verdict | tr ' ' '|'))\""
    [ -z "$(expected line)" ] || matches ../cause "\"line\": ($(expected line | tr ' ' '|'))\$"
    [ -z "$(expected cause)" ] || matches ../cause "$(expected cause)"
    [ -z "$(expected says)" ] || matches "$OUTPUT" "$(expected says | sed 's/\[^\\n\]/./g')"
    cd "$OLDPWD"
}

# mistake VERDICT INPUT ANSWER: judges mistakes.c.
mistake() {
    needs addr2line
    cp "$ROOT/testdata/causes/mistakes.c" solution.c
    put testdata/1.in "$2\n"
    put testdata/1.out "$3\n"
    verdict "$1" --no-sanitize
}

# blames MARK TEXT: the cause is on the line with that comment, and starts with the text.
blames() {
    says "solution.c:$(grep -nF "/* $1 */" solution.c | cut -d: -f1): $2"
}

test_time() {
    sample slow-line --no-sanitize
    sample slow-loop --no-sanitize
    never_says 'mostly in'
    put problem.ini 'time = 0.2 s'
    mistake TLE 'spin 0' ''
    blames spin 'this line takes'
}

test_reading_past_the_end() {
    sample reads-past-the-end --no-sanitize
    says 'output       | 6\n'
    put problem.ini 'time = 0.2 s'
    mistake TLE 'getchar 0' ''
    blames getchar '`getchar` goes on reading'
}

test_a_cxx_stream_that_has_ended() {
    needs "${CXX:-c++}"
    needs addr2line
    put testdata/1.in '1\n'
    put testdata/1.out '1\n'
    put problem.ini 'time = 0.2 s'
    put solution.cpp '#include <iostream>\nint main() {\nfor (int n = 1; n;) std::cin >> n; }\n'
    verdict TLE --no-sanitize
    says 'solution.cpp:3: `cin >>` goes on reading'
}

test_memory() {
    sample memory-hog --no-sanitize
    put problem.ini 'memory = 64 MB\nstack = 128 MB'
    mistake MLE 'leak 0' ''
    blames leak 'this line had allocated about'
    mistake MLE 'recursion 0' ''
    blames recursion 'this recursion takes'
}

test_exit_statuses_and_crashes() {
    mistake RE 'return 0' ''
    blames return '`main` returned 3'
    mistake RE 'exit 0' ''
    blames exit '`exit` is called with -1'
    mistake RE 'crash 8' ''
    blames crash 'the program crashed here'
}

test_misread_input() {
    sample percent-c-reads-a-blank --no-sanitize
    sample stdin-flushed --no-sanitize
    mistake WA 'marks 0\nx y' xy
    blames marks 'a `%c` read a space'
    mistake WA 'rewind 0\nx' x
    blames rewind '`rewind(stdin)` does not drop'
}

test_freopen() {
    sample freopen-left-in --no-sanitize
    mistake WA 'freopen 0' 1
    blames freopen '`freopen` opens "output.txt"'
}

test_values_that_are_cut_short() {
    sample cut-to-int --no-sanitize
    says '"guess": true'
    mistake WA 'sum 2147483647' 2147483648
    # clang does not warn of the conversion in +=.
    is_clang || blames sum '2147483648 does not fit in an `int`'
    mistake WA 'cents 0.29' 29
    blames cents '28.999999999999996 is cut to 28'
    mistake WA 'pow 39' 4052555153018976267
    blames pow '`pow(3, 39)` is not exact'
    mistake WA 'hanoi 60' 1152921504606846975
    says 'after it went through a double'
    mistake WA 'wrapped 5000000000' 5000000000
    says '705032704 is what is left of 5000000000 in 32 bits'
}

test_the_output_itself() {
    sample prints-nul --no-sanitize
    sample needs-tolerance --no-sanitize
    sample cp949-text --no-sanitize
    says 'encoding = CP949' '"line": 2'
    sample debug-output-kept --no-sanitize
    mistake WA 'echo 0.3333333333' 0.3333333333
    says '`tolerance = 1e-6`'
    mistake WA 'optimised 0' ''
    says 'changes with the optimisation level'
}

test_no_cause_without_evidence() {
    mistake WA 'harmless 0\nx' y
    never_says ' cause '
    mistake WA 'wrapped 7' 7.
    never_says ' cause '
    mistake WA 'clock 0' never
    never_says ' cause '
    mistake WA 'echo 0.5' 0.6
    never_says ' cause '
    mistake WA 'echo 0.3333333333' '0.3333333333 more'
    never_says ' cause '
}

test_what_the_sanitized_build_finds() {
    needs_sanitizers
    sample number-too-large-for-scanf
    says '"guess": true'
    sample unset-flag
    says '"guess": false'
    sample void-main
}

test_the_nearer_global_is_named_beside_globals_named_open_and_close() {
    needs_sanitizers
    sum_problem .
    put solution.c 'int open[10] = {1}, close[10] = {2}, h[10] = {3};\nint *volatile p = h;\nint main(void) { return p[-1] + open[0] + close[0]; }\n'
    expect 1 ojpack check
    says 'solution.c:3: read of 4 bytes outside a global array `h`'
}

test_valgrind_places_a_member_that_was_never_set() {
    needs valgrind
    needs "${CXX:-c++}"
    needs_sanitizers
    sum_problem .
    rm solution.c
    put solution.cpp '#include <stdio.h>\nstruct A { int x; A() {} };\nint main() { A a;\nputs(a.x ? "1" : "2"); }\n'
    verdict WA
    grep -q 'never set' "$OUTPUT" || skip_this_time 'this compiler cannot fill members'
    says 'solution.cpp:4: this line uses a value that was never set'
}

test_compile_errors() {
    sample huge-array --no-sanitize
    says '`near` takes 37.3 GB' '"line": 3'
    sample link-error --no-sanitize
    says 'sprintf(text' '`strrev` belongs to Visual Studio'
    never_says collect2 /tmp/
}

run_tests
