#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race and ojpack on the PATH.
# Times checks of large, flat repositories. JOBS='among first' picks some of the functions below.
set -eu

sums=$PWD/tools/bench/judge/sums work=$1/layout
flags='-O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ'
unset OJPACK_BANK
mkdir -p "$work"
cd "$work"

# repository NAME COUNT: 1000.c, 1001.c and so on. They all differ, so that no build is shared.
repository() {
    mkdir "$1"
    : >"$1/ojpack.ini"
    text=$(ojpack bundle "$sums/solution.c")
    for id in $(seq 1000 $((999 + $2))); do
        printf '%s\nint problem = %s;\n' "$text" "$id" >"$1/$id.c"
    done
}

# add_cases NAME COUNT: two small cases for each of the first COUNT problems.
add_cases() {
    if [ ! -d testdata ]; then
        mkdir testdata
        for program in solution generator; do gcc -O2 "$sums/$program.c" -o $program; done
        for i in 1 2; do ./generator $i 10 | tee testdata/$i.in | ./solution >testdata/$i.out; done
    fi
    for id in $(seq 1000 $((999 + $2))); do
        mkdir -p "$1/problems/$id"
        cp -R testdata "$1/problems/$id"
    done
}

among() {
    repository one 1 && add_cases one 1
    repository many 5000 && add_cases many 1
    race 101 '`check FILE.c`, nothing changed, among 5,000 files, against a repository of one' 1.5 \
        -- ojpack check --no-bank many/1000.c -- ojpack check --no-bank one/1000.c
}

# race_first NAME LABEL TARGET: each check starts with an empty cache.
race_first() {
    race 1 "$2" "$3" -- "!rm -rf $1/dist first-cache" \
        env OJPACK_CACHE="$PWD/first-cache" ojpack check --no-bank --allow-unjudged "$1" \
        -- sh -c "for file in $1/*.c; do gcc \$file -o Main $flags 2>/dev/null || exit; done"
}

first() {
    repository bare 500
    race_first bare 'First check of 500 C files with no cases, against compiling them in turn' 1
}

first_with_cases() {
    repository tested 500 && add_cases tested 500
    race_first tested 'The same with two cases each, and sanitizers' 1
}

for job in ${JOBS:-among first first_with_cases}; do $job; done
