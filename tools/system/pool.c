#include "system/pool.h"

#include <pthread.h>

/* One call of pool_for. */
typedef struct Batch {
    Task *task;
    void *context;
    size_t count, started, ended;
    int depth; /* how many calls of pool_for lie around it */
    struct Batch *next;
} Batch;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static Batch *batches; /* oldest first */
static size_t wanted_workers = 1, workers = 1;
static thread_local size_t current_worker;
static thread_local int depth;

void pool_set_workers(size_t count) { wanted_workers = count; }
size_t pool_workers() { return wanted_workers; }
size_t pool_current_worker() { return current_worker; }

static void run_next(Batch *batch) {
    size_t index = batch->started++;
    int outer_depth = depth;
    depth = batch->depth + 1;
    pthread_mutex_unlock(&lock);
    batch->task(batch->context, index);
    pthread_mutex_lock(&lock);
    depth = outer_depth;
    if (++batch->ended == batch->count) pthread_cond_broadcast(&changed);
}

/* Runs one task, or waits for a change. A worker that waits for its own batch takes only tasks that
 * are nested deeper. Those are short, so it is soon free again. */
static void help_or_wait(int least_depth) {
    Batch *batch = batches;
    while (batch && (batch->started == batch->count || batch->depth < least_depth))
        batch = batch->next;
    if (batch)
        run_next(batch);
    else
        pthread_cond_wait(&changed, &lock);
}

static void *work(void *unused) {
    static size_t started;
    pthread_mutex_lock(&lock);
    current_worker = ++started;
    while (true) help_or_wait(0);
    return unused;
}

/* If the system has no more threads to give, those we have do the work. */
static void start_workers(size_t count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    for (pthread_t thread; count && workers < wanted_workers; count--, workers++)
        if (pthread_create(&thread, &attributes, work, nullptr)) break;
    pthread_attr_destroy(&attributes);
}

static Batch **link_to(const Batch *batch) {
    Batch **link = &batches;
    while (*link != batch) link = &(*link)->next;
    return link;
}

void pool_for(size_t count, Task *task, void *context) {
    Batch batch = {task, context, count, .depth = depth};
    pthread_mutex_lock(&lock);
    *link_to(nullptr) = &batch;
    if (count > 1) {
        start_workers(count - 1);
        pthread_cond_broadcast(&changed);
    }
    while (batch.started < count) run_next(&batch);
    while (batch.ended < count) help_or_wait(batch.depth + 1);
    *link_to(&batch) = batch.next;
    /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): `batch` has just been unlinked */
    pthread_mutex_unlock(&lock);
}
