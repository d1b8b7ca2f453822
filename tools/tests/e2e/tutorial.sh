#!/bin/sh
# Follows each tutorial. A block marked file=NAME is saved under that name. In a console block, a
# line after `$ ` is run, and each other line must be in its output; `…` stands for any text.
. "$ROOT/tools/tests/problems.sh"

follow() {
    needs_sanitizers
    mkdir bin boj
    put bin/xclip "#!/bin/sh\ncat >$PWD/clipboard\n" && chmod +x bin/xclip
    export PATH="$PWD/bin:$PATH" DISPLAY=:0 WAYLAND_DISPLAY='' SSH_TTY='' SSH_CONNECTION=''
    cd boj
    block=
    while IFS= read -r line; do
        case $block:$line in
        *:'```'*file=*) block=file file=${line#*file=} && put "$file" '' ;;
        *:'```'*) block=${line#???} ;;
        file:*) printf '%s\n' "$line" >>"$file" ;;
        console:'$ '*) sh -c "${line#??}" >"$OUTPUT" 2>&1 </dev/null || true ;;
        console:*)
            pattern=$(printf '%s\n' "$line" | sed 's/[][*.^$\\]/\\&/g; s/ *…/.*/g')
            grep -aq -- "^$pattern\$" "$OUTPUT" || fail "expected '$line' in: $(cat "$OUTPUT")"
            ;;
        esac
    done <"$ROOT/docs/$1"
    grep -q 'long long wood' ../clipboard
    cmp ../clipboard dist/2805.c
}

test_in_english() {
    follow tutorial.md
}

test_in_korean() {
    export LC_ALL='' LC_MESSAGES=ko_KR.UTF-8
    follow tutorial.ko.md
}

run_tests
