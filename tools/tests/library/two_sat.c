#include "../../../problems/include/two_sat.h"

#include "tests/harness.h"

enum { MAX_VARIABLES = 7 };

typedef struct {
    int a, a_value, b, b_value;
} Clause;

static int all_hold(const Clause *clauses, int count, int values) {
    for (const Clause *c = clauses; c < clauses + count; c++)
        if ((values >> c->a & 1) != c->a_value && (values >> c->b & 1) != c->b_value) return 0;
    return 1;
}

TEST(matches_trying_every_assignment) {
    enum { ROUNDS = 1000 };
    int solved = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int variables = test_random_between(1, MAX_VARIABLES), count = round % (4 * variables);
        Clause clauses[4 * MAX_VARIABLES];
        TwoSat formula = two_sat_new(variables);
        for (int i = 0; i < count; i++) {
            int a = test_random() % (2 * variables), b = test_random() % (2 * variables);
            clauses[i] = (Clause){a / 2, a % 2, b / 2, b % 2};
            two_sat_add_clause(&formula, a / 2, a % 2, b / 2, b % 2);
        }
        int can_hold = 0, values[MAX_VARIABLES] = {}, found = 0;
        for (int bits = 0; bits < 1 << variables; bits++)
            can_hold |= all_hold(clauses, count, bits);
        CHECK_INT(two_sat_solve(&formula, values), can_hold);
        for (int v = 0; v < variables; v++) found |= values[v] << v;
        CHECK_INT(all_hold(clauses, count, found), can_hold);
        solved += can_hold;
        two_sat_free(&formula);
    }
    CHECK(solved > ROUNDS / 10 && solved < ROUNDS * 9 / 10);
}
