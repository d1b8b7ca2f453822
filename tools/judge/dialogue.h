/* Runs a solution against an interactor. ojpack stands between the two, so that neither blocks on
   a full pipe, and so that it knows what was said and who gave up first. */
#pragma once

#include "base/hash.h"
#include "system/process.h"

typedef struct {
    ProcessResult solution, interactor;
    /* The interactor ended before the solution's end could have reached it, so whatever happened
       to the solution afterwards is a consequence. */
    bool interactor_ended_first;
    bool solution_owed_reply; /* it said nothing after the interactor last spoke */
    Str transcript;           /* the last lines: `> ` from the solution, `< ` to it */
    Hasher said;              /* all that the solution said */
} Dialogue;

/* Fills in both specs' standard input and output. The solution's wall limit counts only while both
   programs sleep. */
bool dialogue_run(Arena *arena, ProcessSpec solution, ProcessSpec interactor, Dialogue *dialogue,
                  Error *error);
