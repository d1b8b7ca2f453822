#!/bin/sh
# Times input.spec against generators in C. Each large input has about 10 MB.
# shellcheck disable=SC2016 # the backquotes are Markdown
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir "$1/spec" && cd "$1/spec"
gcc -O2 "$here/with_printf.c" -o with_printf

# large KIND COUNT WORDS LINES: the spec is N, and then LINES.
large() {
    set -- "$1" "$2" "$3" ojpack gen --shape largest --input "N=1..$2; $4"
    kind=$1 count=$2 words=$3
    shift 3
    race 11 "\`gen\`, $words, against a \`printf\` generator" 0.5 -- "$@" -- ./with_printf "$kind" "$count"
    race 11 'The same, against a quarter of its size' 4.4 -- "$@" -- "$@" --size 25
}
large array 1000000 'an array of 10 MB' '(1..1e9){N}'
large distinct 1400000 '10 MB of distinct values' 'repeat N: x=1..N where distinct(x)'
large tree 750000 'a tree of 10 MB' 'repeat N-1: u=1..N v=1..N where tree(u, v)'

ojpack init >/dev/null
for problem in with-spec with-generator; do
    mkdir -p problems/$problem
    cp "$here/../judge/sums/solution.c" "$here/../judge/sums/reference.c" problems/$problem
done
printf 'N=1..100\nrepeat N: 0..999999\n' >problems/with-spec/input.spec
cp "$here/../judge/sums/generator.c" problems/with-generator
set -- ojpack stress --no-sanitize --seed 1 --max-size 10 --runs 5000
race 5 '5,000 small rounds of `stress --no-sanitize` with a spec, against `generator.c`' 0.7 \
    -- "$@" with-spec -- "$@" with-generator
