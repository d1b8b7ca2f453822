#include "../../../problems/include/wavelet_matrix.h"

#include "tests/harness.h"

static int count_below(const long long *values, int start, int end, long long bound) {
    int below = 0;
    for (int i = start; i < end; i++) below += values[i] < bound;
    return below;
}

TEST(matches_counting) {
    enum { MAX_COUNT = 130 };
    for (int count = 1; count <= MAX_COUNT; count++) {
        long long values[MAX_COUNT], spread = count % 2 ? count / 8 : 1LL << 62;
        for (int i = 0; i < count; i++) values[i] = test_random_between(-spread, spread);
        WaveletMatrix matrix = wavelet_matrix_new(values, count);
        for (int query = 0; query < 100; query++) {
            int start = test_random() % count, end = test_random_between(start + 1, count);
            int k = test_random() % (end - start);
            long long kth = wavelet_matrix_kth(&matrix, start, end, k), bound = kth + query % 3 - 1;
            CHECK(count_below(values, start, end, kth) <= k);
            CHECK(count_below(values, start, end, kth + 1) > k);
            CHECK_INT(wavelet_matrix_count_below(&matrix, start, end, bound),
                      count_below(values, start, end, bound));
        }
        wavelet_matrix_free(&matrix);
    }
}
