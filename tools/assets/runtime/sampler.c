/* Linked into a solution that ran out of time or memory, or crashed. It traces these events:

       time      every few milliseconds of CPU time; the value is the bytes of stack in use
       past-end  a read after the end of the input, at most one for each `time`
       heap      a sample of the allocations; the values are the bytes that it stands for, and the
                 block's address
       free      such a block is freed; the same values
       crash     a fatal signal */
#include "trace.h"

#include <errno.h>
#include <sys/time.h>

static uintptr_t stack_base;
static volatile sig_atomic_t has_new_sample;

static void on_timer(int signal) {
    int saved_errno = errno;
    uintptr_t here = (uintptr_t)&signal;
    trace("time", "%ju", (uintmax_t)(here < stack_base ? stack_base - here : 0));
    has_new_sample = 1;
    errno = saved_errno;
}

static void on_crash(int signal) { trace("crash", "%d", signal); }

/* Runs before the solution's own constructors, which may allocate. */
__attribute__((constructor(101))) static void start_tracing(void) { trace_start(); }

__attribute__((constructor)) static void start_sampling(void) {
    static char crash_stack[1 << 16]; /* the program's own stack may be full */
    struct sigaction timer = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    struct sigaction crash = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    struct timeval period = {.tv_usec = 2000};
    /* The first event allocates buffers and tables, which a signal handler must not do. */
    trace("time", "0");
    stack_base = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    sigaction(SIGSEGV, &crash, NULL);
    sigaction(SIGBUS, &crash, NULL);
    sigaction(SIGFPE, &crash, NULL);
    sigaction(SIGPROF, &timer, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

/* Input. */

static void before_read(const char *function, int input_has_ended) {
    if (!input_has_ended || !has_new_sample) return;
    has_new_sample = 0;
    trace("past-end", "%s", function);
}

static int scan(const char *format, va_list arguments, uintptr_t call) {
    (void)call;
    before_read("scanf", feof(stdin));
    return vscanf(format, arguments);
}

TRACE_WRAP_EVERY_SCANF(scan)

#define WRAP_READ(Result, name, shown, has_ended, parameters, arguments) \
    Result real_##name parameters WRAPPED(name); \
    Result traced_##name parameters WRAPPER(name); \
    Result traced_##name parameters { \
        before_read(shown, has_ended); \
        return real_##name arguments; \
    }

/* With optimisation, glibc's header turns getchar() into getc(stdin). */
WRAP_READ(int, getchar, "getchar", feof(stdin), (void), ())
WRAP_READ(int, getc, "getchar", feof(file), (FILE * file), (file))
WRAP_READ(int, fgetc, "fgetc", feof(file), (FILE * file), (file))
WRAP_READ(char *, fgets, "fgets", feof(file), (char *to, int size, FILE *file), (to, size, file))

/* Memory. One block is sampled for about every SAMPLE_BYTES that are allocated, and is remembered
   so that its `free` can take the sample back. */

enum { SAMPLE_BYTES = 1 << 18, BLOCK_OVERHEAD = 16, SLOT_COUNT = 1 << 14 };

static struct Sample {
    void *block;
    size_t bytes;
} samples[SLOT_COUNT];

static struct Sample *slot_of(void *block) {
    return &samples[((uintptr_t)block * UINT64_C(0x9E3779B97F4A7C15) >> 40) % SLOT_COUNT];
}

static void *allocated(void *block, size_t size) {
    static size_t unsampled, gap = SAMPLE_BYTES;
    static uint32_t random = 1;
    size_t bytes = size;
    if (size < SAMPLE_BYTES) {
        if ((unsampled += size + BLOCK_OVERHEAD) < gap) return block;
        /* A fixed gap could fall on the same line in every turn of a loop. */
        random = random * 1664525 + 1013904223;
        gap = SAMPLE_BYTES / 2 + (random >> 8) % SAMPLE_BYTES;
        bytes = unsampled;
        unsampled = 0;
    }
    struct Sample *slot = slot_of(block);
    if (trace_is_busy || (slot->block && size < SAMPLE_BYTES)) return block;
    *slot = (struct Sample){block, bytes};
    trace("heap", "%zu\t%p", bytes, block);
    return block;
}

static void released(void *block) {
    struct Sample *slot = slot_of(block);
    if (!block || slot->block != block) return;
    slot->block = NULL;
    trace("free", "%zu\t%p", slot->bytes, block);
}

void *real_malloc(size_t size) WRAPPED(malloc);
void *traced_malloc(size_t size) WRAPPER(malloc);
void *real_calloc(size_t count, size_t size) WRAPPED(calloc);
void *traced_calloc(size_t count, size_t size) WRAPPER(calloc);
void *real_realloc(void *block, size_t size) WRAPPED(realloc);
void *traced_realloc(void *block, size_t size) WRAPPER(realloc);
void real_free(void *block) WRAPPED(free);
void traced_free(void *block) WRAPPER(free);

void *traced_malloc(size_t size) { return allocated(real_malloc(size), size); }

void *traced_calloc(size_t count, size_t size) {
    return allocated(real_calloc(count, size), count * size);
}

void *traced_realloc(void *block, size_t size) {
    released(block);
    return allocated(real_realloc(block, size), size);
}

void traced_free(void *block) {
    released(block);
    real_free(block);
}
