/* Microseconds on a clock that never goes back. */
#pragma once

#include <stdint.h>
#include <time.h>

constexpr uint64_t MILLISECOND = 1000;
constexpr uint64_t SECOND = 1'000'000;

static inline uint64_t clock_now_us() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline struct timespec clock_span(uint64_t us) {
    return (struct timespec){.tv_sec = us / SECOND, .tv_nsec = us % SECOND * 1000};
}

static inline void clock_sleep_us(uint64_t us) {
    struct timespec span = clock_span(us);
    nanosleep(&span, nullptr);
}
