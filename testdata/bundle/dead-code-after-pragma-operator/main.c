#include <stdio.h>
#include "packed.h"

int main(void) {
    printf("%zu %zu %zu\n", sizeof(struct tight), sizeof(struct loose), sizeof(struct middle));
    return 0;
}
