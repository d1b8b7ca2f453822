/* A report is a heading, which says what happened, and then a stack trace. The heading has one of
   three forms:

       Main.c:4:9: runtime error: MESSAGE           from UBSan
       ==123==ERROR: AddressSanitizer: KIND ...     from ASan
       ==ojpack== KIND ARGUMENT<tab>ARGUMENT        from assets/runtime/ */
#include "program/finding.h"

#include "program/diagnostics.h"

#define UBSAN_MARK ": runtime error: "
#define ASAN_MARK "==ERROR: AddressSanitizer: "
#define RUNTIME_MARK "==ojpack== "

typedef struct {
    const char *phrase;
    CauseKind kind;
} Phrase;

/* Each list ends with the kind for a message that holds none of its phrases. */
static const Phrase UBSAN_PHRASES[] = {
    {"out of bounds", CAUSE_BAD_INDEX},
    {"insufficient space", CAUSE_BAD_INDEX},
    {"division by zero", CAUSE_DIVISION_BY_ZERO},
    {"cannot be represented", CAUSE_OVERFLOW},
    {"outside the range of representable", CAUSE_OVERFLOW},
    {"shift", CAUSE_BAD_SHIFT},
    {"null pointer", CAUSE_NULL_POINTER},
    {"without returning", CAUSE_NO_RETURN},
    {"variable length array bound", CAUSE_BAD_ARRAY_LENGTH},
    {"", CAUSE_OTHER_FINDING},
};

static const Phrase ASAN_PHRASES[] = {
    {"heap-buffer-overflow", CAUSE_OUTSIDE_BLOCK},
    {"container-overflow", CAUSE_OUTSIDE_BLOCK},
    {"use-after-poison", CAUSE_PAST_COUNT},
    {"global-buffer-overflow", CAUSE_OUTSIDE_GLOBAL},
    {"dynamic-stack-buffer-overflow", CAUSE_OUTSIDE_VLA},
    {"stack-buffer-", CAUSE_OUTSIDE_LOCAL},
    {"heap-use-after-free", CAUSE_AFTER_FREE},
    {"stack-use-after-return", CAUSE_AFTER_RETURN},
    {"stack-use-after-scope", CAUSE_AFTER_SCOPE},
    {"attempting double-free", CAUSE_DOUBLE_FREE},
    {"attempting free", CAUSE_BAD_FREE},
    {"-param-overlap", CAUSE_OVERLAP},
    {"stack-overflow", CAUSE_STACK_OVERFLOW},
    {"requested allocation size", CAUSE_ALLOCATION_TOO_LARGE},
    {"parameters overflow", CAUSE_ALLOCATION_TOO_LARGE},
    {"out of memory", CAUSE_ALLOCATION_TOO_LARGE},
    {"SEGV", CAUSE_WILD_ADDRESS},
    {"FPE", CAUSE_ARITHMETIC_TRAP},
    {"ABRT", CAUSE_ABORT},
    {"", CAUSE_OTHER_FINDING},
};

static const Phrase RUNTIME_PHRASES[] = {
    {"string-overrun", CAUSE_STRING_OVERRUN},
    {"number-too-large", CAUSE_NUMBER_TOO_LARGE},
    {"local-file", CAUSE_LOCAL_FILE},
    {"void-main", CAUSE_VOID_MAIN},
    {"bad-comparator", CAUSE_BAD_COMPARATOR},
    {"missing-return", CAUSE_MISSING_RETURN},
    {"unset-variable", CAUSE_UNSET_VARIABLE},
    {"unset-block", CAUSE_UNSET_BLOCK},
    {"", CAUSE_OTHER_FINDING},
};

/* The conditions that libstdc++ checks under _GLIBCXX_ASSERTIONS. */
static const Phrase ASSERTION_PHRASES[] = {
    {"empty()", CAUSE_EMPTY_CONTAINER}, {"size()", CAUSE_PAST_SIZE}, {"< _N", CAUSE_PAST_SIZE},
    {"_M_len", CAUSE_PAST_SIZE},        {"", CAUSE_LIBRARY_CHECK},
};

static CauseKind kind_of(Str message, const Phrase *phrases) {
    while (*phrases->phrase && !str_contains(message, phrases->phrase)) phrases++;
    return phrases->kind;
}

bool finding_starts_at(Str line) {
    return str_contains(line, UBSAN_MARK) || str_contains(line, ASAN_MARK) ||
           str_contains(line, RUNTIME_MARK);
}

bool finding_is_banner(Str line) {
    return str_starts_with(line, "AddressSanitizer:DEADLYSIGNAL") ||
           str_is(str_trim(line),
                  "=================================================================");
}

static void add_line(Finding *finding, Str text) {
    size_t line, count = finding->line_count;
    if (count < FINDING_MAX_LINES && diagnostics_next_line_number(&text, &line) &&
        (!count || finding->lines[count - 1] != line))
        finding->lines[finding->line_count++] = line;
}

/* Reads only the first stack. Later ones tell where a block was allocated or freed. */
static void add_first_stack(Finding *finding, Str report) {
    bool inside = false;
    for (Str line; str_next_line(&report, &line);) {
        bool is_frame = str_starts_with(str_trim(line), "#");
        if (inside && !is_frame) return;
        if (is_frame) add_line(finding, line);
        inside = is_frame;
    }
}

/* The text between the first single quote after `mark` and the next one. */
static bool quoted_after(Str text, const char *mark, Str *quoted) {
    Str before;
    return str_cut(text, mark, &before, &text) && str_cut(text, "'", &before, &text) &&
           str_cut(text, "'", quoted, &text);
}

/* " `dp`", if the report names the variable that was overrun. An address between two globals gets
   a line for each, such as "is located 4 bytes before global variable 'h'"; the nearer one is
   meant. */
static const char *overrun_variable(Arena *arena, Str report) {
    Str nearest = {};
    uint64_t least = UINT64_MAX, distance;
    for (Str line, before, after, name; str_next_line(&report, &line);) {
        if (str_contains(line, "<== Memory access") && quoted_after(line, ")", &name))
            nearest = name;
        if (str_cut(line, " is located ", &before, &after) && str_next_number(&after, &distance) &&
            quoted_after(after, "global variable", &name)) {
            if (str_contains(after, "inside of")) distance = 0;
            if (distance < least) least = distance, nearest = name;
        }
    }
    bool is_literal = str_starts_with(nearest, "*") || str_starts_with(nearest, "<");
    return nearest.size && !is_literal ? str_format(arena, " `%.*s`", STR_ARG(nearest)) : "";
}

/* Puts "read of 4 bytes" first, if the report opens with `READ of size 4 at ...`. */
static Cause with_access(Arena *arena, Str report, Cause cause) {
    Str line, verb, rest;
    uint64_t size;
    if (!str_next_line(&report, &line) || !str_cut(line, " of size ", &verb, &rest) ||
        !str_next_number(&rest, &size))
        return cause;
    const char *count = str_format(arena, "%llu", (unsigned long long)size);
    Cause access = cause_make(arena, str_is(verb, "WRITE") ? CAUSE_BAD_WRITE : CAUSE_BAD_READ,
                              str_format(arena, "%s byte%s", count, plural(size)), count);
    return cause_join(arena, access, cause);
}

static Cause read_assert(Arena *arena, Str condition) {
    if (!str_starts_with(condition, "!\"") || !str_ends_with(condition, "\""))
        return cause_make(arena, CAUSE_FAILED_ASSERT, str_copy(arena, condition));
    Str sentence = str_drop(str_take(condition, condition.size - 1), strlen("!\""));
    return cause_make(arena, CAUSE_BROKEN_RULE, str_copy(arena, sentence));
}

/* assert and the C++ library say why they abort, before ASan reports the abort. */
static Cause read_abort(Arena *arena, Str errors) {
    Cause cause = cause_make(arena, CAUSE_ABORT);
    for (Str line, quoted, before, name; str_next_line(&errors, &line);) {
        if (str_cut(line, ": Assertion `", &before, &quoted) &&
            str_cut(quoted, "' failed.", &quoted, &before))
            cause = read_assert(arena, quoted);
        if (str_contains(line, "/c++/") && quoted_after(line, ": Assertion ", &quoted))
            cause = cause_make(arena, kind_of(quoted, ASSERTION_PHRASES), str_copy(arena, quoted));
        if (quoted_after(line, "terminate called after throwing", &quoted)) {
            cause = cause_make(arena, CAUSE_UNCAUGHT, str_copy(arena, quoted));
            if (str_cut(quoted, "std::", &before, &name)) cause.reason = str_copy(arena, name);
        }
    }
    return cause;
}

static Cause read_asan(Arena *arena, Str message, Str report, Str errors) {
    Str words, rest;
    CauseKind kind = kind_of(message, ASAN_PHRASES);
    if (str_contains(report, "address points to the zero page"))
        return cause_make(arena, CAUSE_NULL_POINTER, "access through a null pointer");
    if (kind == CAUSE_ABORT) return read_abort(arena, errors);
    if (kind != CAUSE_OVERLAP && kind != CAUSE_OTHER_FINDING)
        return with_access(arena, report, cause_make(arena, kind, overrun_variable(arena, report)));
    if (!str_cut(message, kind == CAUSE_OVERLAP ? "-" : ": ", &words, &rest))
        str_cut(message, " on ", &words, &rest);
    return cause_make(arena, kind, str_copy(arena, words));
}

static Cause read_runtime(Arena *arena, Str message) {
    Str name, rest = {}, first, second = {};
    str_cut(message, " ", &name, &rest);
    str_cut(rest, "\t", &first, &second);
    CauseKind kind = kind_of(name, RUNTIME_PHRASES);
    if (kind == CAUSE_OTHER_FINDING) first = message;
    const char *space = kind == CAUSE_NUMBER_TOO_LARGE && first.size ? " " : "";
    return cause_make(arena, kind, str_format(arena, "%s%.*s", space, STR_ARG(first)),
                      str_copy(arena, second));
}

bool finding_parse(Arena *arena, Str errors, Finding *finding) {
    Str heading = {}, report = {}, before, message;
    for (Str line, rest = errors; str_next_line(&rest, &line);)
        if (finding_starts_at(line)) heading = line, report = rest;
    *finding = (Finding){};
    if (str_cut(heading, RUNTIME_MARK, &before, &message)) {
        finding->cause = read_runtime(arena, message);
    } else if (str_cut(heading, UBSAN_MARK, &before, &message)) {
        add_line(finding, before);
        finding->cause =
            cause_make(arena, kind_of(message, UBSAN_PHRASES), str_copy(arena, message));
    } else if (str_cut(heading, ASAN_MARK, &before, &message)) {
        finding->cause = read_asan(arena, message, report, errors);
    }
    add_first_stack(finding, report);
    finding->is_stack_overflow = finding->cause.kind == CAUSE_STACK_OVERFLOW;
    finding->is_allocation_too_large = finding->cause.kind == CAUSE_ALLOCATION_TOO_LARGE;
    return finding->cause.what;
}

Cause finding_cause(Arena *arena, const Bundle *bundle, const Finding *finding) {
    Cause cause = finding->cause;
    if (finding->line_count) cause.place = diagnostics_place(arena, bundle, finding->lines[0]);
    for (size_t i = 1; i < finding->line_count && !cause.caller.path; i++)
        if (!strcmp(bundle_locate(bundle, finding->lines[i]).path, bundle->files.at[0].path))
            cause.caller = diagnostics_place(arena, bundle, finding->lines[i]);
    return cause;
}
