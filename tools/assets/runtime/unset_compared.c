/* In `while (c != '\n')` with `c` unset, only one leftover value changes anything, and no usual
   fill is that value. So the compiler's -fsanitize-coverage=trace-cmp calls these functions before
   each comparison. If a filled value meets another value, ojpack is told to try that one as a
   fill. */
#include "linux.h"
#include "unset_memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static Fill wanted[COMPARED_MAX_FILLS];
static int wanted_count;

static void want(Fill other, int bytes) {
    Fill fill = 0, mask = ~0ULL >> (64 - 8 * bytes);
    for (int shift = 0; shift < 64; shift += 8 * bytes) fill |= (other & mask) << shift;
    for (int i = 0; i < wanted_count; i++)
        if (wanted[i] == fill) return;
    if (fill == FILL_ZERO || wanted_count == COMPARED_MAX_FILLS) return;
    wanted[wanted_count++] = fill;
    if (ojpack_fill_plan().mode != FILL_AND_WATCH) return;
    char line[64];
    long size = snprintf(line, sizeof line, "\n" COMPARED_MARK "%llx\n", fill);
    raw_write(STDERR_FILENO, line, size);
}

__attribute__((destructor)) static void exit_if_compared(void) {
    if (wanted_count && ojpack_fill_plan().mode == FILL_AND_WATCH) _Exit(COMPARED_STATUS);
}

/* `value` has been widened with its sign. It is a fill if it is one at its own width, or at the
   width of a narrower variable that the program has widened. */
__attribute__((noinline)) static void watch(uint64_t other, int64_t value) {
    if ((int64_t)other == value) return;
    if (value == (int8_t)FILL_NEGATIVE) want(other, 1);
    if (value == (int16_t)FILL_NEGATIVE) want(other, 2);
    if (value == (int32_t)FILL_NEGATIVE) want(other, 4);
    if (value == (int64_t)FILL_NEGATIVE) want(other, 8);
}

#define HOOK(name) __asm__("__sanitizer_cov_trace_" name)

/* Every comparison of the program comes here. A fill is negative, and most values are not. */
#define DEFINE_HOOKS(bytes, bits) \
    void on_constant##bytes(int##bits##_t a, int##bits##_t b) HOOK("const_cmp" #bytes); \
    void on_constant##bytes(int##bits##_t a, int##bits##_t b) { \
        if (b < 0) watch(a, b); \
    } \
    void on_variables##bytes(int##bits##_t a, int##bits##_t b) HOOK("cmp" #bytes); \
    void on_variables##bytes(int##bits##_t a, int##bits##_t b) { \
        if ((a | b) < 0) watch(a, b), watch(b, a); \
    }

DEFINE_HOOKS(1, 8)
DEFINE_HOOKS(2, 16)
DEFINE_HOOKS(4, 32)
DEFINE_HOOKS(8, 64)

void on_floats(void) HOOK("cmpf");
void on_floats(void) {}
void on_doubles(void) HOOK("cmpd");
void on_doubles(void) {}

/* `cases` holds their number, the value's width in bits, and then each constant. */
void on_switch(uint64_t value, const uint64_t *cases) HOOK("switch");
void on_switch(uint64_t value, const uint64_t *cases) {
    int unused_bits = 64 - (int)cases[1];
    int64_t widened = (int64_t)(value << unused_bits) >> unused_bits;
    for (uint64_t i = 0; i < cases[0]; i++) watch(cases[2 + i], widened);
}
