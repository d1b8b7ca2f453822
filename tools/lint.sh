#!/bin/sh
# Usage: lint.sh lint|format   Run through make, which supplies LANGUAGE and LAYERS.
# ONLY=FOLDER narrows the C checks.
# shellcheck disable=SC2086 # the lists below are meant to split
set -eu

c_files=$(find ${ONLY:-tools problems} -name '*.[ch]' ! -path '*/templates/*' | sort)
if [ "$1" = format ]; then
    clang-format-22 -i $c_files
    exit
fi

step() { echo "lint: $*"; }

step layers
later=$LAYERS
for layer in $LAYERS; do
    later=${later#*"$layer"}
    for other in $later; do
        if grep -rn "#include \"$other/" "tools/$layer"; then
            echo "$layer must not know $other" >&2
            exit 1
        fi
    done
done

step "Linux's own calls"
own_calls='pipe2|accept4|dup3|ppoll|prctl|ptrace|personality|memfd_create|memrchr|strchrnul|mremap|sched_[gs]etaffinity|syscall|clone|mallopt'
if (cd tools && grep -rnE "\\b($own_calls)\\(|SOCK_CLOEXEC|MSG_CMSG|ru_maxrss|\"/proc/|<(elf|linux/.*)\\.h>" \
    $LAYERS import assets/runtime | grep -vE '^(system|assets/runtime)/linux|system_folders'); then
    echo 'these belong in tools/system/linux.c, or in tools/assets/runtime/linux.h' >&2
    exit 1
fi

step clang-format
clang-format-22 --dry-run --Werror $c_files

step shellcheck
find tools .ci '(' -name '*.sh' -o -name '*.bash' -o -name run ')' -exec shellcheck -x {} +

step ruff, mypy
ruff check --quiet --no-cache --line-length 100 --select E,F,B,I,UP,ANN tools/embed.py
ruff format --quiet --no-cache --line-length 100 --check tools/embed.py
mypy --strict --no-error-summary --cache-dir /dev/null tools/embed.py

step actionlint
find .github tools/assets -name '*.yml' -exec actionlint {} +

# Attempts are wrong on purpose. Code that a judge's compiler must read is C11.
units=$(echo "$c_files" | grep '\.c$' | grep -v /attempts/)
judged='^(problems|tools/assets)/'
flags="$LANGUAGE -idirafter problems/include -Wall -Wextra -Werror $(pkg-config --cflags libxml-2.0 | sed 's/-I/-isystem /g')"
each_line() { xargs -P "$(getconf _NPROCESSORS_ONLN)" -I FILE "$@"; }
each_unit() {
    status=0
    echo "$units" | grep -vE "$judged" | each_line "$@" $flags || status=1
    echo "$units" | grep -E "$judged" | each_line "$@" $flags -std=c11 || status=1
    return $status
}

step gcc, clang
each_unit gcc -fsyntax-only FILE
each_unit clang-22 -fsyntax-only FILE

step clang-tidy
log=$(mktemp)
trap 'rm -f "$log"' EXIT
each_unit clang-tidy-22 --quiet FILE -- >"$log" 2>&1 || {
    grep -v 'warnings\{0,1\} generated' "$log"
    exit 1
}
