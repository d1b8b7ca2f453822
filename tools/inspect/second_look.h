/* Judges a case in full: the judge's own run, and then the second looks at it.

   A second look runs the solution again in another way, or studies the first run. Some looks search
   a pass for a fault, and can fail it. The others only explain a failure, so they may be slow. */
#pragma once

#include "judge/trial.h"

/* What a look gets. It changes the outcome, whose texts it puts in the case's arena. */
typedef bool SecondLook(Program *solution, CaseFiles *files, Outcome *outcome, Error *error);

/* Runs the judge's build, searches a pass, and makes sure that a failure is the solution's own.
   With `shows_failure`, the outcome has what a report shows, except for the cause. */
bool second_look_judge(Program *solution, CaseFiles *files, bool shows_failure, Outcome *outcome,
                       Error *error);

/* Finds the cause of a failure that second_look_judge has shown. */
SecondLook second_look_explain;
