#include "../../../problems/include/matrix.h"

#include "asserts.h"

/* Often all -1, which makes the largest sums. */
static Matrix random_matrix(int rows, int columns) {
    Matrix matrix = matrix_new(rows, columns);
    int extreme = test_random() % 2;
    for (int i = 0; i < rows * columns; i++) matrix.entries[i] = extreme ? -1 : (int)test_random();
    return matrix;
}

TEST(products_match_128_bits) {
    for (int round = 0; round < 500; round++) {
        int modulus = INT32_MAX >> (round % 2 ? round % 31 : 0), inner = test_random_between(1, 70);
        Matrix a = random_matrix(1 + round % 3, inner), b = random_matrix(inner, 1 + round % 5);
        Matrix product = matrix_multiply(a, b, modulus);
        for (int i = 0; i < a.rows; i++)
            for (int j = 0; j < b.columns; j++) {
                __int128 sum = 0;
                for (int k = 0; k < inner; k++)
                    sum += 1LL * MATRIX_AT(a, i, k) * MATRIX_AT(b, k, j);
                CHECK_INT(MATRIX_AT(product, i, j), (sum % modulus + modulus) % modulus);
            }
        matrix_free(&a), matrix_free(&b), matrix_free(&product);
    }
}

TEST(powers_match_repeated_products) {
    for (int round = 0; round < 31; round++) {
        int modulus = INT32_MAX >> round;
        Matrix base = random_matrix(3, 3), expected = matrix_new(3, 3);
        for (int i = 0; i < 3; i++) MATRIX_AT(expected, i, i) = 1 % modulus;
        for (int exponent = 0; exponent < 20; exponent++) {
            Matrix power = matrix_power(base, exponent, modulus);
            for (int i = 0; i < 9; i++) CHECK_INT(power.entries[i], expected.entries[i]);
            matrix_multiply_by(&expected, base, modulus);
            matrix_free(&power);
        }
        matrix_free(&base), matrix_free(&expected);
    }
}

TEST(the_largest_exponent_works_and_a_wrong_column_is_caught) {
    Matrix step = {(int[]){1, 1, 0, 1}, 2, 2}, power = matrix_power(step, INT64_MAX, 1000);
    CHECK_INT(MATRIX_AT(power, 0, 1), INT64_MAX % 1000);
    CHECK_ASSERTS(MATRIX_AT(power, 0, 2) = 1);
    matrix_free(&power);
}
