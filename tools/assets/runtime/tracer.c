/* Linked into a solution that gave a wrong answer or exit status. It traces these events:

       char     the first call from each place of a scanf with a %c that skips no white space; the
                value is the address of the call
       flush    fflush(stdin) or rewind(stdin); the value is the function's name
       freopen  standard input or output is sent to a file; the values are `freopen` and the path
       cut      the first value that does not fit the int that it is put in
       rounded  the first double just below a whole number that is made an integer
       pow      the first power of whole numbers that is not exact
       return   a return statement of main
       exit     a call of exit

   $OJPACK_REPAIR makes the program behave as its author probably meant. If it then passes, the
   cause is known. The value is `flush`, `char`, or the address of one call of scanf. */
#include "tracer.h"
#include "trace.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#define TRACE_ONCE(...) \
    do { \
        static bool is_traced; \
        if (!is_traced) trace(__VA_ARGS__); \
        is_traced = true; \
    } while (0)

static const char *repair = "";

__attribute__((constructor(101))) static void start_tracing(void) {
    const char *value = getenv("OJPACK_REPAIR");
    if (value) repair = value;
    trace_start();
}

/* Copies the format with a space before each %c that has none. False if there is no such %c. */
static bool add_spaces(const char *format, char *spaced, size_t room) {
    bool changed = false;
    if (2 * strlen(format) >= room) return false;
    for (const char *next = format; *next; next++) {
        if (next[0] == '%' && next[1] == 'c' && (next == format || !strchr(" \t\n", next[-1])))
            *spaced++ = ' ', changed = true;
        if (next[0] == '%' && next[1] == '%') *spaced++ = *next++;
        *spaced++ = *next;
    }
    *spaced = '\0';
    return changed;
}

static bool is_first_from(uintptr_t call) {
    static uintptr_t seen[16];
    for (size_t i = 0; i < sizeof seen / sizeof *seen && seen[i] != call; i++) {
        if (seen[i]) continue;
        seen[i] = call;
        return true;
    }
    return false;
}

static int scan(const char *format, va_list arguments, uintptr_t call) {
    static int reads_past_end;
    char spaced[256];
    /* A repair may hide the newline that a loop is waiting for. */
    if (*repair && feof(stdin) && ++reads_past_end > 1000) _Exit(1);
    if (!add_spaces(format, spaced, sizeof spaced)) return vscanf(format, arguments);
    if (is_first_from(call)) trace("char", "%ju", (uintmax_t)call);
    bool is_repaired = !strcmp(repair, "char") || strtoull(repair, NULL, 10) == call;
    return vscanf(is_repaired ? spaced : format, arguments);
}

TRACE_WRAP_EVERY_SCANF(scan)

/* At a Windows console, flushing stdin drops what is left of the line that is being read. Returns
   whether the repair is on, and so has taken the place of the call. */
static bool drop_line(const char *function) {
    if (strcmp(repair, "flush")) {
        TRACE_ONCE("flush", "%s", function);
        return false;
    }
    if (ftell(stdin) <= 0 || fseek(stdin, -1, SEEK_CUR) || getchar() == '\n') return true;
    TRACE_ONCE("flush", "%s", function);
    for (int c = 0; c != '\n' && c != EOF;) c = getchar();
    return true;
}

int real_fflush(FILE *file) WRAPPED(fflush);
int traced_fflush(FILE *file) WRAPPER(fflush);
void real_rewind(FILE *file) WRAPPED(rewind);
void traced_rewind(FILE *file) WRAPPER(rewind);
FILE *real_freopen(const char *path, const char *mode, FILE *file) WRAPPED(freopen);
FILE *traced_freopen(const char *path, const char *mode, FILE *file) WRAPPER(freopen);
double real_pow(double base, double exponent) WRAPPED(pow);
double traced_pow(double base, double exponent) WRAPPER(pow);
_Noreturn void real_exit(int status) WRAPPED(exit);
_Noreturn void traced_exit(int status) WRAPPER(exit);

int traced_fflush(FILE *file) {
    return file == stdin && drop_line("fflush") ? 0 : real_fflush(file);
}

void traced_rewind(FILE *file) {
    if (file != stdin || !drop_line("rewind")) real_rewind(file);
}

FILE *traced_freopen(const char *path, const char *mode, FILE *file) {
    bool is_device = !path || !strncmp(path, "/dev/", strlen("/dev/"));
    if (!is_device && (file == stdin || file == stdout)) TRACE_ONCE("freopen", "freopen\t%s", path);
    return real_freopen(path, mode, file);
}

double traced_pow(double base, double exponent) {
    double power = real_pow(base, exponent);
    if (power < 0x1p53 || power >= 0x1p64 || base < 2 || exponent < 2) return power;
    uint64_t whole_base = (uint64_t)base, whole_exponent = (uint64_t)exponent, exact = 1;
    if ((double)whole_base != base || (double)whole_exponent != exponent) return power;
    for (uint64_t i = 0; i < whole_exponent; i++) exact *= whole_base;
    if (exact != (uint64_t)power) TRACE_ONCE("pow", "%.0f\t%.0f", base, exponent);
    return power;
}

void traced_exit(int status) {
    trace("exit", "%d", status);
    real_exit(status);
}

long long ojpack_to_int(long long value) {
    if (value < INT_MIN || value > INT_MAX) TRACE_ONCE("cut", "%lld\t%d", value, (int)value);
    return value;
}

long double ojpack_to_whole(long double value) {
    long double size = value < 0 ? -value : value;
    /* The gap to the next whole number is a few units in the last place of a double. */
    if (size < 1e12L && (long double)((long long)size + 1) - size < size * 1e-15L)
        TRACE_ONCE("rounded", "%.17Lg\t%lld", value, (long long)value);
    return value;
}

int ojpack_returning(void) {
    trace("return", "%s", "");
    return 0;
}
