/* A trace is read in two passes. The first collects each distinct address, and one run of addr2line
   names them all. The second walks each event's stack, and keeps the frames in the solution. */
#include "inspect/trace.h"

#include "base/buffer.h"
#include "judge/run.h"
#include "judge/worker_files.h"
#include "problem/text_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Str function;
    size_t line; /* of the bundle; 0 in a library */
} Frame;

/* One address stands for several frames where calls were inlined. */
typedef struct {
    uint64_t address;
    VEC(Frame) frames;
} Symbol;

typedef VEC(Symbol) Symbols;

static int by_address(const void *a, const void *b) {
    uint64_t first = ((const Symbol *)a)->address, second = ((const Symbol *)b)->address;
    return (first > second) - (first < second);
}

static Symbol *find_symbol(const Symbols *symbols, uint64_t address) {
    if (!symbols->count) return nullptr;
    return bsearch(&(Symbol){.address = address}, symbols->at, symbols->count, sizeof(Symbol),
                   by_address);
}

/* Splits a line into its kind, the addresses of the program's own stack, and its values. A line
   that was cut off when the program was killed has no `|`. */
static bool split_event(Str line, Str *kind, Str *addresses, Str *values) {
    Str handler, interrupted;
    if (!str_cut(line, "|", addresses, values) || !str_next_word(addresses, kind)) return false;
    if (str_cut(*addresses, "!", &handler, &interrupted)) *addresses = interrupted;
    return true;
}

/* Each word is followed by a byte that is no digit, so strtoull stays inside it. */
static bool next_address(Str *rest, uint64_t *address) {
    Str word;
    if (!str_next_word(rest, &word)) return false;
    *address = strtoull(word.data, nullptr, 16);
    return true;
}

static Symbols collect_addresses(Arena *arena, Str text) {
    Symbols all = {}, distinct = {};
    uint64_t address;
    for (Str line, kind, addresses, values; str_next_line(&text, &line);)
        if (split_event(line, &kind, &addresses, &values))
            while (next_address(&addresses, &address))
                VEC_PUSH(arena, all, (Symbol){.address = address});
    if (all.count) qsort(all.at, all.count, sizeof(Symbol), by_address);
    VEC_EACH (symbol, all)
        if (symbol == all.at || symbol->address != symbol[-1].address)
            VEC_PUSH(arena, distinct, *symbol);
    return distinct;
}

/* Empty if addr2line is missing. It comes with the linker, in binutils. */
static Str ask_addr2line(Arena *arena, const char *executable, Symbols *symbols) {
    Error ignored;
    Buffer question = {.arena = arena};
    VEC_EACH (symbol, *symbols) buffer_format(&question, "%" PRIx64 "\n", symbol->address);
    const char *program = process_find(arena, "addr2line");
    const WorkerFiles *worker = worker_files(&ignored);
    if (!program || !worker) return STR("");
    Build tool = {.command = {&program, 1, 1}};
    ProcessSpec spec;
    ProcessResult result;
    TextFile output = text_file_from(worker->output, "addr2line's output", true);
    Str answer;
    if (!run_prepare(arena, &tool, &TOOLCHAIN_LIMITS,
                     (const char *[]){"-afiCe", executable, nullptr}, &spec, &ignored))
        return STR("");
    spec.files[STDIN_FILENO] = worker->input;
    spec.files[STDOUT_FILENO] = worker->output;
    bool ok = worker_files_write(worker->input, buffer_str(&question), &ignored) &&
              run_program(arena, &tool, spec, false, &result, &ignored) &&
              text_file_head(arena, &output, TEXT_FILE_MAX_BYTES, &answer, &ignored);
    return ok ? answer : STR("");
}

/* addr2line prints each address, and then two lines for each frame: the function, and its place. */
static void name_symbols(Arena *arena, const char *executable, Symbols *symbols) {
    Str answer = ask_addr2line(arena, executable, symbols);
    Symbol *symbol = nullptr;
    for (Str line, place; str_next_line(&answer, &line);) {
        Frame frame = {.function = line};
        if (str_starts_with(line, "0x")) {
            symbol = find_symbol(symbols, strtoull(line.data, nullptr, 16));
        } else if (symbol && str_next_line(&answer, &place)) {
            diagnostics_next_line_number(&place, &frame.line);
            VEC_PUSH(arena, symbol->frames, frame);
        }
    }
}

static void add_frame(Arena *arena, Event *event, Frame frame, Str *callee) {
    if (!frame.line) {
        if (!event->line_count) *callee = frame.function;
        return;
    }
    if (!event->line_count && callee->size && !str_is(*callee, "??"))
        event->callee = trace_plain_name(arena, *callee);
    if (event->line_count < FINDING_MAX_LINES) event->lines[event->line_count++] = frame.line;
}

Trace trace_read(Arena *arena, const char *executable, Str text) {
    Trace trace = {};
    Symbols symbols = collect_addresses(arena, text);
    if (symbols.count) name_symbols(arena, executable, &symbols);
    for (Str line, kind, addresses, values, first, second; str_next_line(&text, &line);) {
        if (!split_event(line, &kind, &addresses, &values)) continue;
        str_cut(values, "\t", &first, &second);
        Event event = {str_copy(arena, kind),
                       .values = {str_copy(arena, first), str_copy(arena, second)}};
        Str callee = {};
        for (uint64_t address; next_address(&addresses, &address);)
            VEC_EACH (frame, find_symbol(&symbols, address)->frames)
                add_frame(arena, &event, *frame, &callee);
        VEC_PUSH(arena, trace, event);
    }
    return trace;
}

const Event *trace_first(const Trace *trace, const char *kind) {
    VEC_EACH (event, *trace)
        if (event->line_count && event_is(event, kind)) return event;
    return nullptr;
}

const Event *trace_last(const Trace *trace, const char *kind) {
    const Event *last = nullptr;
    VEC_EACH (event, *trace)
        if (event->line_count && event_is(event, kind)) last = event;
    return last;
}

Cause trace_place(Arena *arena, const Bundle *bundle, const Event *event, Cause cause) {
    Finding finding = {cause, .line_count = event->line_count};
    memcpy(finding.lines, event->lines, sizeof finding.lines);
    return finding_cause(arena, bundle, &finding);
}

/* glibc adds a prefix to its inner names, and the name of an instruction set to some. */
static Str plain_c_name(Str name) {
    static const char *const prefixes[] = {"__wrap_", "__isoc99_", "__isoc23_",
                                           "__libc_", "_IO_",      "__"};
    static const char *const suffixes[] = {"_avx",  "_evex",  "_sse",     "_ssse",
                                           "_erms", "_asimd", "_generic", "_fma"};
    Str rest;
    if (!str_starts_with(name, "_")) return name;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (str_starts_with(name, prefixes[i])) name = str_drop(name, strlen(prefixes[i]));
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) str_cut(name, suffixes[i], &name, &rest);
    return name;
}

const char *trace_plain_name(Arena *arena, Str symbol) {
    Buffer name = {.arena = arena};
    size_t depth = 0;
    for (Str rest = symbol, after; rest.size; rest = str_drop(rest, 1)) {
        char c = rest.data[0];
        if (!depth && str_starts_with(rest, "operator")) {
            str_cut(rest, str_starts_with(rest, "operator()") ? ")(" : "(", &rest, &after);
            str_cut(rest, " <", &rest, &after);
            buffer_format(&name, "%.*s%s", STR_ARG(rest), str_ends_with(rest, "(") ? ")" : "");
            break;
        }
        if (c == '(' && !depth) break;
        if (c == '<') depth++;
        if (!depth) buffer_add_char(&name, c);
        if (c == ' ' && !depth) name.size = 0; /* that was the type of the result */
        if (c == '>' && depth) depth--;
    }
    return str_copy(arena, plain_c_name(buffer_str(&name)));
}
