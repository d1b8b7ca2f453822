#include "../../../problems/include/z_function.h"

#include "texts.h"

TEST(lengths_match_trial) {
    enum { MAX_LENGTH = 60 };
    for (int round = 0; round < 5000; round++) {
        char text[MAX_LENGTH + 1];
        int length = round % MAX_LENGTH, z[MAX_LENGTH];
        random_text(text, length);
        Z_FUNCTION(text, length, z);
        for (int i = 0; i < length; i++) CHECK_INT(z[i], common_prefix(text, text + i));
    }
}
