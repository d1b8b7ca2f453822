/* Decides what an #include becomes in the bundle. */
#pragma once

#include "bundle/walk.h"

/* Adds the current directive to the unit. If some text is to be inlined in its place, sets `next`
   to that text, which the caller then walks. */
bool include_resolve(Walker *walker, const Inclusion *inclusion, FoundFile *next);

/* The macro that a bundle defines beside each definition of `name`, to tell which one holds. */
Name *include_selector(TranslationUnit *unit, const Name *name);
