#include "../../../problems/include/testing/gen.h"

#include "tests/harness.h"

#include <limits.h>

enum { VERTICES = 9, EDGES = 20, LENGTH = 6, MAX_TAPE = 200 };

/* One of everything. */
typedef struct {
    long long count, wide, negative, edgy, positive;
    int chance, permutation[VERTICES];
    GenEdge tree[VERTICES - 1], dag[EDGES];
    char text[LENGTH + 2];
} Sample;

static void start(int seed, int size) {
    char seed_text[16], size_text[16];
    sprintf(seed_text, "%d", seed);
    sprintf(size_text, "%d", size);
    gen_start(3, (char *[]){"generator", seed_text, size_text, nullptr});
}

static Sample draw(int seed, int size) {
    Sample sample = {};
    start(seed, size);
    sample.count = gen_count(2, 100000);
    sample.wide = gen_int(LLONG_MIN, LLONG_MAX);
    sample.negative = gen_edgy_int(-9, -4);
    sample.edgy = gen_edgy_int(-2, 1000);
    sample.positive = gen_int(5, 8);
    sample.chance = gen_chance(50);
    gen_permutation(sample.permutation, VERTICES);
    gen_tree(sample.tree, VERTICES, VERTICES);
    gen_dag(sample.dag, EDGES, VERTICES, 3);
    gen_string(sample.text, LENGTH, "xyz");
    if (gen_record) fclose(gen_record);
    if (gen_replay) fclose(gen_replay);
    return sample;
}

/* Bit w of the result is set if a path leads from the vertex to w. */
static unsigned reached_from(int vertex, const GenEdge *edges, int count) {
    unsigned reached = 0;
    for (int pass = 0; pass < VERTICES; pass++)
        for (int i = 0; i < count; i++)
            if (edges[i].from == vertex || reached >> edges[i].from & 1)
                reached |= 1u << edges[i].to;
    return reached;
}

static void check_legal(Sample sample) {
    const unsigned all = (2u << VERTICES) - 2;
    CHECK(2 <= sample.count && sample.count <= 100000);
    CHECK(-9 <= sample.negative && sample.negative <= -4);
    CHECK(-2 <= sample.edgy && sample.edgy <= 1000);
    CHECK(5 <= sample.positive && sample.positive <= 8);
    CHECK(strspn(sample.text, "xyz") == LENGTH && !sample.text[LENGTH]);
    unsigned values = 0, roots = 0;
    for (int v = 1; v <= VERTICES; v++) {
        values |= 1u << sample.permutation[v - 1];
        roots += (reached_from(v, sample.tree, VERTICES - 1) ^ 1u << v) == all;
        CHECK(!(reached_from(v, sample.dag, EDGES) & (~all | 1u << v)));
    }
    CHECK(values == all && roots == 1);
}

static int are_equal(Sample a, Sample b) {
    return !memcmp((const char *)&a, (const char *)&b, sizeof a);
}

static void replay(const uint64_t *choices, size_t count) {
    FILE *tape = fopen("tape", "wb");
    CHECK(tape && fwrite(choices, sizeof *choices, count, tape) == count && !fclose(tape));
    setenv("OJPACK_REPLAY", "tape", 1);
}

/* Recipes name their inputs by seed, so these numbers must never change. */
TEST(a_seed_means_the_same_everywhere) {
    Sample sample = draw(1, 50);
    CHECK_INT(sample.count, 413);
    CHECK_INT(sample.wide, 7640772815352374032);
    CHECK_TEXT(sample.text, "xyxxxx");
    CHECK(!are_equal(sample, draw(2, 50)));
}

TEST(every_seed_is_legal_and_replays) {
    for (int seed = 0; seed < 300; seed++) {
        int size = seed % GEN_MAX_SIZE + 1;
        unsetenv("OJPACK_REPLAY");
        setenv("OJPACK_RECORD", "tape", 1);
        Sample recorded = draw(seed, size);
        check_legal(recorded);
        unsetenv("OJPACK_RECORD");
        setenv("OJPACK_REPLAY", "tape", 1);
        CHECK(are_equal(draw(seed + 1, size), recorded));
    }
}

TEST(every_tape_is_legal) {
    for (int round = 0; round < 300; round++) {
        uint64_t choices[MAX_TAPE];
        for (int i = 0; i < MAX_TAPE; i++) choices[i] = test_random() >> (63 - round % 64);
        replay(choices, test_random_between(0, MAX_TAPE));
        check_legal(draw(round, round % GEN_MAX_SIZE + 1));
    }
}

TEST(an_empty_tape_gives_the_simplest_values) {
    replay((uint64_t[]){}, 0);
    Sample sample = draw(1, GEN_MAX_SIZE);
    CHECK(sample.count == 2 && sample.wide == 0 && sample.negative == -4 && sample.edgy == 0);
    CHECK(sample.positive == 5 && !sample.chance);
    for (int i = 0; i < VERTICES; i++) CHECK_INT(sample.permutation[i], i + 1);
    CHECK_TEXT(sample.text, "xxxxxx");
}

TEST(a_replay_records_its_clamped_choices) {
    replay((uint64_t[]){99, 1}, 2);
    setenv("OJPACK_RECORD", "record", 1);
    start(1, 1);
    CHECK_INT(gen_int(10, 13), 13);
    CHECK_INT(gen_int(10, 13), 11);
    CHECK_INT(gen_int(10, 13), 10);
    fflush(nullptr);
    uint64_t choices[4];
    FILE *record = fopen("record", "rb");
    CHECK(record && fread(choices, sizeof *choices, 4, record) == 3 && !fclose(record));
    CHECK(choices[0] == 3 && choices[1] == 1 && choices[2] == 0);
}

TEST(counts_go_from_tiny_to_the_limit) {
    for (int seed = 0; seed < 100; seed++) {
        CHECK(draw(seed, 1).count <= 4);
        CHECK(draw(seed, 5).count <= 10);
        CHECK_INT(draw(seed, GEN_MAX_SIZE).count, 100000);
    }
}

TEST(ints_are_uniform_across_zero) {
    int seen[8] = {};
    start(1, 1);
    for (int i = 0; i < 8000; i++) seen[gen_int(-2, 5) + 2]++;
    for (int i = 0; i < 8; i++) CHECK(850 < seen[i] && seen[i] < 1150);
}

TEST(edgy_ints_often_hit_the_ends_and_zero) {
    int lows = 0, highs = 0, zeros = 0;
    start(1, 1);
    for (int i = 0; i < 1000; i++) {
        long long value = gen_edgy_int(INT_MIN, INT_MAX);
        lows += value == INT_MIN;
        highs += value == INT_MAX;
        zeros += value == 0;
    }
    CHECK(lows > 100 && highs > 100 && zeros > 20);
}
