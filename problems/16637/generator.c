/* The answer must fit in 32 bits. An input.spec cannot say that, so programs do its work here. */
#include "../include/testing/gen.h"

enum { MAX_SIGNS = 9 };

int main(int argc, char **argv) {
    gen_start(argc, argv);
    char formula[2 * MAX_SIGNS + 2] = {0};
    int length = 2 * gen_count(0, MAX_SIGNS) + 1;
    long long product = 1; /* 0 once there is another sign than '*' */
    for (int i = 0; i < length; i++) {
        formula[i] = gen_char(i % 2 ? "+-*" : "0123456789");
        product *= i % 2 ? formula[i] == '*' : formula[i] - '0';
    }
    /* The answer must fit in 32 bits, and only a product of ten digits can be too large. */
    if (product > INT32_MAX) formula[1] = '+';
    printf("%d\n%s\n", length, formula);
}
