#include "../../../problems/include/deque.h"

#include "tests/harness.h"

TEST(matches_the_middle_of_a_long_array) {
    enum { ROUNDS = 50, STEPS = 600 };
    DEQUE_OF(int) deque = {};
    for (int round = 0; round < ROUNDS; round++) {
        int model[2 * STEPS], front = STEPS, end = STEPS;
        for (int step = 0; step < STEPS; step++) {
            int action = test_random_between(0, front == end ? 2 : 4);
            if (action == round % 2)
                DEQUE_PUSH_FRONT(deque, model[--front] = step);
            else if (action <= 2)
                DEQUE_PUSH_BACK(deque, model[end++] = step);
            else if (action == 3)
                CHECK_INT(DEQUE_POP_FRONT(deque), model[front++]);
            else
                CHECK_INT(DEQUE_POP_BACK(deque), model[--end]);
            CHECK_INT(deque.count, end - front);
            for (int i = front; i < end; i++) CHECK_INT(DEQUE_AT(deque, i - front), model[i]);
        }
        DEQUE_CLEAR(deque);
        if (round % 3 == 1) DEQUE_FREE(deque);
    }
}

TEST(rotates_and_assigns_in_place) {
    DEQUE_OF(int) deque = {};
    for (int i = 0; i < 8; i++) DEQUE_PUSH_BACK(deque, i);
    DEQUE_PUSH_BACK(deque, DEQUE_POP_FRONT(deque));
    DEQUE_AT(deque, 7) += 100;
    CHECK_INT(DEQUE_POP_FRONT(deque), 1);
    CHECK_INT(DEQUE_POP_BACK(deque), 100);
    DEQUE_FREE(deque);
}
