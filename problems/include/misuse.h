/* Checks for mistakes that cost too much time to look for on the judge. Only a build with
   AddressSanitizer makes them, such as the second build of `ojpack check`. */
#ifndef OJPACK_MISUSE_H
#define OJPACK_MISUSE_H

#include <assert.h>
#include <stddef.h>

#ifdef __SANITIZE_ADDRESS__
void __asan_poison_memory_region(void *, size_t);
void __asan_unpoison_memory_region(void *, size_t);
#define MISUSE_IS_CHECKED 1
#define MISUSE_IF(condition, message) ((condition) ? assert(!message) : (void)0)
#define MISUSE_FORBID(memory, size) __asan_poison_memory_region(memory, size)
#define MISUSE_ALLOW(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define MISUSE_IS_CHECKED 0
#define MISUSE_IF(condition, message) ((void)0)
#define MISUSE_FORBID(memory, size) ((void)0)
#define MISUSE_ALLOW(memory, size) ((void)0)
#endif

/* Whether a type has bytes that belong to no member. Only gcc 11 and later can tell. */
#if __GNUC__ >= 11
#define MISUSE_HAS_PADDING(Type) \
    __extension__({ \
        Type filled_; \
        __builtin_memset(&filled_, 1, sizeof filled_); \
        __builtin_clear_padding(&filled_); \
        __builtin_memchr(&filled_, 0, sizeof filled_) != NULL; \
    })
#else
#define MISUSE_HAS_PADDING(Type) 0
#endif

#endif
