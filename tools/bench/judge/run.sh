#!/bin/sh
# Usage: run.sh WORK_DIR   From the repository's root, with race, peak and ojpack on the PATH.
# Times check, stress and make. JOBS='edit tiny' picks some of the functions below.
# shellcheck disable=SC2086 # the flags are meant to split
set -eu

root=$PWD work=$1/judge
flags='-O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ'
sums=$root/tools/bench/judge/sums
mkdir -p "$work"
gcc -O2 -D_GNU_SOURCE tools/bench/judge/spawn_loop.c -o "$work/spawn_loop"
cd "$work"
ojpack init >/dev/null
for program in solution reference generator; do gcc -O2 "$sums/$program.c" -o $program; done

# sums_problem ID CASES NUMBERS
sums_problem() {
    mkdir -p "problems/$1/testdata"
    cp "$sums/solution.c" "problems/$1"
    for i in $(seq "$2"); do
        ./generator "$i" "$3" | tee "problems/$1/testdata/$i.in" | ./solution >"problems/$1/testdata/$i.out"
    done
}

# A word for race: changes the solution, so that all is compiled and run again.
edit_of() { echo "!echo \"/* \$\$ */\" >>problems/$1/solution.c"; }
# The same for the time limit, so that all is run again and nothing compiled.
relimit_of() { echo "!echo \"time = \$((2000 + \$\$ % 50000)) ms\" >problems/$1/problem.ini"; }

edit() {
    mkdir -p problems/1005/testdata
    cp "$root/problems/1005/solution.c" problems/1005
    gcc -O2 "$root/problems/1005/reference.c" -o times
    for i in $(seq 20); do
        ojpack gen --input "$(cat "$root/problems/1005/input.spec")" --seed "$i" --size 10 |
            tee "problems/1005/testdata/$i.in" | ./times >"problems/1005/testdata/$i.out"
    done
    ojpack bundle 1005 -o Main.c
    set -- gcc Main.c -o Main $flags
    race 21 'Edit, then `check --no-sanitize`, 20 small cases, against gcc' 0.9 \
        -- "$(edit_of 1005)" ojpack check --no-sanitize 1005 -- "$@"
    race 21 'The same with sanitizers' 1.5 -- "$(edit_of 1005)" ojpack check 1005 -- "$@"
    race 21 '`check`, nothing changed, against gcc' 0.1 -- ojpack check 1005 -- "$@"
}

cxx() {
    sums_problem cxx 20 3
    rm problems/cxx/solution.c
    cp "$sums/../sums.cpp" problems/cxx/solution.cpp
    edit='!echo "/* $$ */" >>problems/cxx/solution.cpp'
    set -- g++ problems/cxx/solution.cpp -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ
    ojpack check cxx >/dev/null
    race 7 'Edit a `bits/stdc++.h` solution, then `check`, against g++' 0.5 \
        -- "$edit" ojpack check cxx -- "$@"
    race 7 'The same with `--no-sanitize`' 0.33 -- "$edit" ojpack check --no-sanitize cxx -- "$@"
}

# race_large WHAT
race_large() {
    ojpack bundle large -o Main.c
    loop="gcc Main.c -o Main $flags"'
        for f in problems/large/testdata/*.in; do ./Main <$f >out && diff out ${f%.in}.out || exit; done'
    race 9 "Edit, then \`check --no-sanitize\`, 20 cases of 5 MB, $1, against gcc and a \`diff\` loop" 0.4 \
        -- "$(edit_of large)" ojpack check --no-sanitize large -- sh -c "$loop"
}

large() {
    sums_problem large 20 730000
    race_large 'running sums'
    cp "$sums/../echo.c" problems/large/solution.c
    for input in problems/large/testdata/*.in; do cp "$input" "${input%.in}.out"; done
    race_large 'echo'
    sums_problem huge 2 14600000
    sums_problem tenth 2 1460000
    race 5 'Cases of 100 MB, against 10 MB' - \
        -- "$(relimit_of huge)" ojpack check --no-sanitize huge \
        -- "$(relimit_of tenth)" ojpack check --no-sanitize tenth
    echo 'time = 60 s' >problems/huge/problem.ini
    peak 'Peak memory with cases of 100 MB' ojpack check --no-sanitize huge
    rm -r problems/large problems/huge problems/tenth
}

tiny() {
    sums_problem few 20 3
    sums_problem some 200 3
    sums_problem many 2020 3
    ojpack bundle many -o Main.c
    gcc Main.c -o Main $flags
    race 11 '2,000 further tiny cases, against a spawn-and-wait loop' 1.2 \
        -- "$(relimit_of many)" ojpack check --no-sanitize many \
        -- ./spawn_loop "$(nproc)" 2000 ./Main problems/many/testdata/1.in \
        -- "$(relimit_of few)" ojpack check --no-sanitize few
    race 11 '2,020 cases, against 200' - \
        -- "$(relimit_of many)" ojpack check --no-sanitize many \
        -- "$(relimit_of some)" ojpack check --no-sanitize some
}

stress() {
    mkdir -p problems/stressed
    cp "$sums"/*.c problems/stressed
    loop='for i in $(seq 1000); do
        ./generator $i 5 >in; ./solution <in >out; ./reference <in >answer; diff out answer || exit; done'
    set -- ojpack stress --no-sanitize --seed 1 stressed
    race 5 '1,000 rounds of `stress --no-sanitize`, against a shell loop with `diff`' 0.1 \
        -- "$@" --runs 1001 -- sh -c "$loop" -- "$@" --runs 1
    peak 'Peak memory after 1,000 rounds' "$@" --runs 1000
    peak 'Peak memory after 30,000 rounds' "$@" --runs 30000
}

repository() {
    sums_problem model 5 20
    printf 'title = Sums\ntime = 1 s\nmemory = 128 MB\n' >problems/model/problem.ini
    for count in 100 1000; do
        ojpack init "of$count" >/dev/null
        for i in $(seq $count); do
            cp -R problems/model "of$count/problems/$i"
            [ $((i % 50)) != 0 ] || echo "/* $i */" >>"of$count/problems/$i/solution.c"
        done
    done
    race 11 '1,000 problems, nothing changed, against `cat` of their files' 2 \
        -- ojpack check of1000 -- find of1000/problems -type f -exec cat {} +
    race 11 '1,000 problems, against 100' - -- ojpack check of1000 -- ojpack check of100
}

front_door() {
    race 21 '`make check` in a problem'"'"'s folder, nothing changed, against `ojpack check`' - \
        -- make -C "$root/problems/2252" check -- ojpack check "$root/problems/2252"
    sums_problem small 3 3
    race 21 'The same in a repository made by `init`' - \
        -- make check P=small -- ojpack check small
    race 21 '`init`, against `cp -R` of its result' - \
        -- '!rm -rf fresh' ojpack init fresh -- '!rm -rf copied' cp -R fresh copied
    printf '#!/bin/sh\ncat >/dev/null\n' >xclip && chmod +x xclip
    PATH=$PWD:$PATH DISPLAY=:0 WAYLAND_DISPLAY='' \
        race 21 '`copy`, nothing changed, against `check`' - -- ojpack copy small -- ojpack check small
    command -v ojpack-import >/dev/null || return 0
    race 21 '`import` of a page, against `new`' - \
        -- '!rm -rf problems/9000*' ojpack import "$root/testdata/import/page.html" \
        -- '!rm -rf problems/new' ojpack new new
}

watching() {
    sums_problem watched 3 3
    sums_problem unwatched 3 3
    mkfifo reports
    ojpack watch watched >reports &
    watcher=$!
    trap 'kill $watcher' EXIT
    exec 3<reports
    await='until read -r line <&3 && [ "${line%% *}" = Watching ]; do :; done'
    eval "$await"
    race 21 'From a save to the verdict in `watch`, against `check`' - \
        -- sh -c "$(edit_of watched | cut -c2-); $await" -- "$(edit_of unwatched)" ojpack check unwatched
    awk '/VmHWM/ { printf "| Peak memory of `watch` after that | %.1f MB | | | |\n", $2 / 1024 }' \
        /proc/$watcher/status
}

for job in ${JOBS:-edit cxx large tiny stress repository front_door watching}; do $job; done
