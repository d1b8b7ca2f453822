/* Makes sure that a failure is the solution's own. A stored case is trusted. A generated input
   counts only if it is legal and its reference has no fault on it. */
#pragma once

#include "judge/trial.h"

/* Each is the end of a sentence. */
extern const char *const DOUBT_REASONS[DOUBT_COUNT];

/* Fails if the failure does not count. If that is the bank's fault, the case is marked as dropped.
 */
bool evidence_check(Program *solution, CaseFiles *files, const Outcome *failure, Error *error);
