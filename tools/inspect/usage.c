#include "inspect/usage.h"

#include "program/diagnostics.h"

#include <stdlib.h>

enum { FEWEST_SAMPLES = 8 };

/* The weight of the events on each line of the bundle. */
typedef struct {
    const Event *event; /* the last one there */
    int64_t weight;
} Share;

typedef VEC(Share) Shares;

static void add_share(Arena *arena, Shares *shares, const Event *event, int64_t weight) {
    if (!event->line_count) return;
    while (shares->count <= event->lines[0]) VEC_PUSH(arena, *shares, (Share){});
    Share *share = &shares->at[event->lines[0]];
    *share = (Share){event, share->weight + weight};
}

static Share largest_share(const Shares *shares) {
    Share largest = {};
    VEC_EACH (share, *shares)
        if (share->weight > largest.weight) largest = *share;
    return largest;
}

static int64_t bytes_of(const Event *event) { return strtoll(event->values[0], nullptr, 10); }

static const char *megabytes(Arena *arena, int64_t bytes) {
    return str_format(arena, "%lld MB", (long long)(bytes >> 20));
}

/* The library function that more than half of the line's samples were in, or null. */
static const char *main_callee(const Trace *trace, Share line) {
    VEC_EACH (candidate, *trace) {
        if (!candidate->callee || candidate->lines[0] != line.event->lines[0]) continue;
        int64_t count = 0;
        VEC_EACH (event, *trace)
            count += event_is(event, "time") && event->lines[0] == candidate->lines[0] &&
                     event->callee && !strcmp(event->callee, candidate->callee);
        if (2 * count > line.weight) return candidate->callee;
    }
    return nullptr;
}

Cause usage_of_time(Arena *arena, const Bundle *bundle, const Trace *trace) {
    /* A read or two past the end is how a loop finds it. An endless loop is still at it when the
       program is stopped. */
    const Event *past_end = trace_last(trace, "past-end");
    Shares shares = {};
    int64_t samples = 0, samples_after = 0, late_reads = 0;
    VEC_EACH (event, *trace) {
        late_reads += event_is(event, "past-end");
        if (!event_is(event, "time")) continue;
        add_share(arena, &shares, event, 1);
        samples++;
        samples_after += past_end && event > past_end;
    }
    if (past_end && late_reads > 2 && 4 * samples_after <= samples)
        return trace_place(arena, bundle, past_end,
                           cause_make(arena, CAUSE_READS_PAST_END, past_end->values[0]));

    Share line = largest_share(&shares);
    if (samples < FEWEST_SAMPLES || 10 * line.weight < samples) return (Cause){};
    const char *percent = str_format(arena, "%d", (int)(100 * line.weight / samples));
    const char *callee = main_callee(trace, line);
    Cause cause = cause_make(arena, CAUSE_SLOW_LINE, percent);
    if (callee) cause = cause_join(arena, cause, cause_make(arena, CAUSE_IN_CALL, callee));
    return trace_place(arena, bundle, line.event, cause);
}

/* The event after which the most was allocated, or null. */
static const Event *find_heap_peak(const Trace *trace, int64_t *peak_bytes) {
    const Event *peak = nullptr;
    int64_t bytes = 0;
    VEC_EACH (event, *trace) {
        if (event_is(event, "free")) bytes -= bytes_of(event);
        if (event_is(event, "heap")) bytes += bytes_of(event);
        if (bytes > *peak_bytes) *peak_bytes = bytes, peak = event;
    }
    return peak;
}

static Cause blame_heap(Arena *arena, const Bundle *bundle, const Trace *trace, const Event *peak) {
    Shares shares = {};
    for (const Event *event = trace->at; event <= peak; event++) {
        if (event_is(event, "heap")) add_share(arena, &shares, event, bytes_of(event));
        if (!event_is(event, "free")) continue;
        const Event *source = event;
        while (source > trace->at &&
               !(event_is(source, "heap") && !strcmp(source->values[1], event->values[1])))
            source--;
        add_share(arena, &shares, source, -bytes_of(event));
    }
    Share line = largest_share(&shares);
    if (!line.event) return (Cause){};
    return trace_place(arena, bundle, line.event,
                       cause_make(arena, CAUSE_ALLOCATING_LINE, megabytes(arena, line.weight)));
}

/* A recursion fills all the frames that an event keeps, and the last is one of its calls. */
static Cause blame_stack(Arena *arena, const Bundle *bundle, const Event *deepest) {
    const char *size = megabytes(arena, bytes_of(deepest));
    if (deepest->line_count < FINDING_MAX_LINES)
        return trace_place(arena, bundle, deepest, cause_make(arena, CAUSE_LARGE_FRAME, size));
    Cause cause = cause_make(arena, CAUSE_DEEP_RECURSION, size);
    cause.place = diagnostics_place(arena, bundle, deepest->lines[FINDING_MAX_LINES - 1]);
    return cause;
}

Cause usage_of_memory(Arena *arena, const Bundle *bundle, const Trace *trace,
                      uint64_t limit_bytes) {
    const Event *deepest = nullptr;
    int64_t heap = 0, stack = 0, enough = (int64_t)limit_bytes / 3;
    const Event *peak = find_heap_peak(trace, &heap);
    VEC_EACH (event, *trace)
        if (event_is(event, "time") && event->line_count && bytes_of(event) > stack)
            stack = bytes_of(event), deepest = event;
    if (peak && heap >= stack && heap >= enough) return blame_heap(arena, bundle, trace, peak);
    return deepest && stack >= enough ? blame_stack(arena, bundle, deepest) : (Cause){};
}
