/* Two right programs may round a value such as 1020.4425 in different directions. A judge's data
   avoids such values, but a generated input does not. */
#pragma once

#include "judge/case_files.h"

/* Whether the output of the latest run has the answer's words, except for decimals that are one
   unit apart in their last place. */
bool rounding_explains_difference(CaseFiles *files);
