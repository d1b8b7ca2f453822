/* Runs an input validator backwards: each read draws a value and prints it, so the validator
   becomes a generator. testlib.h calls these functions; search.c says how they find a legal input.
   `line` is the line of the validator that makes the call. */
#ifndef OJPACK_BACKWARDS_H
#define OJPACK_BACKWARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The words that the validator compares text with, as a pattern such as push|pop. ojpack adds the
   definition to the validator. */
extern const char backwards_words[];

/* Takes SEED SIZE [SHAPE]. Returns many times, each time in a new process. */
void backwards_start(int argc, char **argv);

/* `list_size` is the length of the list that the value belongs to, or 0 if that is not known. */
int64_t backwards_integer(int line, int64_t low, int64_t high, const char *name, int list_size);
double backwards_decimal(int line, double low, double high, int digits);
/* Returns text that matches a testlib pattern. The text is not followed by a NUL. */
const char *backwards_text(int line, const char *pattern, bool is_token, size_t *size);
void backwards_separator(char separator);
bool backwards_is_at_end(void);
void backwards_note_test_case(void);

/* A check that fails is only counted, and the validator goes on. */
void backwards_check(int line, bool holds, const char *condition);
__attribute__((noreturn)) void backwards_reject(int line);

#ifdef __cplusplus
}
#endif

#endif
