/* Makes a generated case's input. */
#pragma once

#include "judge/case_files.h"

/* Leaves the input in the worker's `generated` file. */
bool generate_input(CaseFiles *files, Error *error);
