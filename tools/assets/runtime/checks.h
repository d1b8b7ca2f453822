/* Included before a solution in its sanitized build. tools/program/instrument.c adds the uses of
   these macros. Valid C and C++. */
#ifndef OJPACK_CHECKS_H
#define OJPACK_CHECKS_H

#ifdef __cplusplus
extern "C" {
#define OJPACK_IS_POINTER(x) __is_same(const __typeof__(x), const __typeof__((x) + 0))
#define OJPACK_UNSET_SIZE(x) (__is_trivial(__typeof__(x)) ? sizeof(x) : 0)
#else
#define OJPACK_IS_POINTER(x) __builtin_types_compatible_p(__typeof__(x), __typeof__((x) + 0))
#define OJPACK_UNSET_SIZE(x) sizeof(x)
#endif

long long ojpack_unset_number(const char *name);
void *ojpack_unset_object(const volatile void *object, __SIZE_TYPE__ size, const char *name);
void *ojpack_unset_result(__SIZE_TYPE__ size, const char *function);
__attribute__((noreturn)) void ojpack_void_main(void);
void *ojpack_note_buffer(const volatile void *start, __SIZE_TYPE__ size);

#ifdef __cplusplus
}
#endif

/* `int n;` becomes `int n OJPACK_UNSET_NUMBER(n);`. */
#define OJPACK_UNSET_NUMBER(name) = ojpack_unset_number(#name)

/* `int a[9];` becomes `int a[9] OJPACK_UNSET(a);`. The fill is the initializer of one more
   declarator, so that it runs before any later initializer, and in a `for` too. */
#define OJPACK_UNSET(name) \
    , *ojpack_unset_##name = (__typeof__(ojpack_unset_##name))ojpack_unset_object( \
          &(name), OJPACK_UNSET_SIZE(name), #name)

/* Stands where a function would end without a value. */
#define OJPACK_NO_RESULT(function) \
    (*(ojpack_result_##function *)ojpack_unset_result(sizeof(ojpack_result_##function), #function))

/* These tell the next scanf or gets how much room an argument has. Each gives its argument back. */
#define OJPACK_ARRAY(x) \
    ((__typeof__((x) + 0))ojpack_note_buffer(x, OJPACK_IS_POINTER(x) ? 0 : sizeof(x)))
#define OJPACK_ADDRESS(x) ((__typeof__(x))ojpack_note_buffer(x, sizeof *(x) > 1 ? sizeof *(x) : 0))

#endif
