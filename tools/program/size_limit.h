/* The judge's limit on the size of a submission. */
#pragma once

#include "bundle/bundle.h"
#include "problem/settings.h"

/* Null if the bundle fits. Else its size, the limit, its largest parts and whether minifying
   would be enough. */
const char *size_limit_complaint(Arena *arena, const Bundle *bundle, bool is_minified,
                                 const Settings *settings);
