/* Fills the memory that a program has not set. ojpack runs the program with several fills, and if
   the runs differ, the program depends on that memory. protocol.h tells how a fill is chosen. */
#include "unset_memory.h"
#include "checks.h"
#include "report.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *real_malloc(size_t size) WRAPPED(malloc);
void *real_realloc(void *block, size_t size) WRAPPED(realloc);
/* C++'s `new` and `new[]`. They are weak, because a C program has neither. */
__attribute__((weak)) void *real_new(size_t size) WRAPPED(_Znwm);
__attribute__((weak)) void *real_new_array(size_t size) WRAPPED(_Znam);
size_t allocated_size(const void *block) __asm__("__sanitizer_get_allocated_size");

void *filled_malloc(size_t size) WRAPPER(malloc);
void *filled_realloc(void *block, size_t size) WRAPPER(realloc);
void *filled_new(size_t size) WRAPPER(_Znwm);
void *filled_new_array(size_t size) WRAPPER(_Znam);

/* A large array that is declared in a loop must not make the run slow. Once a site has filled this
   much, it fills only the first bytes of its object. */
enum { FULL_FILL_BUDGET = 256 << 20, SHORT_FILL = 256, SITE_SLOTS = 2 * FILL_MAX_SITES };

typedef struct {
    const void *caller; /* the return address that identifies the site */
    size_t bytes_filled;
    Fill fill;
} Site;

FillPlan ojpack_fill_plan(void) {
    char *rest = getenv(FILL_VARIABLE);
    FillPlan plan = {.early = FILL_NEGATIVE, .late = FILL_NEGATIVE};
    if (!rest) return plan;
    plan.early = strtoull(rest, &rest, 16);
    plan.late = strtoull(rest, &rest, 16);
    plan.boundary = strtoul(rest, &rest, 16);
    plan.mode = strtoul(rest, &rest, 16);
    return plan;
}

static Fill choose_fill(unsigned site_number, const char *kind, const char *name) {
    FillPlan plan = ojpack_fill_plan();
    if (site_number < plan.boundary) return plan.early;
    if (plan.mode == FILL_AND_REPORT_SITE) ojpack_report(kind, name, "");
    return plan.late;
}

static Site *find_site(const void *caller, const char *kind, const char *name) {
    static Site sites[SITE_SLOTS];
    static unsigned site_count;
    size_t slot = (uintptr_t)caller % SITE_SLOTS;
    while (sites[slot].caller && sites[slot].caller != caller) slot = (slot + 1) % SITE_SLOTS;
    if (sites[slot].caller) return &sites[slot];
    sites[slot].fill = choose_fill(site_count, kind, name);
    if (site_count < FILL_MAX_SITES) {
        sites[slot].caller = caller;
        site_count++;
    }
    return &sites[slot];
}

#define THIS_SITE(kind, name) find_site(__builtin_return_address(0), kind, name)

static void *fill(Site *site, void *start, size_t size) {
    if (!start) return NULL;
    if (site->bytes_filled > FULL_FILL_BUDGET && size > SHORT_FILL) size = SHORT_FILL;
    if (size > FULL_FILL_BUDGET) size = FULL_FILL_BUDGET;
    site->bytes_filled += size;
    size_t filled = size < sizeof site->fill ? size : sizeof site->fill;
    memcpy(start, &site->fill, filled);
    for (; filled < size; filled *= 2)
        memcpy((char *)start + filled, start, filled < size - filled ? filled : size - filled);
    return start;
}

long long ojpack_unset_number(const char *name) {
    return (long long)THIS_SITE("unset-variable", name)->fill;
}

void *ojpack_unset_object(const volatile void *object, size_t size, const char *name) {
    return size ? fill(THIS_SITE("unset-variable", name), (void *)object, size) : NULL;
}

void *ojpack_unset_result(size_t size, const char *function) {
    static void *result;
    static size_t room;
    if (size > room) result = real_realloc(result, room = size);
    return fill(THIS_SITE("missing-return", function), result, size);
}

void ojpack_void_main(void) { ojpack_report("void-main", "", ""); }

void *filled_malloc(size_t size) {
    return fill(THIS_SITE("unset-block", "malloc"), real_malloc(size), size);
}

void *filled_realloc(void *block, size_t size) {
    size_t kept = block ? allocated_size(block) : 0;
    char *grown = real_realloc(block, size);
    if (grown && size > kept) fill(THIS_SITE("unset-block", "realloc"), grown + kept, size - kept);
    return grown;
}

void *filled_new(size_t size) {
    return fill(THIS_SITE("unset-block", "new"), real_new(size), size);
}

void *filled_new_array(size_t size) {
    return fill(THIS_SITE("unset-block", "new[]"), real_new_array(size), size);
}
