/* The languages that programs are written in, known by their files' extensions. */
#pragma once

typedef enum {
    LANGUAGE_C,
    LANGUAGE_CXX,
    LANGUAGE_PYTHON, /* for helpers only */
    LANGUAGE_NONE,   /* not a source file */
    LANGUAGE_RUST,   /* these two are for the bank's references only */
    LANGUAGE_CSHARP,
    LANGUAGE_COUNT
} Language;

enum { COMPILED_LANGUAGES = LANGUAGE_CXX + 1 };

static inline bool language_is_bank_only(Language language) { return language > LANGUAGE_NONE; }

/* The extension counts in any letter case. */
Language language_of(const char *path);
/* The same, but it also knows Rust and C#. */
Language language_of_reference(const char *path);
