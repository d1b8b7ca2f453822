/* Builds for a debugger: not optimized, and with the lines of the user's own files. */
#pragma once

#include "program/program.h"

extern const Variant VARIANT_DEBUG, VARIANT_DEBUG_SANITIZED;
