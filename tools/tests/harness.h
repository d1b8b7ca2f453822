/* The unit-test harness. Each TEST runs in a process of its own, in an empty folder, and ends at
   its first failed CHECK. harness.c supplies main. */
#pragma once

#include <stdint.h>

#define TEST(name) \
    static void test_##name(); \
    [[gnu::constructor]] static void register_##name() { test_register(#name, test_##name); } \
    static void test_##name()

#define CHECK(condition) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, "%s", #condition))
#define CHECK_INT(actual, expected) test_check_int(__FILE__, __LINE__, #actual, actual, expected)
#define CHECK_TEXT(actual, expected) test_check_text(__FILE__, __LINE__, actual, expected, 1)
#define CHECK_CONTAINS(actual, part) test_check_text(__FILE__, __LINE__, actual, part, 0)

/* Seeded: every test sees the same numbers on every run. Both ends are included. */
uint64_t test_random();
long long test_random_between(long long low, long long high);

void test_write_file(const char *path, const char *text);

void test_register(const char *name, void (*body)());
[[noreturn, gnu::format(printf, 3, 4)]]
void test_fail(const char *file, int line, const char *format, ...);
void test_check_int(const char *file, int line, const char *what, long long actual,
                    long long expected);
void test_check_text(const char *file, int line, const char *actual, const char *expected,
                     int whole);
