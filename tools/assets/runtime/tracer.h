/* The functions of tracer.c that inspect/rewrite.c makes a solution call. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* These return the value that they are given. */
long long ojpack_to_int(long long value);
long double ojpack_to_whole(long double value);
/* Returns 0. */
int ojpack_returning(void);

#ifdef __cplusplus
}
#endif
