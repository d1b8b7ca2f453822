/* What a problem's URL tells: its judge, and a name for its folder. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *url;   /* with every byte that could mean something in a file percent-encoded */
    const char *judge; /* a built-in profile's name, or null */
    const char *id;    /* of ASCII letters, digits, - and _ */
} Address;

bool address_parse(Arena *arena, Str url, Str title, Address *address, Error *error);
