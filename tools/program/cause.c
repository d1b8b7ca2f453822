#include "program/cause.h"

#include "base/buffer.h"

enum { MOST_ARGUMENTS = 3, LONGEST_ARGUMENT = 300 };

/* {1}, {2} and {3} stand for the arguments. */
static const struct {
    const char *english, *korean, *reason;
    bool is_guess;
} CAUSES[CAUSE_COUNT] = {
    [CAUSE_OTHER_FINDING] = {"{1}", .korean = "정의되지 않은 동작입니다: {1}"},
    [CAUSE_BAD_INDEX] = {"{1}", .korean = "배열의 범위를 벗어났습니다: {1}",
                         .reason = "OutOfBounds"},
    [CAUSE_DIVISION_BY_ZERO] = {"division by zero", .korean = "0으로 나누었습니다",
                                .reason = "DivisionByZero"},
    [CAUSE_OVERFLOW] = {"{1}", .korean = "값이 자료형의 범위를 넘었습니다: {1}",
                        .reason = "IntegerOverflow"},
    [CAUSE_BAD_SHIFT] = {"{1}", .korean = "시프트 연산이 허용 범위를 벗어났습니다: {1}"},
    [CAUSE_NULL_POINTER] = {"{1}", .korean = "널 포인터를 사용했습니다: {1}",
                            .reason = "AccessNullPointer"},
    [CAUSE_NO_RETURN] = {"{1}", .korean = "함수가 값을 반환하지 않고 끝났습니다: {1}",
                         .reason = "WithoutReturning"},
    [CAUSE_BAD_ARRAY_LENGTH] = {"{1}", .korean = "배열의 길이가 양수가 아닙니다: {1}"},
    [CAUSE_BAD_READ] = {"read of {1} ", .korean = "{2}바이트 읽기: "},
    [CAUSE_BAD_WRITE] = {"write of {1} ", .korean = "{2}바이트 쓰기: "},
    [CAUSE_OUTSIDE_BLOCK] = {"outside an allocated block",
                             .korean = "할당한 메모리의 범위를 벗어났습니다",
                             .reason = "OutOfBounds"},
    [CAUSE_OUTSIDE_GLOBAL] = {"outside a global array{1}",
                              .korean = "전역 배열{1}의 범위를 벗어났습니다",
                              .reason = "OutOfBounds"},
    [CAUSE_OUTSIDE_LOCAL] = {"outside a local array{1}",
                             .korean = "지역 배열{1}의 범위를 벗어났습니다",
                             .reason = "OutOfBounds"},
    [CAUSE_OUTSIDE_VLA] = {"outside a variable-length array",
                           .korean = "가변 길이 배열의 범위를 벗어났습니다",
                           .reason = "OutOfBounds"},
    [CAUSE_PAST_COUNT] = {"past the count of an ARRAY or HEAP",
                          .korean = "ARRAY나 HEAP의 count를 벗어났습니다", .reason = "OutOfBounds"},
    [CAUSE_AFTER_FREE] = {"in memory that was freed",
                          .korean = "이미 해제한 메모리에 접근했습니다"},
    [CAUSE_AFTER_RETURN] = {"in a variable{1} of a function that has returned",
                            .korean = "이미 끝난 함수의 변수{1}에 접근했습니다"},
    [CAUSE_AFTER_SCOPE] = {"in a variable{1} whose block has ended",
                           .korean = "이미 끝난 블록의 변수{1}에 접근했습니다"},
    [CAUSE_DOUBLE_FREE] = {"the same block is freed twice",
                           .korean = "같은 메모리를 두 번 해제했습니다", .reason = "DoubleFree"},
    [CAUSE_BAD_FREE] = {"a pointer that malloc did not give is freed",
                        .korean = "malloc으로 받지 않은 포인터를 해제했습니다",
                        .reason = "InvalidPointer"},
    [CAUSE_OVERLAP] = {"`{1}` copies between ranges that overlap; use `memmove`",
                       .korean = "`{1}`의 원본과 대상이 겹칩니다. `memmove`를 쓰세요"},
    [CAUSE_STACK_OVERFLOW] = {"stack overflow: too deep a recursion, or too large a local array",
                              .korean = "스택 오버플로: 재귀가 너무 깊거나 지역 배열이 너무 큽니다",
                              .reason = "Segfault"},
    [CAUSE_WILD_ADDRESS] = {"access to an address that holds nothing",
                            .korean = "잘못된 주소에 접근했습니다", .reason = "Segfault"},
    [CAUSE_ARITHMETIC_TRAP] = {"division by zero, or a quotient that overflows",
                               .korean = "0으로 나누었거나 몫이 자료형의 범위를 넘었습니다",
                               .reason = "DivisionByZero"},
    [CAUSE_ABORT] = {"abort, or a failed assert",
                     .korean = "abort를 호출했거나 assert가 실패했습니다",
                     .reason = "AssertionFailed"},
    [CAUSE_FAILED_ASSERT] = {"abort, because `assert({1})` failed",
                             .korean = "`assert({1})` 검사가 실패했습니다",
                             .reason = "AssertionFailed"},
    [CAUSE_BROKEN_RULE] = {"{1}", .korean = "assert가 실패했습니다: {1}",
                           .reason = "AssertionFailed"},
    [CAUSE_ALLOCATION_TOO_LARGE] =
        {"this allocation asks for too much memory, or for a negative size",
         .korean = "너무 크거나 음수인 크기의 메모리를 요청했습니다"},
    [CAUSE_PAST_SIZE] = {"an index is past the container's size()",
                         .korean = "인덱스가 컨테이너의 size()를 벗어났습니다",
                         .reason = "OutOfBounds"},
    [CAUSE_EMPTY_CONTAINER] = {"an element is taken from an empty container",
                               .korean = "빈 컨테이너에서 원소를 꺼냈습니다",
                               .reason = "OutOfBounds"},
    [CAUSE_LIBRARY_CHECK] = {"this call breaks a rule of the C++ library: {1}",
                             .korean = "이 호출은 C++ 라이브러리의 조건을 어깁니다: {1}"},
    [CAUSE_UNCAUGHT] = {"`{1}` was thrown and not caught",
                        .korean = "`{1}` 예외가 발생했지만 처리되지 않았습니다"},
    [CAUSE_STRING_OVERRUN] =
        {"`{1}` read a text that does not fit in {2} bytes, counting its final NUL",
         .korean = "`{1}` 함수가 읽은 문자열이 끝의 NUL을 포함해 {2}바이트에 들어가지 않습니다",
         .reason = "OutOfBounds"},
    [CAUSE_NUMBER_TOO_LARGE] = {"the input's number{1} does not fit the type that `{2}` reads",
                                .korean =
                                    "입력된 수{1}의 크기가 `{2}`로 읽는 자료형의 범위를 넘습니다"},
    [CAUSE_LOCAL_FILE] = {"`{1}` opens \"{2}\", but the judge gives only standard input and "
                          "output; remove the call, or put it under `#ifdef LOCAL`",
                          .korean = "`{1}` 함수가 \"{2}\" 파일을 열지만 채점기는 표준 입출력만 "
                                    "제공합니다. 이 호출을 지우거나 `#ifdef LOCAL` 안에 넣으세요"},
    [CAUSE_VOID_MAIN] =
        {"`void main` leaves the exit status to chance, and the judge needs 0; write `int main`",
         .korean = "`void main`은 종료 코드를 정하지 않는데 채점기는 0을 요구합니다. `int "
                   "main`으로 쓰세요",
         .reason = "NZEC"},
    [CAUSE_BAD_COMPARATOR] = {"qsort's comparator says that a > b, but not that b < a; it must "
                              "return a negative number, zero or a positive number",
                              .korean = "qsort의 비교 함수가 a > b라고 하면서 b < a라고는 하지 "
                                        "않습니다. 음수, 0, 양수 중 하나를 반환해야 합니다"},
    [CAUSE_UNSET_VARIABLE] = {"`{1}` is read, but was never set",
                              .korean = "초기화하지 않은 `{1}`의 값을 읽습니다"},
    [CAUSE_UNSET_BLOCK] = {"memory from `{1}` is read, but was never set",
                           .korean = "`{1}` 호출로 받은 메모리를 초기화하지 않고 읽습니다"},
    [CAUSE_UNSET_UNNAMED] = {"the result depends on a value that was never set",
                             .korean = "초기화하지 않은 값에 따라 결과가 달라집니다"},
    [CAUSE_UNSET_USE] =
        {"this line uses a value that was never set; valgrind traces its memory to {1}",
         .korean = "이 줄에서 초기화하지 않은 값을 씁니다. valgrind에 따르면 그 메모리는 {1}에서 "
                   "생겼습니다"},
    [CAUSE_MISSING_RETURN] =
        {"`{1}` ended without returning a value, and its caller uses one",
         .korean = "`{1}` 함수가 값을 반환하지 않고 끝났는데 호출한 쪽이 그 값을 사용합니다",
         .reason = "WithoutReturning"},
    [CAUSE_REPORT_LOST] = {"a sanitizer stopped the program, but its report was lost",
                           .korean =
                               "새니타이저가 프로그램을 멈추었지만 그 보고는 남지 않았습니다"},

    [CAUSE_SLOW_LINE] = {"this line takes {1}% of the time",
                         .korean = "실행 시간의 {1}%를 이 줄에서 씁니다"},
    [CAUSE_IN_CALL] = {", mostly in `{1}`", .korean = " (대부분 `{1}` 호출)"},
    [CAUSE_MANY_FLUSHES] =
        {"the output is flushed {1} times, which takes BOJ {2} s or more; write '\\n' in place of "
         "`endl`, call `cin.tie(nullptr)`, and leave out `fflush`",
         .korean =
             "출력 버퍼를 {1}번 비우는데, BOJ에서는 여기에만 {2}초 이상 걸립니다. `endl` 대신 "
             "'\\n'을 쓰고, `cin.tie(nullptr)`를 호출하고, `fflush`는 빼세요"},
    [CAUSE_TIME_GROWS] = {"{1} times as long for twice the {2}",
                          .korean = "{2} 값이 두 배가 되면 시간은 {1}배가 됩니다"},
    [CAUSE_TIME_AT_LIMIT] = {"; about {1} s at {2} = {3}",
                             .korean = ". {2} = {3}에서는 약 {1}초가 걸립니다"},
    [CAUSE_TIME_EXPLODES] =
        {"the time grows faster than the fifth power of {1}, perhaps exponentially",
         .korean = "시간이 {1}의 5제곱보다 빠르게, 아마 지수적으로 늘어납니다"},
    [CAUSE_READS_PAST_END] =
        {"`{1}` goes on reading after the end of the input; stop when a read fails",
         .korean = "입력이 끝난 뒤에도(EOF) `{1}` 호출이 계속됩니다. 읽기에 실패하면 멈추세요"},
    [CAUSE_ALLOCATING_LINE] = {"this line had allocated about {1} when the memory ran out",
                               .korean =
                                   "메모리 제한을 넘을 때까지 이 줄에서 약 {1}를 할당했습니다"},
    [CAUSE_DEEP_RECURSION] = {"this recursion takes at least {1} of stack",
                              .korean = "이 재귀 호출이 스택을 {1} 이상 씁니다"},
    [CAUSE_LARGE_FRAME] = {"the local arrays of this function and its callers take {1} of stack",
                           .korean =
                               "이 함수와 이를 호출한 함수들의 지역 배열이 스택을 {1} 씁니다"},
    [CAUSE_LARGE_ARRAYS] = {"the global and static arrays take {1}: {2}",
                            .korean = "전역 및 정적 배열이 {1}를 차지합니다: {2}"},
    [CAUSE_STACK_NOT_RAISED] =
        {"the judge gives a stack of {1}, but this machine allows only {2}; see `ulimit -Hs`",
         .korean = "채점기의 스택은 {1}이지만 이 컴퓨터는 {2}까지만 허용합니다. `ulimit -Hs`를 "
                   "확인하세요",
         .is_guess = true},

    [CAUSE_MAIN_RETURNED] = {"`main` returned {1}, and the judge needs 0",
                             .korean = "`main`의 반환값이 {1}입니다. 채점기는 0을 요구합니다",
                             .reason = "NZEC"},
    [CAUSE_EXIT_CALLED] = {"`exit` is called with {1}, and the judge needs 0",
                           .korean = "`exit`에 넘긴 값이 {1}입니다. 채점기는 0을 요구합니다",
                           .reason = "NZEC"},
    [CAUSE_CRASH] = {"the program crashed here; the fault itself may be earlier",
                     .korean =
                         "프로그램이 여기서 비정상 종료했습니다. 원인은 더 앞에 있을 수 있습니다"},

    [CAUSE_CUT_SHORT] = {"{1} does not fit in an `int`, and is cut to {2}",
                         .korean = "값 {1}: `int`의 범위를 넘어 잘립니다 (결과 {2})",
                         .is_guess = true},
    [CAUSE_ROUNDED_DOWN] =
        {"{1} is cut to {2} when it becomes an integer; round it with `llround`",
         .korean = "값 {1}: 정수로 바뀌며 소수부가 버려집니다 (결과 {2}). `llround`로 반올림하세요",
         .is_guess = true},
    [CAUSE_INEXACT_POW] = {"`pow({1}, {2})` is not exact, as a double holds only about 16 digits; "
                           "multiply integers in a loop",
                           .korean = "double은 약 16자리만 담으므로 `pow({1}, {2})`의 값이 "
                                     "정확하지 않습니다. 반복문으로 정수를 곱하세요",
                           .is_guess = true},
    [CAUSE_CHAR_READS_BLANK] =
        {"`%c` read a space or a newline; with `\" %c\"`, which skips them, this case passes",
         .korean = "`%c`가 공백이나 줄바꿈을 읽었습니다. 이를 건너뛰는 `\" %c\"`로 바꾸면 이 "
                   "케이스를 통과합니다"},
    [CAUSE_CHARS_READ_BLANKS] = {"a `%c` read a space or a newline; with `\" %c\"` here and in the "
                                 "later calls, this case passes",
                                 .korean = "`%c`가 공백이나 줄바꿈을 읽었습니다. 이곳과 뒤의 "
                                           "호출을 모두 `\" %c\"`로 바꾸면 이 케이스를 통과합니다"},
    [CAUSE_STDIN_FLUSHED] =
        {"`{1}(stdin)` does not drop the rest of the line on the judge; if it did, this case would "
         "pass. Read with `\" %c\"`, or call `getchar` up to the newline",
         .korean = "채점기에서 `{1}(stdin)` 호출은 줄의 나머지를 버리지 않습니다. 버린다면 이 "
                   "케이스를 통과합니다. `\" %c\"`로 읽거나 줄바꿈까지 `getchar`를 호출하세요"},
    [CAUSE_OPTIMISATION] =
        {"the output changes with the optimisation level, which points to undefined behaviour",
         .korean =
             "최적화 수준에 따라 출력이 달라집니다. 정의되지 않은 동작이 있는 것으로 보입니다",
         .is_guess = true},
    [CAUSE_NUL_IN_OUTPUT] = {"line {1} of the output holds a NUL byte, which a terminal does not "
                             "show; is a string printed past its end?",
                             .korean = "출력의 {1}번째 줄에 터미널에는 보이지 않는 NUL 바이트가 "
                                       "있습니다. 문자열의 끝을 지나 출력하지 않았는지 확인하세요"},
    [CAUSE_NOT_UTF8] =
        {"the source is not UTF-8, so the text that it prints is not either; save it as UTF-8, or "
         "name its encoding in ojpack.ini, such as `encoding = CP949`",
         .korean = "소스가 UTF-8이 아니어서 출력도 UTF-8이 아닙니다. UTF-8로 저장하거나 "
                   "ojpack.ini에 `encoding = CP949`처럼 인코딩을 적으세요"},
    [CAUSE_NEEDS_TOLERANCE] = {"the numbers differ only a little; if the problem allows an error, "
                               "add `tolerance = {1}` to problem.ini",
                               .korean = "수의 차이가 아주 작습니다. 오차를 허용하는 문제라면 "
                                         "problem.ini에 `tolerance = {1}` 줄을 추가하세요",
                               .is_guess = true},
    [CAUSE_OUTPUT_WRAPPED] =
        {"{1} is what is left of {2} in 32 bits; use `long long` and `%lld`",
         .korean =
             "출력({1})이 정답({2})을 32비트로 자른 값과 같습니다. `long long`과 `%lld`를 쓰세요",
         .is_guess = true},
    [CAUSE_OUTPUT_ROUNDED] =
        {"{1} looks like {2} after it went through a double, as from `pow`; keep it an integer",
         .korean = "출력({1})이 정답({2})을 `pow` 등에서 double로 바꾼 값으로 보입니다. 정수로 "
                   "계산하세요",
         .is_guess = true},

    [CAUSE_COMPILER_ERROR] = {"{1}", .korean = "컴파일러가 거부했습니다: {1}"},
    [CAUSE_LINKER_ERROR] = {"the linker says: {1}", .korean = "링커가 거부했습니다: {1}"},
    [CAUSE_UNDEFINED_NAME] = {"`{1}` is used, but is not defined anywhere",
                              .korean = "`{1}`의 정의를 어디에서도 찾을 수 없습니다"},
    [CAUSE_NO_MAIN] = {"there is no function `main`", .korean = "`main` 함수가 없습니다"},
    [CAUSE_VISUAL_STUDIO] =
        {"`{1}` belongs to Visual Studio, and the judge does not have it; write `{2}`",
         .korean =
             "`{1}`: Visual Studio 전용이어서 채점기에는 없습니다. 대신 이렇게 쓰세요: `{2}`"},
    [CAUSE_WINDOWS_HEADER] =
        {"`{1}` belongs to Windows or Visual Studio, and the judge does not have it; remove it",
         .korean = "`{1}` 헤더는 Windows나 Visual Studio 전용이어서 채점기에는 없습니다. 지우세요"},
    [CAUSE_ARRAYS_DO_NOT_LINK] =
        {"the global and static arrays take over 2 GB, which is too much to link",
         .korean = "전역 및 정적 배열이 2 GB를 넘어 링크할 수 없습니다"},
    [CAUSE_LARGEST_ARRAY] = {"; `{1}` takes {2}", .korean = ". `{1}`의 크기는 {2}입니다"},
    [CAUSE_FOREIGN_HEADER] = {"`{1}` is not a standard header, so {2} does not have it",
                              .korean = "`{1}` 헤더는 표준이 아니어서 {2}에는 없습니다"},
    [CAUSE_EMBEDDED_FILE] =
        {"the program embeds a file of this machine, which the judge does not have",
         .korean = "이 컴퓨터의 파일을 프로그램에 포함하지만 채점기에는 그 파일이 없습니다"},
};

static size_t count_arguments(const char *pattern) {
    return strstr(pattern, "{3}") ? 3 : strstr(pattern, "{2}") ? 2 : strstr(pattern, "{1}") ? 1 : 0;
}

static const char *fill(Arena *arena, const char *pattern, const char *const *arguments) {
    Buffer text = {.arena = arena};
    for (const char *next = pattern; *next; next++) {
        if (next[0] == '{' && is_digit(next[1])) {
            buffer_add(&text, str_take(str_from(arguments[next[1] - '1']), LONGEST_ARGUMENT));
            next += 2;
        } else {
            buffer_add_char(&text, *next);
        }
    }
    return buffer_str(&text).data;
}

Cause cause_make(Arena *arena, CauseKind kind, ...) {
    const char *english = CAUSES[kind].english, *korean = CAUSES[kind].korean;
    const char *arguments[MOST_ARGUMENTS] = {"", "", ""};
    size_t count = size_max(count_arguments(english), count_arguments(korean));
    va_list list;
    va_start(list, kind);
    for (size_t i = 0; i < count; i++) arguments[i] = va_arg(list, const char *);
    va_end(list);
    return (Cause){kind, fill(arena, english, arguments), fill(arena, korean, arguments),
                   CAUSES[kind].reason, .is_guess = CAUSES[kind].is_guess};
}

Cause cause_join(Arena *arena, Cause first, Cause second) {
    first.kind = second.kind;
    first.reason = second.reason;
    first.what = str_format(arena, "%s%s", first.what, second.what);
    first.korean = str_format(arena, "%s%s", first.korean, second.korean);
    return first;
}
