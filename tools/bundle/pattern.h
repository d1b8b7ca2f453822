/* A name made with ## from a part that is not known, such as a parameter of a macro that could not
   be expanded. A wildcard stands for that part: list_*_push. */
#pragma once

#include "bundle/name.h"

#define PATTERN_ANY "*"
/* A name that may be a system macro. It stands for itself, or for what such a macro could give. */
#define PATTERN_SYSTEM_MACRO "?"

/* Interns the result of a paste, and marks it as a pattern if it has a wildcard. */
Name *pattern_intern(Names *names, Str text);

/* Whether the paste could have given `name`. In doubt the answer is yes. */
bool pattern_matches(const Name *pattern, const Name *name);
