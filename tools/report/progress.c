#include "report/progress.h"

#include "report/style.h"
#include "system/clock.h"

#include <pthread.h>
#include <stdio.h>

#define CLEAR_LINE "\r\x1B[K"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Describe *describe_job; /* null between jobs */
static void *job;
static uint64_t shown_from;
static bool is_shown;

static void *draw(void *unused) {
    while (true) {
        clock_sleep_us(100 * MILLISECOND);
        pthread_mutex_lock(&lock);
        if (describe_job && clock_now_us() > shown_from) {
            char line[72];
            describe_job(job, line, sizeof line);
            fprintf(stderr, CLEAR_LINE "%s", line);
            is_shown = true;
        }
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

void progress_start(Describe *describe, void *context) {
    static bool has_thread;
    pthread_t thread;
    if (!style_takes_escapes(stderr)) return;
    if (!has_thread) has_thread = !pthread_create(&thread, nullptr, draw, nullptr);
    pthread_mutex_lock(&lock);
    describe_job = describe;
    job = context;
    shown_from = clock_now_us() + 300 * MILLISECOND;
    pthread_mutex_unlock(&lock);
}

void progress_stop() {
    pthread_mutex_lock(&lock);
    if (is_shown) fputs(CLEAR_LINE, stderr);
    describe_job = nullptr;
    is_shown = false;
    pthread_mutex_unlock(&lock);
}
