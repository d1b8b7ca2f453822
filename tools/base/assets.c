#include "base/assets.h"

const Asset *asset_find(const char *name) {
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (!strcmp(ASSETS[i].name, name)) return &ASSETS[i];
    return nullptr;
}
