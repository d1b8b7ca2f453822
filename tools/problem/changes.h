/* Notices that a problem's files were saved. It polls and does not wait for events, because no
   event comes from shared or Windows folders. Polling also sees editors that save by renaming. */
#pragma once

#include "base/hash.h"
#include "problem/problem.h"

/* Adds every file that a check of the solution would now read. */
void changes_list_files(Arena *arena, const Location *location, const ProblemOptions *options,
                        Strings *paths);
/* Adds every file in the folder and below it. */
void changes_list_folder(Arena *arena, const char *folder, Strings *paths);
/* The result changes when any of the files is written, replaced, made or removed. */
Hash changes_fingerprint(Strings paths);
