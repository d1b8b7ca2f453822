/* Notices that a problem's files were saved. It looks rather than listens: that sees editors that
   save by renaming, and the shared and Windows folders from which no event ever comes. */
#pragma once

#include "base/hash.h"
#include "problem/problem.h"

/* Every file and folder that a check of the problem would now read. */
void changes_list_files(Arena *arena, const Location *location, const ProblemOptions *options,
                        Strings *paths);
/* Differs once any of them is written, replaced, made or removed. */
Hash changes_fingerprint(Strings paths);
