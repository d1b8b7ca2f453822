#include "../../../problems/include/heap.h"

#include "tests/harness.h"

typedef struct {
    int due, id;
} Job;

static int is_sooner(Job a, Job b) { return a.due < b.due; }

TEST(pops_the_soonest_job_exactly_once) {
    enum { STEPS = 4000 };
    static int due_of[STEPS]; /* 0 once it is gone */
    HEAP_OF(Job) jobs = {};
    for (int step = 0; step < STEPS || jobs.count; step++) {
        int push_percent = step < STEPS / 2 ? 45 : 70;
        if (step < STEPS && (!jobs.count || test_random_between(0, 99) < push_percent)) {
            due_of[step] = test_random_between(1, 50);
            HEAP_PUSH(jobs, is_sooner, (Job){due_of[step], step});
            continue;
        }
        int top = HEAP_TOP(jobs).id;
        Job job = HEAP_POP(jobs, is_sooner);
        CHECK_INT(job.id, top);
        CHECK_INT(job.due, due_of[job.id]);
        due_of[job.id] = 0;
        for (int id = 0; id < STEPS; id++) CHECK(!due_of[id] || due_of[id] >= job.due);
    }
    for (int id = 0; id < STEPS; id++) CHECK_INT(due_of[id], 0);
    HEAP_FREE(jobs);
}

TEST(pushes_what_it_pops_in_either_order) {
    HEAP_OF(int) heap = {};
    for (int i = 1; i <= 4; i++) HEAP_PUSH(heap, ORDER_GREATER, i);
    HEAP_PUSH(heap, ORDER_GREATER, -HEAP_POP(heap, ORDER_GREATER));
    const int expected[] = {3, 2, 1, -4};
    for (int i = 0; i < 4; i++) CHECK_INT(HEAP_POP(heap, ORDER_GREATER), expected[i]);
    HEAP_PUSH(heap, ORDER_GREATER, 9);
    HEAP_CLEAR(heap);
    CHECK_INT(heap.count, 0);
    HEAP_FREE(heap);
}
