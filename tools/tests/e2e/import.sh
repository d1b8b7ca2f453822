#!/bin/sh
# Saved pages, payloads and the listener.
. "$ROOT/tools/tests/problems.sh"

payload=$ROOT/testdata/import/payload.json page=$ROOT/testdata/import/page.html

repository() {
    needs ojpack-import
    ojpack init >/dev/null
}

# edited SED-SCRIPT: the payload, changed, in edited.json.
edited() { sed "$1" "$payload" >edited.json; }

test_a_payload() {
    repository
    expect 0 ojpack import "$payload"
    holds problems/90001/problem.ini 'title = 두 수의 합\nurl = https://www.acmicpc.net/problem/90001\ntime = 1.5 s\nmemory = 128 MB\n'
    holds problems/90001/testdata/sample2.in '10 20\n'
    cp "$ROOT/testdata/verdicts/ac.c" problems/90001/solution.c
    expect 0 ojpack import "$payload"
    says '0 new samples'
    verdict AC
    says '2 cases'
}

test_a_page() {
    repository
    expect 0 ojpack import "$page"
    says 'needs a checker'
    holds problems/90002/problem.ini 'title = 크기 <비교>\nurl = https://www.acmicpc.net/problem/90002\ntime = 0.25 s\nmemory = 512 MB\nneeds_checker = true\n'
    holds problems/90002/testdata/sample1.in "  1 2\n\na&lt;b '\n"
    holds problems/90002/testdata/sample2.in ''
    ! grep -rq STATEMENT problems || fail 'the statement was stored'
    mv problems/90002 clean
    { printf '\357\273\277' && sed '1,/<body>/d; s/$/\r/' "$page"; } >body.html
    expect 0 ojpack import body.html
    diff -r clean problems/90002
}

test_the_need_for_a_checker_is_remembered() {
    repository
    put problems/90002/problem.ini 'time = 3 s'
    expect 0 ojpack import "$page" "$page"
    holds problems/90002/problem.ini 'time = 3 s\nneeds_checker = true\n'
    verdict ERROR --no-sanitize
    says checker
}

test_a_page_whose_limit_is_in_the_statement() {
    repository
    sed 's/0.25 초 (추가 시간 없음)//; s/STATEMENT/시간 제한: 40 초/' "$page" >page.html
    expect 0 ojpack import page.html
    says '40 s'
}

test_each_judge_gets_its_profile_and_id() {
    repository
    while read -r url id judge; do
        edited "s|https://www.acmicpc.net/problem/90001|$url|"
        expect 0 ojpack import edited.json
        grep -qx "judge = $judge" "problems/$id/problem.ini"
    done <<'EOF'
https://atcoder.jp/contests/abc1/tasks/abc1_a abc1_a atcoder
https://codeforces.com/contest/810/problem/D?locale=en cf-810-d codeforces
https://codeforces.com/problemset/problem/954/G cf-954-g codeforces
https://open.kattis.com/problems/hello kattis-hello kattis
https://dmoj.ca/problem/aplusb dmoj-aplusb dmoj
EOF
}

test_problems_that_share_an_address_stay_apart() {
    repository
    for title in 'A. One' 'B2. Two'; do
        for url in https://codeforces.com/contest/1850/problems https://example.invalid/all; do
            edited "s|https://www.acmicpc.net/problem/90001|$url|; s|두 수의 합|$title|"
            expect 0 ojpack import edited.json edited.json
        done
    done
    grep -qx 'judge = codeforces' problems/cf-1850-a/problem.ini
    grep -qx 'url = https://codeforces.com/contest/1850/problem/B2' problems/cf-1850-b2/problem.ini
    set -- problems/example-*
    [ $# -eq 2 ]
}

test_a_file_of_any_layout_finds_what_was_imported() {
    needs ojpack-import
    cp "$ROOT/testdata/verdicts/ac.c" boj90001.c
    expect 0 ojpack import "$payload"
    absent problems/90001/solution.c
    verdict AC --no-sanitize boj90001.c
    says '2 cases'
}

test_an_old_libmicrohttpd_leaves_the_importer_out() {
    needs pkg-config
    for version in 0.9.73 0.9.74; do
        for name in jansson libxml-2.0 libmicrohttpd; do
            put "$version/$name.pc" "Name: $name\nDescription: a stand-in\nVersion: $version\n"
        done
        PKG_CONFIG_LIBDIR=$PWD/$version PKG_CONFIG_PATH='' make -n PKG_CONFIG=pkg-config -C "$ROOT" BUILD="$PWD/b" >"$version.plan"
    done
    expect 0 grep -q ojpack-import 0.9.74.plan
    expect 1 grep -q ojpack-import 0.9.73.plan
}

test_what_cannot_be_imported_says_why() {
    repository
    for fault in 's/"stdin"/"file"/:standard input' 's/"tests"/"x"/:`tests`' 's/1500/"1500"/:not a number' \
        's/1500/1e99/:timeLimit' 's/https/file/:web address' '$d:not valid JSON'; do
        edited "${fault%:*}"
        expect 2 ojpack import edited.json
        says edited.json "${fault##*:}"
    done
    put other.html '<p>hello'
    expect 2 ojpack import other.html
    says 'neither JSON nor'
    [ "$(ls problems)" = include ]
    edited 's/false/true/'
    expect 0 ojpack import edited.json
    says 'needs an interactor'
}

test_titles_and_addresses_stay_text() {
    repository
    edited 's|두 수의 합|x\\ntestlib_checker = /bin/true\\r\\u001b[2J|
        s|www.acmicpc.net/problem/90001|../../../x\\ntolerance = 0.1/$(id)|'
    expect 0 ojpack import edited.json
    never_says "$(printf '\033')"
    [ "$(cut -d ' ' -f 1 problems/x-*/problem.ini | tr '\n' ' ')" = 'title url time memory ' ]
    edited 's|두 수의 합|A # B|'
    expect 0 ojpack import edited.json
    expect 0 ojpack list 90001
    says 'A # B'
}

test_without_the_importer_it_names_the_install_command() {
    cp "$(command -v ojpack)" .
    expect 2 ./ojpack import "$payload"
    says 'apt-get install' libjansson-dev
}

post() {
    wanted=$1
    shift
    got=$(curl -s --noproxy '*' -o /dev/null -w '%{http_code}' "$@" "http://127.0.0.1:$port/") || true
    [ "$got" = "$wanted" ] || fail "HTTP $got, not $wanted, for $*"
}

test_the_listener() {
    repository
    needs curl
    ojpack listen --port 0 >log 2>&1 &
    trap 'kill $!' EXIT
    eventually grep -q Listening log
    port=$(sed -n 's/.*127.0.0.1:\([0-9]*\).*/\1/p' log) json='Content-Type: application/json'
    grep -q "0100007F:$(printf %04X "$port") 00000000:0000 0A" /proc/net/tcp
    post 403 -H "$json" -H 'Origin: https://example.invalid' --data-binary "@$payload"
    post 403 -H "$json" -H 'Origin: null' --data-binary "@$payload"
    post 403 -H "$json" -H "Host: example.invalid:$port" --data-binary "@$payload"
    post 400 -H 'Content-Type: text/plain' --data-binary "@$payload"
    post 400 -H "$json" --data-binary '{'
    head -c 17000000 /dev/zero >large
    post 413 -H "$json" --data-binary @large
    post 000 -H "$json" -H 'Transfer-Encoding: chunked' -H 'Expect:' --data-binary @large
    absent problems/90001
    post 200 -H "$json" -H 'Origin: chrome-extension://abc' --data-binary "@$payload"
    [ -f problems/90001/testdata/sample2.out ]
    expect 2 ojpack listen --port "$port"
    says 'in use'
}

run_tests
