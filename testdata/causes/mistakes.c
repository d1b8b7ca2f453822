/* One program with many mistakes, so that the tests compile it once. The first word of the input
   picks one. A comment marks the line that the report must name. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* ojpack's own code, linked with this, must not call these. */
int open[2], close[2], read[2], write[2];
volatile long long sink;
void *volatile kept;

static int depth(int n) {
    sink = n ? depth(n - 1) : 0; /* recursion */
    return (int)sink ^ n;
}

static void spin(void) {
    for (;;) sink++; /* spin */
}

static void leak(void) {
    for (;;) {
        char *volatile scratch = malloc(4000);
        kept = malloc(500); /* leak */
        free(scratch);
    }
}

static void two_marks(void) {
    char a, b;
    scanf("%c", &a); /* marks */
    scanf("%c", &b);
    printf("%c%c\n", a, b);
}

/* It reads a newline with %c and flushes stdin, and neither is why it is wrong. */
static void harmless(void) {
    char newline, mark;
    scanf("%c", &newline);
    scanf("%c", &mark);
    getchar();
    fflush(stdin);
    int power = pow(2, 10), small = sink + 5;
    printf("%c%d\n", mark, power + small);
}

int main(void) {
    char word[16];
    double x;
    scanf("%15s %lf", word, &x);
    long long n = (long long)x;
    int small = 1;
#define WHEN(name) if (!strcmp(word, name))
    WHEN("recursion") depth(100000000);
    WHEN("leak") leak();
    WHEN("spin") {
        while (getchar() != EOF) continue;
        for (int i = 0; i < 5; i++) getchar();
        spin();
    }
    WHEN("getchar") while (getchar() != '!') sink++; /* getchar */
    WHEN("crash") small = *(volatile int *)n;        /* crash */
    WHEN("exit") exit(-1);                           /* exit */
    WHEN("return") return small + 2;                 /* return */
    WHEN("marks") two_marks();
    WHEN("harmless") harmless();
    WHEN("rewind") rewind(stdin), printf("%c\n", getchar());     /* rewind */
    WHEN("freopen") freopen("output.txt", "w", stdout), puts("1"); /* freopen */
    WHEN("pow") printf("%lld\n", (long long)pow(3, x));          /* pow */
    WHEN("hanoi") printf("%lld\n", (long long)(pow(2, x) - 1));
    WHEN("wrapped") printf("%d\n", (int)n);
    WHEN("echo") printf("%f\n", x);
    WHEN("clock") {
        struct timespec now;
        timespec_get(&now, TIME_UTC);
        printf("at %lld.%ld\n", (long long)now.tv_sec, now.tv_nsec);
    }
#ifdef __OPTIMIZE__
    WHEN("optimised") puts("fast");
#endif
    WHEN("sum") {
	/* A tab and 한글 move the compiler's columns. */ small += n; /* sum */
        printf("%d\n", small);
    }
    WHEN("cents") {
        int cents = x * 100; /* cents */
        printf("%d\n", cents);
    }
    return 0;
}
