/* The main() that the judge supplies. It is linked with your solution, and is not pasted. */
#include <stdio.h>

#error "write the grader: declare the solution's function, read the input, call it, and print"

long long solve(int n);

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%lld\n", solve(n));
}
