/* Adds the checks that no sanitizer has to a program's source. The added text uses the macros of
   assets/runtime/checks.h. These edits work on tokens, without expanding macros, and they leave
   alone whatever they do not recognise. */
#pragma once

#include "program/code.h"

/* Fills each local variable that is declared without an initializer. */
void instrument_locals(Code *code);
/* Gives an unset value to each C function that ends without one, and reports `void main`. */
void instrument_returns(Code *code);
/* Tells scanf and gets the size of the arrays that they read text into. */
void instrument_buffers(Code *code);
