/* The cache key of a program that is not compiled: a Python file, a shell script or a binary. */
#pragma once

#include "base/error.h"
#include "base/hash.h"

/* A script may import or run the files beside it. So its key also covers each file or folder there
   whose stem it mentions, and those that these mention in turn. */
bool script_key(const char *path, Hash *key, Error *error);
