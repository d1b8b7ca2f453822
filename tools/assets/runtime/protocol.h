/* What ojpack and the code that it links into a program must agree on. */
#ifndef OJPACK_PROTOCOL_H
#define OJPACK_PROTOCOL_H

/* A program becomes a fork server if this is the first variable of its environment. */
#define SERVER_VARIABLE "OJPACK_SERVE=1"
enum { SERVER_SOCKET = 7 };

typedef struct {
    char arguments[2][16]; /* an empty one stays as it was */
    char variable[64];     /* NAME=VALUE, added to the environment */
} ServerRequest;

typedef struct {
    long long status, cpu_us, memory_kb;
} ServerReply;

/* The exit status of a run that a sanitizer stopped. A report on standard error counts only with
   this status, so that a solution's own words are never taken for one. */
#define FINDING_STATUS 86

/* `run` and `debug` set this variable. A solution may then read the files of this machine. */
#define LOCAL_VARIABLE "OJPACK_LOCAL"

/* Unset memory is filled with these eight bytes, again and again. */
typedef unsigned long long Fill;

/* These two are large as integers of any width, and as floating-point numbers. */
#define FILL_NEGATIVE 0xC1C1C1C1C1C1C1C1
#define FILL_POSITIVE 0x4646464646464646
#define FILL_ZERO 0

typedef enum {
    FILL_ONLY,
    /* The program reports the site at the boundary as a finding, when it gets there. */
    FILL_AND_REPORT_SITE,
    /* When the program compares FILL_NEGATIVE with another value, it prints COMPARED_MARK and the
       fill that would equal that value. It then exits with COMPARED_STATUS at its end. */
    FILL_AND_WATCH,
} FillMode;

#define COMPARED_MARK "==ojpack-compared== "
enum { COMPARED_STATUS = 87, COMPARED_MAX_FILLS = 8 };

/* A site is a place in the program that gets unset memory: a declaration, a call of malloc, or the
   end of a function that has no `return`. Sites count from 0, in the order of their first use. */
typedef struct {
    Fill early, late; /* for the sites below the boundary, and for the others */
    unsigned boundary;
    FillMode mode;
} FillPlan;

/* Holds the four fields of a FillPlan, in hexadecimal. */
#define FILL_VARIABLE "OJPACK_FILL"
enum { FILL_MAX_SITES = 4096 };

#endif
