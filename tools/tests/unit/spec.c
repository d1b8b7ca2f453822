#include "spec/spec.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "tests/harness.h"

static Arena arena;
static Error error;

/* Between them, these use every item, line and rule. */
static const char *const SPECS[] = {
    "V=1..20 E=1..60; K=1..V; repeat E: u=1..V v=1..V 1..10 where u != v",
    "T=1..5; tests T: N=2..9 K=1..30; (0..1e5){N}; repeat K: x=1..N y=1..N where dag(x, y); 1..N",
    "N=1..41; repeat N: x=-20..20 where distinct(x)",
    "N=1..50; repeat N: \"push\" 1..1e5 | \"pop\" | \"top\"",
    "N=2..9 M=2..9; repeat N: G=(0..2){M} where count(G, 2) == 1",
    "N=1..60; repeat N-1: u=1..N v=1..N where tree(u, v)",
    "N=1..60; repeat N-1: u=1..N v=1..N where tree(u, v), distinct(v), u < v",
    "N=1..90 M=0..40; repeat M: u=0..N-1 v=0..N-1 where connected(u, v), simple(u, v)",
    "N=1..8 M=0..99; repeat M: u=1..N v=1..N where connected(u, v), distinct(u, v), u != v",
    "N=1..8 M=1..99; repeat M: u=1..N v=1..N where strong(u, v), distinct(u, v), u != v",
    "N=2..8 M=1..99; repeat M: u=1..N v=1..N where dag(u, v), simple(u, v), connected(u, v)",
    "N=2..9 M=1..99; repeat M: a=1..N b=1..N where a < b, distinct(a, b)",
    "N=1..30; A=(-40..40){N} where sorted(A), distinct(A)",
    "N=1..99; A=(1..5){N} where sorted(A)",
    "N=1..30 S=1..200; A=(1..9){N} where sum(A) == S",
    "T=1..40; tests T where sum(N*M) <= 60, sum(A) <= 99: N=1..60 M=1..60; A=(1..9){N}",
    "N=1..99 where N % 7 == 3; a=1..N b=1..N c=1..N where a + b < c",
    "n=1..9; repeat n as i: (0..9){i-1} 0 (0..9){n-i}",
    "repeat 1..20 until \"0 0\": 0..1 0..1",
    "repeat 0..20: -1.50..2.5 [a-c]{1,3}",
    "N=1..20; repeat N: w=[A-C][a-c]{0,3}[a-c] where distinct(w); repeat 5: 1..N | pick(w)",
    "n=0..5; \"[\"(1..100){n by \",\"}\"]\"; (1..9){n}; [a-z .]{1,9}\".\"",
    "s=[ab]{1,30}; t=[ab]{1,30} where len(t) <= len(s), s != t",
    "N=3..9 M=3..9; repeat N: G=[.#SE]{M} where border(G) == \"#\", count(G, \"S\") == 1",
    "N=2..9 M=2..9; repeat N: G=[01]{M} where passable(G, \"1\"), G[1][M] == \"0\"",
    "N=1..9; repeat N: G=(0|1|9){N} where symmetric(G), diagonal(G) == 0",
    "N=2..9 M=1..13; repeat N: G=(0..2){N} where count(G, 1) >= 1, count(G, 2) >= M",
    "-2^63..2^63-1 op=(1|2) (-2^63..2^63-1){op}",
};

static const Spec *parsed(const char *text) {
    const Spec *spec;
    if (!spec_parse(&arena, "spec", str_from(text), true, &spec, &error))
        test_fail(__FILE__, __LINE__, "%s", error.message);
    return spec;
}

static const char *generated(const char *text, Shape shape, uint32_t size) {
    Str input;
    if (!spec_generate(&arena, parsed(text), &(SpecRequest){1, size, .shape = shape}, &input,
                       &error))
        return error.message;
    return input.data;
}

static const char *parse_error(const char *text) {
    const Spec *spec;
    return spec_parse(&arena, "spec", str_from(text), true, &spec, &error) ? "" : error.message;
}

/* "" if the input fits. */
static const char *mismatch(const char *text, const char *input) {
    return spec_validate(parsed(text), "in", str_from(input), &error) ? "" : error.message;
}

static void require_fit(const char *text, const Spec *spec, bool is_made, Str input) {
    if (!is_made || !spec_validate(spec, "in", input, &error))
        test_fail(__FILE__, __LINE__, "%s\n%s\n%s", text, error.message, input.data);
}

TEST(every_input_fits_its_spec_and_is_replayed_by_its_choices) {
    for (size_t i = 0; i < COUNT_OF(SPECS); i++) {
        const Spec *spec = parsed(SPECS[i]);
        for (uint32_t round = 0; round < 3 * SHAPE_COUNT; round++) {
            Choices choices;
            Str input, again;
            SpecRequest request = {round, round < SHAPE_COUNT ? 100 : test_random_between(1, 100),
                                   round < 2 * SHAPE_COUNT ? round % SHAPE_COUNT : SHAPE_RANDOM,
                                   .recorded = &choices};
            bool is_made = spec_generate(&arena, spec, &request, &input, &error);
            require_fit(SPECS[i], spec, is_made, input);
            request.recorded = nullptr;
            CHECK(spec_generate(&arena, spec, &request, &again, &error));
            CHECK_TEXT(again.data, input.data);
            request = (SpecRequest){.size = 1, .replayed = &choices};
            CHECK(spec_generate(&arena, spec, &request, &again, &error));
            CHECK_TEXT(again.data, input.data);
        }
    }
}

TEST(any_choices_give_a_legal_input_or_none) {
    size_t made = 0, tried = 0;
    for (size_t i = 0; i < COUNT_OF(SPECS); i++)
        for (int round = 0; round < 20; round++, tried++) {
            uint64_t values[40];
            for (size_t k = 0; k < COUNT_OF(values); k++) values[k] = test_random_between(0, round);
            Choices choices = {values, COUNT_OF(values)};
            const Spec *spec = parsed(SPECS[i]);
            Str input;
            if (!spec_generate(&arena, spec, &(SpecRequest){.size = 1, .replayed = &choices},
                               &input, &error))
                continue;
            require_fit(SPECS[i], spec, true, input);
            made++;
        }
    CHECK(made > tried * 9 / 10);
}

/* Recipes in people's problem.ini rely on this. */
TEST(a_seed_and_a_size_give_the_same_input_everywhere) {
    Hash all = {};
    for (size_t i = 0; i < COUNT_OF(SPECS); i++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            all = hash_with(all, str_from(generated(SPECS[i], shape, 60)));
    CHECK_TEXT(hash_hex(&arena, all), "89bab6e1479b5467dd0b3976179fed43");
}

TEST(shapes_are_what_their_names_say) {
    const char *list = "N=2..5; (1..9){N}",
               *tree = "N=1..4; repeat N-1: u=1..N v=1..N where tree(u, v)";
    const char *words = "[a-z]{1,8}; [a-z]{1,8}", *grid = "N=1..2; repeat N: [.#]{N}";
    CHECK_TEXT(generated(list, SHAPE_SMALLEST, 100), "2\n1 1\n");
    CHECK_TEXT(generated(list, SHAPE_ALL_HIGHEST, 100), "5\n9 9 9 9 9\n");
    CHECK_TEXT(generated(list, SHAPE_ALL_LOWEST, 60), "3\n1 1 1\n");
    CHECK_TEXT(generated(list, SHAPE_ALL_EQUAL, 100), "5\n5 5 5 5 5\n");
    CHECK_TEXT(generated(list, SHAPE_ASCENDING, 100), "5\n1 3 5 7 9\n");
    CHECK_TEXT(generated(list, SHAPE_DESCENDING, 100), "5\n9 7 5 3 1\n");
    CHECK_TEXT(generated(tree, SHAPE_SMALLEST, 100), "1\n");
    CHECK_TEXT(generated(tree, SHAPE_PATH, 100), "4\n1 2\n2 3\n3 4\n");
    CHECK_TEXT(generated(tree, SHAPE_STAR, 100), "4\n1 2\n1 3\n1 4\n");
    CHECK_TEXT(generated("N=1..4; repeat 3: 1..N 1..N", SHAPE_PATH, 100), "4\n1 2\n2 3\n3 4\n");
    CHECK_TEXT(generated(words, SHAPE_ONE_LETTER, 100), "aaaaaaab\naaab\n");
    CHECK_TEXT(generated(words, SHAPE_ONE_LETTER_FIRST, 100), "aaab\naaaaaaab\n");
    CHECK_TEXT(generated(grid, SHAPE_FULL_GRID, 100), "2\n##\n##\n");
    CHECK_TEXT(generated(grid, SHAPE_EMPTY_GRID, 100), "2\n..\n..\n");
    CHECK_CONTAINS(
        generated("N=1..99 M=1..45; repeat M: u=1..N v=1..N where simple(u, v)", SHAPE_DENSE, 100),
        "10 45\n");
}

TEST(the_largest_input_is_one_test_and_many_tests_are_small) {
    const char *spec = "T=1..50; tests T where sum(N) <= 1e6: N=1..1e6; [a]{N}";
    CHECK(str_starts_with(str_from(generated(spec, SHAPE_LARGEST, 100)), "1\n1000000\n"));
    Str many = str_from(generated(spec, SHAPE_MANY_TESTS, 100));
    CHECK(str_starts_with(many, "50\n") && many.size < 1000);
    CHECK(strlen(generated("T=1..1e9; tests T: [a]{5000}", SHAPE_MANY_TESTS, 100)) < 2 << 20);
}

static const char *allowed_shapes(const char *text) {
    Buffer names = {.arena = &arena};
    for (Shape shape = SHAPE_MANY_TESTS; shape < SHAPE_COUNT; shape++)
        if (spec_allows_shape(parsed(text), shape)) buffer_format(&names, " %s", shape_name(shape));
    return buffer_str(&names).data;
}

TEST(only_shapes_that_change_the_input_are_allowed) {
    CHECK_TEXT(allowed_shapes("N=1..9; repeat N-1: u=1..N v=1..N where tree(u, v)"),
               " largest path star");
    CHECK_TEXT(allowed_shapes("N=1..9; A=(1..N){N} where distinct(A)"),
               " largest ascending descending");
    CHECK_TEXT(allowed_shapes("1..9"), " largest all-highest");
    CHECK_TEXT(allowed_shapes("\"Hello\""), "");
}

TEST(earlier_values_leave_room_for_later_rules) {
    CHECK_CONTAINS(generated("N=1..1e5 M=1..99; repeat M: u=1..N v=1..N where connected(u, v)",
                             SHAPE_LARGEST, 100),
                   "100 99\n");
    CHECK_TEXT(generated("N=1..9; a=1..N b=1..N where a != b", SHAPE_SMALLEST, 1), "2\n1 2\n");
    CHECK_TEXT(generated("N=1..9 M=0..9; repeat M: a=1..N b=1..N where a != b", SHAPE_SMALLEST, 1),
               "1 0\n");
    CHECK_TEXT(generated("N=1..1e9 where N % 1000 == 7", SHAPE_ALL_HIGHEST, 100), "999999007\n");
}

TEST(bounds_are_worked_out_as_in_mathematics) {
    CHECK_TEXT(generated("2^3^2 -2^2 1+2*3 7/2 -7%3 min(4,2,3) (1 + 2)*2 2.5e3 2^63-1 0.50", 0, 1),
               "512 -4 7 3 -1 2 6 2500 9223372036854775807 0.50\n");
}

TEST(a_rule_that_cannot_hold_is_reported) {
    CHECK_CONTAINS(parse_error("repeat 9: x=1..5 where distinct(x)"),
                   "spec:1:24: this cannot hold");
    CHECK_CONTAINS(generated("a=1..1e9 b=1..1e9 where a < b, b < a", SHAPE_RANDOM, 1),
                   "cannot hold");
    CHECK_CONTAINS(generated("repeat 9: w=[ab]{1,2} where distinct(w)", SHAPE_RANDOM, 1),
                   "spec:1:29: this cannot hold");
    CHECK_CONTAINS(generated("N=1..1e18; (1){N}", SHAPE_LARGEST, 100), "too large");
}

TEST(errors_in_a_spec_give_line_and_column) {
    static const char *const ERRORS[][2] = {
        {"# nothing", "1:1: the spec is empty"},
        {"N=1..9\n1..M", "2:4: nothing before this is named M"},
        {"9..1", "1:1: this range is empty"},
        {"1..1e19", "1:4: numbers must fit in 64 bits"},
        {"N=1..9\n1..N - 1", "2:7: a bound may have blanks only inside parentheses"},
        {"N=1..9\n1..2N", "2:5: expected a blank here; to multiply, write *"},
        {"1..9{3}", "1:5: put what repeats in parentheses"},
        {"[a-z", "1:1: this '[' is never closed"},
        {"\"a", "1:1: this quote is never closed"},
        {"(1..9", "1:1: this '(' is never closed"},
        {"repeat 3 1..9", "1:10: expected ':'"},
        {"repeat 3:\n1..9", "1:10: expected what to repeat"},
        {"1\n  2", "2:3: this line is not indented like"},
        {"repeat 3: x=1..9\n1..x", "2:4: this name has no single value here"},
        {"repeat 1..3: 1\n2", "2:1: nothing can follow"},
        {"x=1..9 where distinct(x)", "1:14: x is not an item of a list"},
        {"repeat 3: u=1..4 v=2..4 where tree(u, v)", "1:31: u and v need the same range"},
        {"repeat 3: G=[01]{3} where G[1][1] == 0", "1:38: expected a text in quotes"},
        {"a=1..9 where 1 < a < 5", "1:20: expected ',' between rules"},
        {"(((((((((((((1)))))))))))))", "nested more than 12 deep"},
    };
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        CHECK_CONTAINS(parse_error(ERRORS[i][0]), ERRORS[i][1]);
    CHECK_TEXT(parse_error("\"\x1b\" ?"),
               "spec:1:5: expected a number or a name\n    \"?\" ?\n        ^");
}

TEST(each_kind_of_illegal_input_is_refused_at_its_place) {
    const char *tree = "N=1..9; repeat N-1: u=1..N v=1..N where tree(u, v)";
    const char *const CASES[][3] = {
        {"N=1..9; (1..5){N}", "2\n1 6\n", "in:2:3: expected a number from 1 to 5"},
        {"N=1..9; (1..5){N}", "2\n1\n2\n", "in:2:2: expected a number"},
        {"N=1..9; (1..5){N}", "1\n1 2\n", "in:2:3: expected the end of the line"},
        {"N=1..9; (1..5){N}", "1\n1\n\n7", "in:4:1: expected the end of the input"},
        {"N=1..9; repeat N: 1..5", "2\n1\n", "but the input ends"},
        {"0..9", "07", "in:1:1:"},
        {"0..9 -9..0", "7-1", "in:1:2:"},
        {"0.00..9.99", "1.234", "in:1:5:"},
        {"[a-c]{2,3}", "ad", "a word of 2 to 3"},
        {"\"push\" 1..9 | \"pop\"", "push 0", "in:1:6: expected a number"},
        {"\"push\" 1..9 | \"pop\"", "top", "in:1:1: expected one of the alternatives"},
        {"w=[a-z]{2}; pick(w)", "ab\nba", "in:2:1: expected a value that w has had"},
        {"repeat 1..2 until \"0\": 1..9", "1\n2\n3\n0", "in:3:1: expected the line that ends"},
        {"a=1..9 b=1..9 where a < b", "3 3", "in:1:3: the values up to here break a rule"},
        {"A=(0..9){3} where distinct(A)", "0 1 0", "in:1:5: this repeats"},
        {"A=(1..9){3} where sorted(A)", "1 3 2", "in:1:5: this is lower"},
        {"A=(1..9){3} where sum(A) <= 9", "1 3 6", "spec:1:19:"},
        {tree, "4\n1 2\n2 1\n3 4\n", "not a tree"},
        {"M=1..3; repeat M: u=1..3 v=1..3 where tree(u, v)", "3\n1 2\n2 3\n3 1", "not a tree"},
        {"repeat 2: u=1..3 v=1..3 where connected(u, v)", "1 2\n2 2", "do not connect"},
        {"repeat 2: u=1..2 v=1..2 where strong(u, v)", "1 2\n1 2", "cannot reach"},
        {"repeat 3: u=1..3 v=1..3 where dag(u, v)", "1 2\n2 3\n3 1", "form a cycle"},
        {"repeat 2: u=1..3 v=1..3 where simple(u, v)", "1 2\n2 1", "in:2:1: this edge"},
        {"repeat 2: G=[.S]{2} where count(G, \"S\") == 1", "S.\n.S", "spec:1:27:"},
        {"repeat 3: G=[.#]{3} where border(G) == \"#\"", "###\n#..\n###", "spec:1:27:"},
        {"repeat 2: G=(0..1){2} where G[2][1] == 0", "0 0\n1 0", "spec:1:29:"},
        {"repeat 2: G=(0..1){2} where diagonal(G) == 0", "0 0\n0 1", "spec:1:29:"},
        {"repeat 2: G=(0..1){2} where symmetric(G)", "0 1\n0 0", "spec:1:29:"},
        {"repeat 2: G=(0..1){2} where passable(G, 1)", "1 0\n0 1", "spec:1:29:"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        CHECK_CONTAINS(mismatch(CASES[i][0], CASES[i][1]), CASES[i][2]);
}

TEST(inputs_and_specs_may_be_saved_in_any_usual_way) {
    const char *spec = "N=0..9; (1..5){N}; [a-z]{2}";
    CHECK_TEXT(mismatch(spec, "\xEF\xBB\xBF 2 \r\n\r\n1\t 5 \r\nab"), "");
    CHECK_TEXT(mismatch(spec, "0\n\nab\n\n"), "");
    CHECK_TEXT(mismatch(spec, "0\nab\n"), "");
    CHECK_TEXT(generated("\xEF\xBB\xBF  N = 1 .. 2 # 가\r\n\r\n  REPEAT N :\r\n\t[#] \"#;\"\r\n",
                         SHAPE_LARGEST, 100),
               "2\n# #;\n# #;\n");
}
