#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race and ojpack on the PATH.
# Times each bundled solution against its reference, and each attempts/ac-fast.c against its
# reference and against the least that a program could do.
# Each slowest.in is the input with the most inner-loop steps that a search found.
set -eu

work=$1 here=tools/bench/solutions
mkdir -p "$work"

# build SOURCE NAME, with BOJ's command.
build() {
    gcc "$1" -o "$work/$2" -O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ
}

prepare() {
    ojpack bundle "$1" -o "$work/$1.c"
    build "$work/$1.c" solution
    build "problems/$1/attempts/ac-fast.c" ac-fast
    build "problems/$1/reference.c" reference
}

# versus RUNS LABEL TARGET INPUT PROGRAM BASELINE
versus() {
    race "$1" "$2" "$3" -- "<$4" ">$work/$5.out" "$work/$5" -- "<$4" ">$work/$6.out" "$work/$6"
}

# against_reference ID INPUT LABEL TARGET
against_reference() {
    versus 21 "$3, solution.c against reference.c" "$4" "$2" solution reference
    versus 21 "$3, ac-fast.c against reference.c" - "$2" ac-fast reference
    for program in solution ac-fast; do
        if [ -f "problems/$1/checker.c" ]; then
            "$work/checker" "$2" "$work/reference.out" "$work/$program.out"
        else
            cmp "$work/reference.out" "$work/$program.out" >&2
        fi
    done
}

# large_input ID RUNS TARGET
large_input() {
    prepare "$1"
    for shape in random chain; do
        "$work/make_graphs" "$1" $shape >"$work/input"
        against_reference "$1" "$work/input" "$1, $shape graph" 0.5
        versus "$2" "$1, $shape graph, ac-fast.c against reading it with scanf" "$3" \
            "$work/input" ac-fast scanf
    done
}

# small_input ID TARGET
small_input() {
    prepare "$1"
    input=problems/$1/testdata/slowest.in
    against_reference "$1" "$input" "$1" "$2"
    versus 301 "$1, ac-fast.c against an empty program" 2 "$input" ac-fast empty
}

echo 'int main(void) { return 0; }' >"$work/empty.c"
build "$work/empty.c" empty
build $here/read_with_scanf.c scanf
build $here/make_graphs.c make_graphs
build problems/2252/checker.c checker

large_input 1005 15 0.07
large_input 2252 61 0.2
for id in 1300 15811 17135; do small_input $id 0.5; done
small_input 16637 - # its reference takes no longer than starting a program
