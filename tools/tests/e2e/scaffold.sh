#!/bin/sh
# init, new and add, and the installed program.
. "$ROOT/tools/tests/problems.sh"

snapshot() { find . -type f -exec cksum {} + | sort; }

test_init_and_new_never_overwrite() {
    put Makefile mine
    expect 0 ojpack init --source "https://example.invalid/it's.git" --judge boj-c99
    says 'kept Makefile'
    holds Makefile mine
    grep -q "OJPACK_SOURCE: 'https://example.invalid/it''s.git'" .github/workflows/check.yml
    grep -qx -- -std=gnu99 compile_flags.txt
    diff -r "$ROOT/problems/include" problems/include
    expect 0 ojpack new 1000
    grep -q 'url = https://www.acmicpc.net/problem/1000' problems/1000/problem.ini
    put problems/1000/solution.c mine
    before=$(snapshot)
    expect 0 ojpack init
    expect 0 ojpack new 1000
    [ "$(snapshot)" = "$before" ]
}

test_bad_arguments_make_nothing() {
    expect 2 ojpack new 1000
    says 'ojpack init'
    expect 2 ojpack init --judge nowhere
    expect 2 ojpack init --source '${{ secrets.X }}'
    [ -z "$(ls -A)" ]
    mkdir problems
    for id in ../x /x a/../../x 'a b' include .hidden a/ ''; do expect 2 ojpack new "$id"; done
    [ -z "$(ls -A problems)" ]
}

test_templates_can_be_replaced() {
    expect 0 ojpack init
    put templates/solution.c '/* {{id}} {{include}} */ int a[1][1] = {{0}};\n'
    put templates/README.md '# {{id}}\n'
    expect 0 ojpack new abc/a
    holds problems/abc/a/solution.c '/* abc/a ../../include */ int a[1][1] = {{0}};\n'
    holds problems/abc/a/README.md '# abc/a\n'
    expect 0 make -C problems/abc/a list
}

test_an_unfinished_skeleton_cannot_pass_a_solution() {
    expect 0 ojpack init
    expect 0 ojpack new 1
    cd problems/1
    put testdata/1.in '7\n' && put testdata/1.out '7\n'
    verdict AC
    expect 0 ojpack new --checker --reference
    verdict ERROR
    says 'write the checker'
    for file in checker.c reference.c; do sed '/#error/d' $file >new && mv new $file; done
    verdict AC
    expect 0 ojpack new --generator
    expect 0 ojpack stress --runs 10 --seed 1
}

test_init_adopts_a_repository_as_it_is() {
    cp "$ROOT/testdata/verdicts/ac.c" 1000.c
    put .github/workflows/check.yml mine
    expect 0 ojpack init --encoding CP949
    says 'Found 1 solution'
    holds .github/workflows/check.yml mine
    grep -q "OJPACK_OPTIONS: '--allow-unjudged'" .github/workflows/ojpack.yml
    grep -qx 'encoding = CP949' ojpack.ini
    absent problems
    expect 0 ojpack new 1000
    expect 0 ojpack new 1000.c --reference
    [ "$(echo problems/1000/*)" = 'problems/1000/problem.ini problems/1000/reference.c' ]
    expect 0 ojpack new 1001
    expect 0 ojpack bundle 1001
    says io_read_int
    never_says '#include "'
}

test_headers_are_updated_unless_edited() {
    expect 0 ojpack init
    cd problems/include
    # One header each from 0.1.0 with Windows line ends, from a later version, and from the user.
    sed 's/$/\r/' "$ROOT/testdata/released/heap.h" >heap.h
    cp heap.h deque.h
    sed -n 's|include/heap.h|include/deque.h|p' "$ROOT/tools/assets/released-headers.txt" >>../.header-hashes
    echo '/* mine */' >>sort.h
    rm testing/gen.h
    expect 0 ojpack headers
    says 'updated heap.h' 'updated deque.h' 'kept sort.h' 'made testing/gen.h'
    diff -r -x sort.h "$ROOT/problems/include" .
    grep -q mine sort.h
    rm sort.h
    expect 0 ojpack headers
    expect 0 ojpack headers
    says 'up to date'
}

test_workflows_use_no_action_that_needs_node_20() {
    expect 0 ojpack init
    expect 1 grep -E 'actions/(checkout|cache)@v[1-4]$|upload-artifact@v[1-5]$|micromamba@v[12]$' \
        .github/workflows/check.yml "$ROOT/.github/workflows/ci.yml"
}

test_add() {
    sum_problem .
    put input '5 6\r\n' && put answer 11
    expect 2 ojpack add <input
    says 'no reference'
    expect 0 ojpack add --answer answer <input
    holds testdata/case1.in '5 6\n'
    holds testdata/case1.out '11\n'
    cp solution.c reference.c
    expect 0 ojpack add --input input
    says 'this case already'
    put answer 12
    expect 2 ojpack add --input input --answer answer
    says 'another answer'
    echo 7 7 | ojpack add
    holds testdata/case2.out '14\n'
    program validator.c 'return 1;'
    expect 2 sh -c 'echo 8 8 | ojpack add'
    absent testdata/case3.in
}

test_add_by_pasting() {
    needs script
    sum_problem .
    printf '4 4\n\0048\n\004' | script -qec 'ojpack add' /dev/null
    holds testdata/case1.in '4 4\n'
    holds testdata/case1.out '8\n'
    # Without a last newline, one Ctrl-D is enough, and a second one does no harm. The
    # presses at the end only keep a failure from hanging.
    printf '5 5\00410\004\004\004\004' | script -qec 'ojpack add' /dev/null
    holds testdata/case2.in '5 5\n'
    holds testdata/case2.out '10\n'
    printf '6 6\004\00412\n\004' | script -qec 'ojpack add' /dev/null
    holds testdata/case3.out '12\n'
}

test_install_and_uninstall() {
    place="$PWD/a place/usr"
    build=$(dirname "$(command -v ojpack)")
    expect 2 make -C "$ROOT" -o all install BUILD=nothing-built DESTDIR="$PWD/a place" PREFIX=/usr
    expect 0 make -C "$ROOT" -o all install BUILD="${build#"$ROOT"/}" DESTDIR="$PWD/a place" PREFIX=/usr
    expect 0 "$place/bin/ojpack" init repository
    expect 0 cat "$place/share/man/man1/ojpack.1"
    says '.SS ojpack stress' '.B \-\-junit FILE'
    diff -r "$ROOT/problems/include" "$place/include/ojpack"
    expect 0 make -C "$ROOT" uninstall DESTDIR="$PWD/a place" PREFIX=/usr
    [ -z "$(find "$place" -type f)" ]
}

test_bash_completion() {
    needs bash
    sum_problem problems/2252
    put complete.bash <<'EOF'
source "$ROOT/tools/package/ojpack.bash"
COMP_WORDS=(ojpack "$@") COMP_CWORD=$#
_ojpack ojpack "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
EOF
    [ "$(bash complete.bash st)" = stress ]
    [ "$(bash complete.bash check --js)" = --json ]
    [ "$(bash complete.bash check 2)" = 2252 ]
    put 1753.cpp '' && put 1753.txt '' && mkdir 17
    [ "$(LC_ALL=C bash complete.bash check 17)" = '17/ 1753.cpp' ]
}

run_tests
