#!/bin/sh
# Reports for scripts and CI, and text that must stay text.
. "$ROOT/tools/tests/problems.sh"

hostile_problem() {
    sum_problem problems/1
    put problems/1/problem.ini 'title = <b>|"\\ \033[31m \0377 한글'
    program problems/1/solution.c 'puts("\033]52;c;x\a ]]></failure>&\xff\n::error::forged\n##[error]forged");'
}

test_the_terminal_gets_no_control_characters() {
    hostile_problem
    verdict WA
    says '\x1B]52' '\xFF' 한글
    never_says "$(printf '\033')" '##['
    ! grep -aq '^ *::' "$OUTPUT" || fail 'a line could pass for a workflow command'
}

test_json_and_junit_are_well_formed() {
    hostile_problem
    sum_problem problems/2 verdicts/ce
    program problems/3/solution.c ''
    ojpack check --json --junit report.xml >report.json || true
    expect 0 python3 -m json.tool report.json
    says '"verdict": "WA"' '"verdict": "CE"' '"verdict": "ERROR"' '"cpu_ms"' '"memory_kb"' '"bytes"'
    expect 0 cat report.xml
    says '<failure type="WA"' '<failure type="CE"' '<error type="ERROR"' '&#60;/failure&#62;&#38;\xFF'
    says 'name="2" tests="1" failures="1" errors="0"' 'name="3" tests="1" failures="0" errors="1"'
    [ "$(grep -o '</failure>' report.xml | wc -l)" -eq 2 ]
}

test_github_annotations_and_summary() {
    hostile_problem
    sum_problem 'problems/a,b' verdicts/ce
    export GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY="$PWD/summary.md" GITHUB_WORKSPACE="$PWD"
    cd problems
    expect 1 ojpack check
    says '::error file=problems/1/solution.c,line=1,' '::error file=problems/a%2Cb/solution.c,line=2,'
    [ "$(grep -ac '^ *::' "$OUTPUT")" -eq 2 ]
    expect 0 cat ../summary.md
    says '| **WA** | 1 | \<b\>\|'
}

test_the_cause_stands_first_in_each_format() {
    sum_problem .
    program solution.c 'int unused; printf("3%c", 0);'
    verdict WA --no-sanitize
    says 'unused variable'
    grep -aF '|' "$OUTPUT" | head -n 1 | grep -q '^  cause .*NUL'
    expect 1 ojpack check --no-sanitize --json
    says '"cause": {"message": "line 1 of the output' '"korean": "출력의 1번째' '"guess": false'
    expect 1 env GITHUB_ACTIONS=true ojpack check --no-sanitize
    says 'WA::cause: line 1 of the output'
    expect 1 env LC_ALL=ko_KR.UTF-8 GITHUB_ACTIONS=true ojpack check --no-sanitize
    says 'WA::원인: 출력의' '  원인         | 출력의'
}

test_standard_error_is_shown_as_written() {
    sum_problem .
    put solution.c '#include <assert.h>\n#include <stdio.h>\n#include "two.h"\nint main(void) { fputs("100 | Main.c:7: x\\n", stderr); assert(two() == 3); }\n'
    put two.h '\n\nstatic int two(void) {\n    return 2;\n}\n'
    verdict RE --no-sanitize
    says '| 100 | Main.c:7: x' '| solution.c:4: ' ': Assertion `two() == 3'
}

test_shards_cover_every_problem_once() {
    for id in 1 2 3 4 5; do sum_problem "problems/$id"; done
    for shard in 1 2 3; do ojpack check --shard $shard/3 | awk '$1 == "AC" { print $2 }'; done | sort >seen
    holds seen '1\n2\n3\n4\n5\n'
    for shard in 0/3 4/3 x 6/6; do expect 2 ojpack check --shard $shard; done
}

test_korean_titles_line_up() {
    sum_problem problems/1 verdicts/wa && put problems/1/problem.ini 'title = 가나다'
    sum_problem problems/2 verdicts/wa && put problems/2/problem.ini 'title = abcd'
    verdict WA
    says '가나다  1 of' 'abcd    1 of'
}

test_verdicts_in_korean() {
    sum_problem . verdicts/wa
    expect 1 env LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8 ojpack check
    says 틀렸습니다
    expect 1 env LC_ALL=C LANG=ko_KR.UTF-8 ojpack check
    never_says 틀렸습니다
    expect 1 env LC_ALL=ko_KR.UTF-8 ojpack check --json
    says '"verdict": "WA"'
}

test_colour_only_on_a_terminal() {
    needs script
    sum_problem .
    expect 0 env TERM=xterm script -qec 'ojpack check' /dev/null
    says "$(printf '\033[32m')"
    expect 0 env TERM=xterm NO_COLOR=1 script -qec 'ojpack check' /dev/null
    never_says "$(printf '\033[32m')"
}

test_sentences_break_between_words_on_a_narrow_terminal() {
    needs script
    sum_problem .
    put problem.ini 'time = 2'
    expect 2 env NO_COLOR=1 script -qec 'stty cols 50 rows 24; ojpack check' /dev/null
    says '| problem.ini:1: `2` has no unit;' '| write it like'
}

run_tests
