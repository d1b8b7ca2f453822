/* VECTORIZE before a function asks gcc to run its loops on several numbers at once. gcc builds the
   function twice, with and without AVX2, and the program picks the one that its processor can run.
   With other compilers and systems the function is built in the usual way. */
#ifndef OJPACK_VECTORIZE_H
#define OJPACK_VECTORIZE_H

#include <stdint.h> /* defines __GLIBC__, the C library that does the picking */

#if __GNUC__ >= 7 && defined __x86_64__ && defined __GLIBC__ && defined __OPTIMIZE__ && \
    !defined __SANITIZE_ADDRESS__ && !defined __clang__
#define VECTORIZE __attribute__((target_clones("avx2", "default"), optimize("O3")))
#else
#define VECTORIZE
#endif

#endif
