/* The names of the shapes that generated inputs come in. */
#pragma once

#include "assets/runtime/shapes.h"
#include "base/str.h"

/* For --case and recipes, such as "all-equal". */
const char *shape_name(Shape shape);
/* For people, such as "largest, all equal". */
const char *shape_words(Shape shape);
/* Ignores letter case. Returns false if no shape has that name. */
bool shape_from_name(Str name, Shape *shape);
