/* The comments and white space between two tokens, divided by which token they describe. */
#pragma once

#include "base/str.h"

typedef struct {
    Str trailing; /* from the token before to the last comment on its line; empty without one */
    Str rest;     /* all that follows that line */
    Str detached; /* lines of comment that have a blank line below them */
    Str leading;  /* the comments right above that token, and what precedes it on its line */
    bool breaks_line, has_blank_line, leading_has_comment;
} TokenGap;

TokenGap gap_read(Str text, bool follows_token);
bool gap_holds_licence(Str comments);
