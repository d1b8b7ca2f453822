#include "../../../problems/include/io.h"

#include "tests/harness.h"

#include <limits.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COUNT = 60000 };

static long long numbers[COUNT];

static void read_from(const char *text) {
    test_write_file("input", text);
    CHECK(freopen("input", "r", stdin));
}

/* Prints the numbers with every kind of white space between them, and none after the last. */
static void print_untidily(FILE *file) {
    CHECK(file);
    static const char *const gaps[] = {" ", " ", " ", " ", "\n", "\r\n", "\t", "  \r\n\r\n "};
    for (int i = 0; i < COUNT; i++) {
        if (test_random() % 500 == 0) fprintf(file, "%200s", "");
        fprintf(file, "%s%lld", gaps[test_random() % 8], numbers[i]);
    }
    CHECK(!fclose(file));
}

static void read_numbers_from_a_file() {
    print_untidily(fopen("input", "w"));
    CHECK(freopen("input", "r", stdin));
}

/* The writer is unbuffered, so reads end at odd places. */
static void read_numbers_from_a_pipe() {
    int ends[2];
    CHECK(!pipe(ends));
    if (!fork()) {
        close(ends[0]);
        FILE *file = fdopen(ends[1], "w");
        CHECK(file && !setvbuf(file, nullptr, _IONBF, 0));
        print_untidily(file);
        _Exit(0);
    }
    CHECK(dup2(ends[0], 0) == 0 && !close(ends[1]));
}

static void draw_ints() {
    for (int i = 0; i < COUNT; i++) numbers[i] = (long long)test_random() >> i % 64;
    numbers[0] = LLONG_MIN;
    numbers[1] = LLONG_MAX;
}

/* One stretch of numbers for each bound at which a reader changes its method. */
static void draw_naturals() {
    const int bounds[] = {9, 999, 9999, 9999999, 10000000, INT_MAX};
    for (int i = 0; i < COUNT; i++) {
        int bound = bounds[i * 6 / COUNT];
        numbers[i] =
            i % 50 ? test_random_between(0, bound >> test_random() % 32 / (i % 8 + 1)) : bound;
    }
}

static void check_ints() {
    for (int i = 0; i < COUNT; i++) CHECK_INT(io_read_int(), numbers[i]);
    CHECK(io_at_end());
}

static void check_naturals() {
    enum { MAX_BATCH = 700, UNTOUCHED = -1 };
    for (int done = 0; done < COUNT;) {
        int values[MAX_BATCH + 1], count = test_random_between(0, MAX_BATCH);
        int small = 0;
        while (small < count && done + small < COUNT && numbers[done + small] < 10000) small++;
        values[small] = UNTOUCHED;
        io_read_below_10000(values, small);
        for (int i = 0; i < small; i++) CHECK_INT(values[i], numbers[done++]);
        CHECK_INT(values[small], UNTOUCHED);
        if (count % 2) io_at_end();
        for (; count > 0 && done < COUNT; count -= 3) CHECK_INT(io_read_natural(), numbers[done++]);
    }
    CHECK(io_at_end());
}

TEST(reads_ints_from_a_file) {
    draw_ints();
    read_numbers_from_a_file();
    check_ints();
}

TEST(reads_ints_from_a_pipe) {
    draw_ints();
    read_numbers_from_a_pipe();
    check_ints();
}

TEST(reads_naturals_from_a_file) {
    draw_naturals();
    read_numbers_from_a_file();
    check_naturals();
}

TEST(reads_naturals_from_a_pipe) {
    draw_naturals();
    read_numbers_from_a_pipe();
    check_naturals();
}

TEST(reads_words_characters_and_doubles) {
    char word[16];
    read_from(" 한글\r\n+7 x\t-1.5e3 0.1 last");
    CHECK_INT(io_read_word(word), 6);
    CHECK_TEXT(word, "한글");
    CHECK_INT(io_read_int(), 7);
    CHECK_INT(io_read_char(), 'x');
    CHECK(io_read_double() == -1500 && io_read_double() == (double)0.1);
    CHECK(!io_at_end());
    CHECK_INT(io_read_word(word), 4);
    CHECK_INT(io_read_word(word), 0);
    CHECK_INT(io_read_char(), EOF);
}

TEST(reads_lines) {
    const char *const expected[] = {" a b ", "", "c", "no newline"};
    char line[16];
    read_from(" a b \r\n\nc\nno newline");
    for (int i = 0; i < 4; i++) {
        CHECK_INT(io_read_line(line), strlen(expected[i]));
        CHECK_TEXT(line, expected[i]);
    }
    CHECK_INT(io_read_line(line), EOF);
}

TEST(looking_for_the_end_keeps_the_blanks) {
    enum { LINES = 30000 }; /* some of the blanks lie across the end of the buffer */
    FILE *file = fopen("input", "w");
    CHECK(file);
    for (int i = 0; i < LINES; i++) fprintf(file, "%*s\n", i % 13, i % 13 ? "x" : "");
    CHECK(fputs(" \n\n", file) >= 0 && !fclose(file) && freopen("input", "r", stdin));
    int count = 0;
    for (char line[16]; !io_at_end(); count++) CHECK_INT(io_read_line(line), count % 13);
    CHECK_INT(count, LINES);
}

TEST(a_number_ends_at_any_other_byte) {
    FILE *file = fopen("input", "w");
    CHECK(file);
    for (int c = '!'; c < 256; c++)
        if (c < '0' || c > '9') fprintf(file, " 12%c30", c);
    CHECK(!fclose(file) && freopen("input", "r", stdin));
    for (int c = '!'; c < 256; c++) {
        if (c >= '0' && c <= '9') continue;
        CHECK_INT(io_read_natural(), 12);
        CHECK_INT(io_read_char(), c);
        CHECK_INT(io_read_natural(), 30);
    }
}

TEST(writes_in_turn_with_printf_and_flushes_at_exit) {
    draw_ints();
    if (!fork()) {
        CHECK(freopen("output", "w", stdout));
        for (int i = 0; i < COUNT; i++) {
            io_write_int(numbers[i]);
            io_write_text(" an");
            printf("%c ", 'd');
            io_write_double((double)numbers[i] / 7, i % 10);
            io_write_char('\n');
        }
        exit(0);
    }
    CHECK(wait(nullptr) > 0 && freopen("output", "r", stdin));
    for (int i = 0; i < COUNT; i++) {
        char expected[64], line[64];
        sprintf(expected, "%lld and %.*f\n", numbers[i], i % 10, (double)numbers[i] / 7);
        CHECK_TEXT(fgets(line, sizeof line, stdin), expected);
    }
    CHECK_INT(getchar(), EOF);
}

/* Each side waits for the other, so reading ahead or holding output back would hang. */
TEST(holds_a_conversation) {
    int questions[2], answers[2];
    CHECK(!pipe(questions) && !pipe(answers));
    int is_judge = fork() != 0;
    alarm(60);
    CHECK(dup2(is_judge ? answers[0] : questions[0], 0) == 0);
    CHECK(dup2(is_judge ? questions[1] : answers[1], 1) == 1);
    for (int turn = 0; turn < 100; turn++) {
        int heard = turn;
        if (!is_judge) io_read_below_10000(&heard, 1);
        io_write_int(is_judge ? turn : 2 * heard);
        io_write_char('\n');
        io_flush();
        if (is_judge) CHECK_INT(io_read_int(), 2 * turn);
    }
}
