/* Walks a source and its local headers as the preprocessor would, and lists their pieces. */
#pragma once

#include "bundle/unit.h"

/* `unit` points into itself, so the caller must not move it afterwards. */
bool inline_headers(Arena *arena, const char *path, bool is_cxx, const BundleOptions *options,
                    TranslationUnit *unit, Error *error);
