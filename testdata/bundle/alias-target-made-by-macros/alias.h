#define TEXT_(x) #x
#define TEXT(x) TEXT_(x)
#define JOIN(a, b) a##b
#define ALIAS(name, target) int name(void) __attribute__((alias(#target)));
#define ALIAS_OF_IMPL(name) int name(void) __attribute__((alias("impl_" #name)));

int one(void) { return 1; }
ALIAS(first, one)

int impl_second(void) { return 2; }
ALIAS_OF_IMPL(second)

int number_three(void) { return 3; }
int third(void) __attribute__((alias(TEXT(JOIN(number_, three)))));

int number_four(void) { return 4; }
int fourth(void) __asm__("number_" /* joined by the compiler */ "four");

#define DEFINE_FIFTH(name) \
    typedef int name##_type; \
    int name##_impl(void) { return 5; } \
    int name(void) __attribute__((alias(#name "_impl")));
DEFINE_FIFTH(fifth)

int unused_six(void) { return 6; }
