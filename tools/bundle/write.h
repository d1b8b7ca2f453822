/* Prints the kept pieces of a unit. The solution's text is copied as it is; header code comes with
   its own comments, and no trace of what was dropped around it. */
#pragma once

#include "base/buffer.h"
#include "bundle/unit.h"

/* An entry of the line map: from `offset` on, the bundle's text comes from this file and line. */
typedef struct {
    uint32_t offset, file, line;
    bool is_generated;          /* all of it stands for that one line */
    const char *foreign_header; /* if the text starts with the #include of one */
} TextOrigin;

typedef VEC(TextOrigin) TextOrigins;

/* `text` and `origins` grow in the arena of `text`. */
void write_unit(TranslationUnit *unit, bool keeps_all, Buffer *text, TextOrigins *origins);
