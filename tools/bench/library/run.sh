#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race and ojpack on the PATH.
# Times the header library against qsort and the C++ standard library, on a million ints.
# SHAPE=random, ascending, descending or repeating picks one kind of keys.
set -eu

work=$1
mkdir -p "$work"
gcc -O2 -static -std=gnu11 -o "$work/ours" tools/bench/library/ours.c

# versus RUNS LABEL TARGET JOB BASELINE_PROGRAM BASELINE_JOB [SHAPES]
versus() {
    for shape in ${SHAPE:-${7:-random ascending repeating}}; do
        row=$(race "$1" "$2, $shape keys" "$3" -- ">$work/ours.out" "$work/ours" "$4" "$shape" \
            -- ">$work/baseline.out" "$work/$5" "$6" "$shape")
        cmp "$work/ours.out" "$work/baseline.out" >&2
        echo "$row"
    done
}

# adding_problem NAME HEADER...: a problem whose solution includes the headers and uses none.
adding_problem() {
    folder=$work/$1
    shift
    mkdir -p "$folder/testdata"
    echo '1 2' >"$folder/testdata/1.in"
    echo 3 >"$folder/testdata/1.out"
    printf '#include <%s>\n' "$@" >"$folder/start.c"
    echo 'int main(void) { int a, b; return scanf("%d %d", &a, &b) < 2 || !printf("%d", a + b); }' \
        >>"$folder/start.c"
}

# edit NAME: a command that makes the solution differ from every earlier one.
edit() {
    echo "!cd '$work/$1' && { cat start.c; echo \"int edit_\$\$;\"; } >solution.c"
}

# shellcheck disable=SC2046 # one word for each header
adding_problem all stdio.h $(cd problems/include && printf 'ojpack/%s\n' *.h)
adding_problem none stdio.h
race 21 'Edit, then check, with every header included and none used' 1.1 \
    -- "$(edit all)" ojpack check "$work/all" -- "$(edit none)" ojpack check "$work/none"

versus 5 'SORT_BY against qsort' 0.5 sort ours qsort
if ! command -v g++ >/dev/null; then
    echo 'no g++, so nothing is timed against the C++ standard library' >&2
    exit
fi
g++ -O2 -static -std=c++23 -o "$work/standard" tools/bench/library/standard.cpp
versus 5 'SORT_BY against std::sort' 1 sort standard sort
versus 5 'SORT_INTEGERS against std::sort' 0.5 radix_sort standard sort
versus 9 'SORT_SELECT against std::nth_element' 1 select standard select
versus 5 'SORT_UNIQUE against std::unique' 1 unique standard unique
versus 5 'SORT_COMPRESS against std::sort, unique and lower_bound' 1 compress standard compress
versus 5 'SORT_LOWER_BOUND against std::lower_bound' 1 lower_bound standard lower_bound
versus 3 'permutation.h against std::next_permutation' 1 permutation standard permutation random
versus 5 'number_gcd against std::gcd' 1 gcd standard gcd
versus 5 'kmp.h against std::string_view::find' 1 search standard search
versus 5 'array.h against std::vector' 1 array standard array random
versus 5 'deque.h against std::deque' 1 deque standard deque
versus 5 'heap.h against std::priority_queue' 1 heap standard heap 'random ascending descending repeating'
versus 5 'hash_map.h against std::unordered_map' 1 hash_map standard hash_map
versus 5 'hash_map.h on words against std::unordered_map' 1 string_map standard string_map
versus 3 'ordered_set.h against std::set' 1 ordered_set standard ordered_set
versus 3 'graph.h, four Dijkstra searches, against plain C++' 1 dijkstra standard dijkstra
