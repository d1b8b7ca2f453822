#include <stdio.h>
#include <stdlib.h>

#define T int
#include "box.h"

typedef long NUMBER;
#define T NUMBER
#include "box.h"

int main(void) {
    box_int a = {-4};
    box_NUMBER b = {7};
    box_NUMBER_free(&b);
    printf("%d %ld %d\n", box_int_read(&a), b.value, box_int_FULL);
    return 0;
}
