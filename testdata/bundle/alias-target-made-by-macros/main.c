#include <stdio.h>
#include "alias.h"

int main(void) {
    printf("%d %d %d %d %d\n", first(), second(), third(), fourth(), fifth());
    return 0;
}
