#include "problem/problem.h"
#include "tests/harness.h"

static Arena arena;
static Error error;
static Settings settings;

static bool load(const char *text) {
    test_write_file("problem.ini", text);
    return problem_settings(&arena, nullptr, ".", (Strings){}, &settings, &error);
}

TEST(defaults_are_bojs) {
    CHECK(load(""));
    CHECK_TEXT(settings.judge_name, "BOJ");
    CHECK_INT(settings.source_bytes, 512 << 10);
    CHECK_INT(settings.time_us, 2000000);
}

TEST(quotes_keep_a_title_whole) {
    CHECK(load("title = \"A # B\""));
    CHECK_TEXT(settings.title, "A # B");
    CHECK(load("title = 'A'  # checked"));
    CHECK_TEXT(settings.title, "A");
}

TEST(times_as_judges_print_them) {
    static const struct {
        const char *text;
        long long microseconds;
    } rows[] = {{"time = 1 초 (추가 시간 없음)", 1000000},
                {"TIME=0.5초", 500000},
                {"time: 500ms", 500000},
                {"  Time\t=\t2.022 S  # slow", 2022000},
                {"time = 1\u00A0second", 1000000},
                {"\uFEFF\r\n; x\r\ntime = \"3 s\"\r\n", 3000000}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        CHECK(load(rows[i].text));
        CHECK_INT(settings.time_us, rows[i].microseconds);
    }
}

TEST(sizes_titles_and_recipes) {
    CHECK(load(
        "memory = 128MB (하단 참고)\ntitle = C# = \"fun\" #1 ; no\nRecipe.Max = Size 100 Seed=7"));
    CHECK_INT(settings.memory_bytes, 128 << 20);
    CHECK_TEXT(settings.title, "C# = \"fun\" #1");
    CHECK(settings.recipes.count == 1 && settings.recipes.at[0].seed == 7 &&
          settings.recipes.at[0].size == 100);
}

TEST(each_fault_is_named_with_its_line) {
    static const char *const rows[][2] = {
        {"\ntime = 2", "problem.ini:2: `2` has no unit"},
        {"memory = 128", "has no unit"},
        {"time = 0,5 s", "comma"},
        {"time = 2 MB", "unknown unit"},
        {"time = 1 \xC3\xCA", "not UTF-8"},
        {"time = 0 s", "not between"},
        {"time = -1 s", "does not start with a number"},
        {"time = 1 s\nTime = 2 s", "problem.ini:2: `time` is already set on line 1"},
        {"tiem = 1 s", "did you mean `time`"},
        {"memory_limit = 1 MB", "did you mean `memory`"},
        {"flags = -O0", "belongs in a judge's profile"},
        {"[problem]", "expected `key = value`"},
        {"tolerance = 1", "from 1e-18 to 0.1"},
        {"tolerance = nan", "from 1e-18 to 0.1"},
        {"tolerance = -1e-6", "from 1e-18 to 0.1"},
        {"minify = maybe", "true or false"},
        {"recipe.a = seed 1, size 101", "from 1 to 100"},
        {"recipe.a = 1 100", "write a recipe like"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        CHECK(!load(rows[i][0]));
        CHECK_CONTAINS(error.message, rows[i][1]);
    }
}

TEST(utf16_is_named) {
    Ini ini;
    CHECK(!ini_parse(&arena, "problem.ini", STR("\xFF\xFEt\0i\0"), &ini, &error));
    CHECK_CONTAINS(error.message, "UTF-16");
}
