/* The generator that a person would write. Usage: with_printf array|distinct|tree COUNT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* 1..count in a random order. */
static int *permutation(int count) {
    int *values = calloc((size_t)count, sizeof *values);
    if (!values) exit(1);
    for (int i = 0; i < count; i++) {
        int place = rand() % (i + 1);
        values[i] = values[place];
        values[place] = i + 1;
    }
    return values;
}

int main(int argc, char **argv) {
    if (argc != 3) return 1;
    int count = atoi(argv[2]);
    printf("%d\n", count);
    if (!strcmp(argv[1], "array")) {
        for (int i = 1; i <= count; i++)
            printf("%d%c", 1 + rand() % 1000000000, i < count ? ' ' : '\n');
        return 0;
    }
    int *labels = permutation(count);
    if (!strcmp(argv[1], "tree"))
        for (int i = 1; i < count; i++) printf("%d %d\n", labels[rand() % i], labels[i]);
    else
        for (int i = 0; i < count; i++) printf("%d\n", labels[i]);
    free(labels);
}
