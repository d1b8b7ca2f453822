#!/bin/sh
# The clipboard, with stand-ins for each system's tool.
. "$ROOT/tools/tests/problems.sh"

tool() {
    put "bin/$1" "#!/bin/sh\ncat >'$PWD/from-$1'\nexit ${2:-0}\n"
    chmod +x "bin/$1"
}

# The stand-ins hide any real tools, which would change the user's clipboard.
desktop() {
    unset DISPLAY WAYLAND_DISPLAY SSH_TTY SSH_CONNECTION TMUX
    for name in powershell.exe clip.exe wl-copy xclip xsel pbcopy; do tool $name 1; done
    PATH=$PWD/bin:$PATH
    sum_problem problems/1
    echo '/* 가 */' >>problems/1/solution.c
}

test_each_tool_gets_the_judged_bytes() {
    desktop
    export DISPLAY=:99 WAYLAND_DISPLAY=w
    for name in pbcopy xsel xclip wl-copy; do
        rm -f from-*
        tool $name
        expect 0 ojpack copy 1
        says 'Copied dist/1.c'
        cmp dist/1.c from-$name
    done
}

test_windows_never_has_to_guess_the_encoding() {
    desktop
    tool clip.exe
    expect 0 ojpack copy
    [ "$(head -c 4 from-clip.exe | od -An -tx1)" = ' ff fe 2f 00' ]
    [ "$(tail -c 10 from-clip.exe | od -An -tx1)" = ' 00 ac 20 00 2a 00 2f 00 0a 00' ]
    tool powershell.exe
    expect 0 ojpack copy
    base64 -d from-powershell.exe | cmp - dist/1.c
}

test_over_ssh_the_terminal_is_asked() {
    needs script
    desktop
    tool pbcopy
    expect 0 env SSH_TTY=/dev/pts/9 script -qec 'ojpack copy' /dev/null
    says "]52;c;$(base64 <dist/1.c | tr -d '\n')"
    absent from-pbcopy
}

test_with_none_it_says_where_the_file_is() {
    desktop
    expect 0 ojpack copy
    says "The file is $(pwd -P)/dist/1.c"
}

test_a_file_with_no_cases_needs_a_flag() {
    desktop
    tool pbcopy
    cp problems/1/solution.c 1000.c
    expect 2 ojpack copy 1000.c
    says --unjudged
    absent from-pbcopy
    expect 0 ojpack copy --unjudged 1000.c
    cmp 1000.c from-pbcopy
    absent dist/1000.c
    rm from-pbcopy
    echo 'syntax error' >>1000.c
    expect 1 ojpack copy --unjudged 1000.c
    absent from-pbcopy
}

test_cp949_reaches_the_clipboard_as_utf8() {
    desktop
    tool pbcopy
    program 1000.c "$(printf 'puts("\260\241");')"
    put problems/1000/testdata/1.in '' && put problems/1000/testdata/1.out '가\n'
    expect 1 ojpack copy --no-sanitize 1000.c
    says 'encoding = CP949'
    expect 0 ojpack copy --no-sanitize --unjudged --problem 1001 1000.c
    says 'encoding = CP949'
    put ojpack.ini 'encoding = CP949'
    expect 0 ojpack copy --no-sanitize 1000.c
    never_says 'encoding ='
    grep -q '"가"' from-pbcopy
}

test_a_failure_copies_nothing() {
    desktop
    tool pbcopy
    sum_problem problems/1 verdicts/wa
    expect 1 ojpack copy
    absent from-pbcopy
}

run_tests
