#!/bin/sh
# Usage: run.sh BUILD [WORD]   Runs each benchmark whose name has that word, and prints one table.
set -eu

build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
export PATH="$build:$build/bench:$PATH" OJPACK_CACHE="$work/cache"
unset GITHUB_ACTIONS MAKEFLAGS MAKELEVEL MFLAGS CC

echo '| Job | Time | Baseline | Ratio | Target |'
echo '|---|--:|--:|--:|--:|'
for name in judge bank spec layout bundle solutions library mathematics; do
    case $name in *"${2:-}"*) sh "tools/bench/$name/run.sh" "$work" ;; esac
done
