/* Cuts a unit's code into file-scope declarations. */
#pragma once

#include "bundle/unit.h"

typedef struct Definer {
    SourcePiece *piece;
    struct Definer *next;
} Definer;

void definer_add(Arena *arena, Name *name, SourcePiece *piece);

/* Afterwards the pieces of a declaration form a ring through `needs`, so keeping one keeps all. The
   first is a definer of each declared name, and is marked as kept if the declaration must stay.
   Returns false if the structure of the code cannot be followed. */
bool split_declarations(TranslationUnit *unit);
