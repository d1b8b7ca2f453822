# Random words nearly always give NO, so generator.c adds sums that are true.
([A-Z]{1,18}){3}
