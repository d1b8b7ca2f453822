/* The second looks that run a solution again with assets/runtime/tracer.c. */
#pragma once

#include "inspect/second_look.h"

/* A freopen that sends standard input or output to a file. */
SecondLook replay_blame_freopen;
/* The return statement or the call of exit that gave the exit status. */
SecondLook replay_explain_status;
/* A misread input, a value that was cut short, or an output that depends on the optimiser. */
SecondLook replay_explain_answer;
