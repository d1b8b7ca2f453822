#include "tests/harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_TESTS = 256 };

static struct {
    const char *name;
    void (*body)();
} tests[MAX_TESTS];
static int test_count;

void test_register(const char *name, void (*body)()) {
    CHECK(test_count < MAX_TESTS);
    tests[test_count].name = name;
    tests[test_count++].body = body;
}

void test_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "  %s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(1);
}

void test_check_int(const char *file, int line, const char *what, long long actual,
                    long long expected) {
    if (actual != expected) test_fail(file, line, "%s is %lld, not %lld", what, actual, expected);
}

void test_check_text(const char *file, int line, const char *actual, const char *expected,
                     int whole) {
    if (actual && (whole ? !strcmp(actual, expected) : strstr(actual, expected) != nullptr)) return;
    test_fail(file, line, "expected \"%s\" in \"%s\"", expected, actual ? actual : "(null)");
}

uint64_t test_random() {
    static uint64_t state = 0x9E3779B97F4A7C15;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

long long test_random_between(long long low, long long high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t value = (uint64_t)low + (span ? test_random() % span : test_random());
    return (long long)value;
}

void test_write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && !fclose(file));
}

static int passes(const char *name, void (*body)()) {
    fflush(stdout);
    pid_t child = fork();
    if (!child) {
        CHECK(!mkdir(name, 0777) && !chdir(name));
        body();
        _Exit(0);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* Run it in an empty folder, as run.sh does. An argument picks one test by name. */
int main(int argc, char **argv) {
    for (int i = 0; i < test_count; i++)
        if (argc < 2 || !strcmp(argv[1], tests[i].name))
            printf("%s %s\n", passes(tests[i].name, tests[i].body) ? "ok" : "FAIL", tests[i].name);
    return 0;
}
