#include "../../../problems/include/testing/validate.h"

#include "tests/harness.h"

#include <sys/wait.h>
#include <unistd.h>

static void validate_example() {
    char word[5];
    int count = validate_int("N", 1, 3);
    validate_word("S", word, 2, 4, "ab");
    validate_line_end();
    while (count--) validate_int("A", -50, 50);
    validate_line_end();
    validate_double("P", 0, 1);
    validate_line_end();
    validate_file_end();
}

/* What the example says of the input: nothing, just when it accepts. */
static const char *complaint(const char *input) {
    static char message[200];
    test_write_file("input", input);
    if (!fork()) {
        CHECK(freopen("input", "r", stdin) && freopen("errors", "w", stderr));
        validate_example();
        exit(0);
    }
    int status;
    CHECK(wait(&status) > 0 && WIFEXITED(status));
    FILE *errors = fopen("errors", "r");
    CHECK(errors);
    message[fread(message, 1, sizeof message - 1, errors)] = '\0';
    fclose(errors);
    CHECK_INT(WEXITSTATUS(status), message[0] != '\0');
    return message;
}

TEST(accepts_blanks_at_the_ends) {
    CHECK_TEXT(complaint("2 ab\n-50 0\n0.5\n"), "");
    CHECK_TEXT(complaint("2 abba \n-5 50\t \n1\n\n \n"), "");
}

TEST(names_the_fault_and_its_place) {
    static const char *const faults[][2] = {
        {"", "line 1, column 1: expected N, not the end of the file"},
        {" 1 ab\n", "line 1, column 1: expected N, not white space"},
        {"1  ab\n", "line 1, column 3: expected S, not white space"},
        {"1 a\n", "line 1, column 3: S is shorter than 2 characters"},
        {"1 ababa\n", "line 1, column 3: S is longer than 4 characters"},
        {"1 abc\n", "line 1, column 5: S cannot hold 'c'"},
        {"1 a\xFF\n", "line 1, column 4: S cannot hold byte 255"},
        {"2 ab\n7\n", "line 2, column 2: expected A, not the end of the line"},
        {"1 ab\n7 8\n", "line 2, column 3: expected the end of the line"},
        {"1 ab\n07\n", "line 2, column 1: A is 07, not a plain integer"},
        {"1 ab\n-0\n", "line 2, column 1: A is -0, not a plain integer"},
        {"1 ab\n-\n", "line 2, column 1: A is -, not a plain integer"},
        {"1 ab\n18446744073709551617\n", "line 2, column 1: A is 18446744073709551617, not in"},
        {"1 ab\n7\n1.5\n", "line 3, column 1: P is 1.5, not in 0..1"},
        {"1 ab\n7\n0.1.2\n", "line 3, column 1: P is 0.1.2, not a number"},
        {"1 ab\n7\n1\n\n 9\n", "line 5, column 2: expected the end of the file"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        CHECK_CONTAINS(complaint(faults[i][0]), faults[i][1]);
}

TEST(ranges_match_a_comparison) {
    for (int round = 0; round < 100; round++) {
        int value = test_random_between(45, 55) * (round % 2 ? 1 : -1);
        char input[32], expected[64] = "";
        sprintf(input, "2 ab\n10 %d\n0\n", value);
        if (abs(value) > 50)
            sprintf(expected, "line 2, column 4: A is %d, not in -50..50\n", value);
        CHECK_TEXT(complaint(input), expected);
    }
}
