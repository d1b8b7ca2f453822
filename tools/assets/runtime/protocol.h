/* What ojpack and the code that it links into a program must agree on. */
#ifndef OJPACK_PROTOCOL_H
#define OJPACK_PROTOCOL_H

/* A program becomes a fork server if this is the first variable of its environment. */
#define SERVER_VARIABLE "OJPACK_SERVE=1"
enum { SERVER_SOCKET = 7 };

typedef struct {
    char arguments[2][16]; /* an empty one stays as it was */
    char variable[32];     /* NAME=VALUE, added to the environment */
} ServerRequest;

typedef struct {
    long long status, cpu_us, memory_kb;
} ServerReply;

/* The exit status of a run that a sanitizer stopped. A report on standard error counts only with
   this status, so that a solution's own words are never taken for one. */
#define FINDING_STATUS 86

/* `run` and `debug` set this variable. A solution may then read the files of this machine. */
#define LOCAL_VARIABLE "OJPACK_LOCAL"

/* What unset memory is filled with. */
typedef enum { FILL_NEGATIVE, FILL_POSITIVE, FILL_ZERO, FILL_ONE, FILL_COUNT } Fill;

/* A site is a place in the program that gets unset memory: a declaration, a call of malloc, or the
   end of a function that has no `return`. Sites count from 0, in the order of their first use.
   The value "A B N" gives fill A to the sites below N, and fill B to the others.
   With B = FILL_COUNT, the program reports site N as a finding when it gets there. */
#define FILL_VARIABLE "OJPACK_FILL"
enum { FILL_MAX_SITES = 4096 };

#endif
