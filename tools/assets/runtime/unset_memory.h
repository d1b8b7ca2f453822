/* What the files that handle unset memory share. */
#ifndef OJPACK_UNSET_MEMORY_H
#define OJPACK_UNSET_MEMORY_H

#include "protocol.h"

/* The plan for this run, from the environment. */
FillPlan ojpack_fill_plan(void);

#endif
