#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race and ojpack on the PATH.
# Times checks of a C++ file against the one-problem bank beside this script.
set -eu

mkdir -p "$1/bank"
cp -R tools/bench/bank/bank "$1/bank"
cd "$1/bank"
export OJPACK_BANK="$PWD/bank"
problem=bank/testcase/boj/1000
cp "$problem/correct.cpp" 1000.cpp
ojpack check 1000.cpp >/dev/null

# With every source changed, only the precompiled headers are left in the cache. This row has no
# target, because most of a real baseline is the real testlib.
renew="for file in 1000.cpp $problem/*.cpp; do echo \"static_assert(\$\$);\" >>\$file; done"
race 3 'First check against a bank, against compiling its three programs at -O2' - \
    -- "!$renew" ojpack check 1000.cpp -- sh -c \
    "for file in $problem/*.cpp; do g++ \$file -o Main -O2 -Ibank/third_party/testlib || exit; done"

# The baseline compiles with BOJ's command, and runs the program on as many inputs as a check has.
mkdir -p inputs
for seed in $(seq 160); do ojpack gen 1000.cpp --seed "$seed" >"inputs/$seed"; done
for shape in largest all-highest all-lowest all-equal ascending descending; do
    ojpack gen 1000.cpp --shape "$shape" >"inputs/$shape"
done
# shellcheck disable=SC2016 # the inner shell expands it
by_hand='g++ 1000.cpp -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ &&
    for input in inputs/*; do ./Main <"$input"; done'

race 5 'Edit, then check against a bank, against g++ and the same runs' 1.3 \
    -- '!echo "/* $$ */" >>1000.cpp' ojpack check 1000.cpp -- sh -c "$by_hand"

put_sample() { cp "$problem/sample_1.$1" "problems/plain/testdata/1.$1"; }
mkdir -p problems/plain/testdata
put_sample in
put_sample out
cp 1000.cpp plain.cpp
ojpack check plain.cpp >/dev/null
race 21 'Nothing changed, with a bank, against one stored case' - \
    -- ojpack check 1000.cpp -- ojpack check plain.cpp
