#include "system/pool.h"

#include "tests/harness.h"

#include <stdatomic.h>

enum { OUTER = 20, INNER = 50, WORKERS = 4 };

static atomic_int runs[OUTER][INNER];

static void inner(void *row, size_t index) {
    CHECK(pool_current_worker() < WORKERS);
    ((atomic_int *)row)[index]++;
}

static void outer(void *, size_t index) {
    pool_for(INNER, inner, runs[index]);
    for (int i = 0; i < INNER; i++) CHECK_INT(runs[index][i], 1);
}

TEST(nested_batches_run_each_task_once_before_they_return) {
    pool_set_workers(WORKERS);
    pool_for(OUTER, outer, nullptr);
    for (int i = 0; i < OUTER; i++) CHECK_INT(runs[i][INNER - 1], 1);
}
