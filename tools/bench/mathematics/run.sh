#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race on the PATH.
# Times the string and number headers against the plain code that they replace.
set -eu

jobs=$1/mathematics
gcc -O2 -static -std=gnu11 -o "$jobs" tools/bench/mathematics/jobs.c

while read -r job label; do
    race 7 "$label" 0.5 -- ">$jobs.ours" "$jobs" "$job" ours -- ">$jobs.plain" "$jobs" "$job" plain
    cmp "$jobs.ours" "$jobs.plain" >&2
done <<END
convolution convolution.h against a textbook transform, 262,144 terms
suffix_array suffix_array.h against qsort, 500,000 random letters
matrix matrix.h against three loops, 300 by 300
factorize prime.h against trial division, 1,000 numbers of 12 digits
big_int big_int.h against long multiplication, 45,000 digits
END
