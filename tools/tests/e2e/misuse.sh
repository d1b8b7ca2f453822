#!/bin/sh
# A misuse of the header library either works, does not compile, or is named by a default check.
# shellcheck source=tools/tests/problems.sh
. "$ROOT/tools/tests/problems.sh"

INCLUDE=$ROOT/problems/include

# mistakes: writes a solution that makes the mistake named by the first word of its input.
mistakes() {
    put solution.c <<END
#include "$INCLUDE/hash_map.h"
#include "$INCLUDE/heap.h"
#include "$INCLUDE/io.h"
#include "$INCLUDE/sort.h"
#define DIFFERENCE(a, b) ((a) - (b))
typedef struct { char text[21]; } Word;
typedef struct { char first[6], last[6]; } Name;
typedef struct { char kind; int id; } Padded;
int main(void) {
    char mistake[21];
    io_read_word(mistake);
    HEAP_OF(int) heap = {0};
    for (int i = 0; i < 3; i++) HEAP_PUSH(heap, ORDER_LESS, i);
    volatile int sink = 0;
    if (!strcmp(mistake, "past")) sink = heap.at[heap.count];
    if (!strcmp(mistake, "difference")) SORT_BY(heap.at, heap.count, DIFFERENCE);
    while (heap.count) HEAP_POP(heap, ORDER_LESS);
    if (!strcmp(mistake, "emptied")) sink = heap.at[0];
    if (!strcmp(mistake, "clock")) sink = io_read_int() + io_read_int();
    HASH_MAP_OF(Word, int) words = {0};
    for (Word word = {0}; io_read_word(word.text);) HASH_MAP_AT(words, word)++;
    HASH_MAP_OF(Name, int) names = {0};
    HASH_MAP_AT(names, (Name){"alice", "kim"}) = HASH_MAP_AT(names, (Name){"al", "kim"});
    HASH_MAP_OF(Padded, int) padded = {0};
    if (!strcmp(mistake, "padded")) HASH_MAP_AT(padded, (Padded){'a', 1})++;
    puts("done");
    (void)sink;
}
END
    put testdata/1.out 'done\n'
}

# named INPUT TEXT: the check fails on that input, and says the text.
named() {
    put testdata/1.in "$1\n"
    expect 1 ojpack check
    says "$2"
}

test_a_default_check_names_each_mistake() {
    needs gcc
    export CC=gcc
    needs_sanitizers
    mistakes
    put testdata/1.in 'none fig banana\n'
    verdict AC
    never_says 'did not finish' # the checks for unset variables compile with the headers
    named past 'solution.c:15: read of 4 bytes'
    named emptied 'past the count'
    named difference 'an order must be like a < b'
    named 'clock 12:30' 'the next input is not a number'
    named 'stale banana fig' 'the end of an older word'
    if [ "$(echo __GNUC__ | gcc -E -P -)" -ge 11 ]; then named padded 'no padding'; fi
}

# compiles STATUS STATEMENT
compiles() {
    put main.c "#include \"sort.h\"\nchar words[2][9];\nint a, b, whole[2];\ndouble real[2];
        int main(void) { $2; }\n"
    expect "$1" "${CC:-cc}" -fsyntax-only -I "$INCLUDE" main.c
}

test_comparing_addresses_or_mixing_types_does_not_compile() {
    compiles 0 'SORT_BY(words, 2, ORDER_TEXT_LESS); ORDER_SWAP(a, b); SORT_INTEGERS(whole, 2)'
    compiles 1 'SORT_BY(words, 2, ORDER_LESS)'
    says ORDER_TEXT_LESS
    compiles 1 'ORDER_SWAP(a, real[0])'
    compiles 1 'SORT_INTEGERS(real, 2)'
}

run_tests
