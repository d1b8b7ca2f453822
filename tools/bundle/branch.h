/* Follows #if, #elif, #else and #endif during the walk. */
#pragma once

#include "bundle/walk.h"

/* Sets `skips` if no compiler takes the branch that the current directive opens. */
bool branch_follow(Walker *walker, const Inclusion *inclusion, bool *skips);
