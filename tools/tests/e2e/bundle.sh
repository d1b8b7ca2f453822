#!/bin/sh
# Every case in testdata/bundle/, in each form, and bundles of the library and of C++.
# shellcheck source=tools/tests/harness.sh
. "$ROOT/tools/tests/harness.sh"

build() {
    ${CC:-cc} -w -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ "$@" -lm
}

# outcome FILE: what its program prints, and how it ends.
outcome() {
    build "$1" -o program 2>errors || { echo "does not build" && return; }
    ./program && echo "status 0" || echo "status $?"
}

# check_case NAME [OPTION]: its bundle, built alone, does what the case expects.
check_case() {
    folder=$1
    shift
    cp -R "$ROOT/testdata/bundle/$folder" .
    [ ! -f "$folder/links.txt" ] || while read -r link target; do
        ln -s "$target" "$folder/$link"
    done <"$folder/links.txt"
    ojpack bundle "$folder/main.c" "$@" >bundle.c
    [ "${1:-}" = --keep-unused ] || ! grep -a unused_ bundle.c || fail "$folder: unused code is left"
    outcome bundle.c >actual
    { cat "$folder/expected.txt" && echo "status 0"; } | cmp -s - actual && return

    # The answers are GCC's. Another compiler is held to what it makes of the sources.
    complaint="$folder: $(cat actual errors)"
    ! ${CC:-cc} -v 2>&1 | grep -q '^gcc version' || fail "$complaint"
    outcome "$folder/main.c" | cmp -s - actual || fail "$complaint"
}

check_cases() {
    count=0
    for path in "$ROOT"/testdata/bundle/*/; do
        check_case "$(basename "$path")" "$@"
        count=$((count + 1))
    done
    [ "$count" -ge 59 ] || fail "found only $count cases"
}

test_cases_plain() {
    check_cases --keep-unused
}

test_cases_shaken() {
    check_cases
}

test_cases_minified() {
    check_cases --minify
}

test_the_embedded_library_and_a_copy_of_it_build_together() {
    for header in "$ROOT"/problems/include/*.h; do
        printf '#include <ojpack/%s>\n#include "%s"\n' "${header##*/}" "$header"
    done >both.c
    ojpack bundle both.c --keep-unused -o bundle.c
    build -fsyntax-only bundle.c
}

test_a_cxx_bundle_does_what_its_sources_do() {
    command -v c++ >/dev/null || skip "no C++ compiler"
    put lib/twice <<'END'
#pragma once
#ifdef __cplusplus
template <class T> constexpr T twice(T x) { return x + x; }
constexpr int operator""_k(unsigned long long n) { return n * 1'000; } // it's
#endif
END
    put main.cpp <<'END'
#include "cstdio"
#include <twice>
int main() {
    std::printf(R"-(%d /* "
#include <twice>
)-", twice<  ::size_t>(1'0_k) == 20'000);
}
END
    printf '1 /* "\n#include <twice>\n' >expected
    for form in --keep-unused --minify; do
        ojpack bundle main.cpp -I lib "$form" -o bundle.cpp
        c++ -std=c++14 bundle.cpp -o program
        ./program | cmp - expected
    done
}

test_a_bundle_is_the_same_from_any_folder() {
    cp -R "$ROOT/testdata/bundle/pragma-once-two-spellings" case
    ojpack bundle "$PWD/case/main.c" >absolute.c
    (cd case/lib && ojpack bundle ../main.c) >relative.c
    cmp absolute.c relative.c
}

run_tests
