/* Gets every report to ojpack, even if the solution has closed or reopened its standard error. */
#include "report.h"

#include "linux.h"
#include "protocol.h"

#include <stdio.h>
#include <stdlib.h>

void print_stack_trace(void) __asm__("__sanitizer_print_stack_trace");
/* ASan and UBSan call these two just before they print a report. */
void before_asan_report(void) __asm__("__asan_on_error");
void before_ubsan_report(void) __asm__("__ubsan_on_report");

static long first_stderr = -1;

__attribute__((constructor(101))) static void keep_stderr(void) {
    first_stderr = raw_dup_from(STDERR_FILENO, 200);
}

/* Also ends the solution's last line, so that the report starts a line of its own. */
static void restore_stderr(void) {
    raw_dup2(first_stderr, STDERR_FILENO);
    raw_write(STDERR_FILENO, "\n", 1);
}

void before_asan_report(void) { restore_stderr(); }
void before_ubsan_report(void) { restore_stderr(); }

void ojpack_report(const char *kind, const char *first, const char *second) {
    char line[512];
    long size = snprintf(line, sizeof line, "==ojpack== %s %.200s\t%.200s\n", kind, first, second);
    restore_stderr();
    raw_write(STDERR_FILENO, line, size);
    print_stack_trace();
    _Exit(FINDING_STATUS);
}
