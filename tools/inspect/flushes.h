/* The second look at a program that flushes its output too often for BOJ's machine. */
#pragma once

#include "inspect/second_look.h"

/* Turns a pass on one of the bank's inputs into a TLE if its writes alone would take BOJ too long.
   It runs nothing. */
SecondLook flushes_search;
/* Whether this many calls of `write` would take BOJ more than `time_us`. */
bool flushes_take_longer(uint64_t write_calls, uint64_t time_us);
