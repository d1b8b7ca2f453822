/* How a problem is built, limited and compared. Three files feed it, each overriding the last:
   the judge's profile, the repository's ojpack.ini, and problem.ini. */
#pragma once

#include "problem/ini.h"
#include "problem/language.h"

typedef enum {
    SPACING_EXACT,  /* but for the ends of lines and of the output; a difference is PE */
    SPACING_LINES,  /* the same tokens on each line that has any */
    SPACING_TOKENS, /* the same tokens */
} Spacing;

typedef struct {
    Spacing spacing;
    bool ignore_case;
    double tolerance; /* 0: numbers are compared as text */
} CompareRules;

enum { SIZE_TINY = 1, SIZE_AT_LIMITS = 100, MAX_SEED = 0x7FFFFFFF };

/* A case that is generated when it is needed. */
typedef struct {
    const char *name;
    uint32_t seed, size;
    const char *shape; /* its name, or null for a random input */
    const char *spec;  /* the path of a spec for this recipe alone, or null */
} Recipe;

typedef enum { MEMORY_ADDRESS_SPACE, MEMORY_RESIDENT } MemoryRule;
typedef enum { PLATFORM_LINUX, PLATFORM_WINDOWS_32 } Platform;

typedef struct {
    const char *title, *url; /* "" if not given */
    const char *judge_name;
    Strings flags; /* for the compiler, without the file names */
    Strings cxx_flags;
    const char *compiler, *cxx_compiler; /* to use on this machine, or null for the usual ones */
    unsigned gcc_version;                /* the major version of the judge's; 0 if unknown */
    Strings extra_headers;               /* that the judge has besides the standard ones */
    Platform platform;
    MemoryRule memory_rule;
    const char *encoding; /* of the sources, or null to take their bytes as they are */
    Strings include_dirs;
    uint64_t source_bytes, time_us, memory_bytes, output_bytes;
    uint64_t stack_bytes; /* 0: as large as the memory limit */
    CompareRules compare;
    bool minify;
    bool needs_checker;          /* the problem has more than one right answer */
    const char *testlib_checker; /* a path, or null */
    VEC(Recipe) recipes;
} Settings;

static inline Strings settings_flags(const Settings *settings, Language language) {
    return language == LANGUAGE_CXX ? settings->cxx_flags : settings->flags;
}

typedef enum { IN_PROFILE = 1, IN_REPOSITORY = 2, IN_PROBLEM = 4 } SettingsFile;

/* Overrides what the file sets. Paths in it count from its folder. `judge` is left to the
   caller, who needs it first. */
bool settings_apply(Arena *arena, Settings *settings, const Ini *ini, SettingsFile kind,
                    Error *error);
