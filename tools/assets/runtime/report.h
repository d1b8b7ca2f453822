/* How the runtime of a sanitized build reports a fault. tools/program/finding.c reads the report.
   The runtime calls only functions of ISO C and of linux.h. */
#ifndef OJPACK_REPORT_H
#define OJPACK_REPORT_H

/* The linker's --wrap=NAME sends the program's calls of NAME to WRAPPER(NAME), and calls of
   WRAPPED(NAME) to the real function. */
#define WRAPPER(name) __asm__("__wrap_" #name)
#define WRAPPED(name) __asm__("__real_" #name)

/* Prints the finding and a stack trace, and ends the program. */
_Noreturn void ojpack_report(const char *kind, const char *first, const char *second);

#endif
