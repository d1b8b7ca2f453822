/* Causes that lie in the size of a program's arrays, or of this machine's stack. */
#pragma once

#include "inspect/second_look.h"

SecondLook limits_name_large_arrays;
SecondLook limits_blame_small_stack;
