/* Looks for signs that a reference's answer to a generated input is not the only right one. */
#pragma once

#include "judge/case_files.h"

/* Whether the output of the latest run has the answer's words, except for decimals that are one
   unit apart in their last place. Two right programs may round 1020.4425 in different directions.
   A judge's data avoids such values, but a generated input does not. */
bool answer_differs_by_rounding(CaseFiles *files);

/* Whether the answer, where the latest output first differs from it, has a number that programs use
   for infinity, such as 987654321. That is how a reference answers an input that breaks a promise
   of the statement, such as "there is always a path". */
bool answer_holds_infinity(CaseFiles *files);
