#include "judge/builds.h"

#include "system/pool.h"

void builds_add(Arena *arena, Builds *builds, Program *program, const Variant *variant) {
    VEC_PUSH(arena, *builds, (BuildRequest){program, variant});
}

void builds_add_helper(Arena *arena, Builds *builds, Helper *helper, const Variant *variant) {
    if (helper_is_usable(helper)) builds_add(arena, builds, &helper->program, variant);
}

static void build_one(void *context, size_t index) {
    const BuildRequest *request = (BuildRequest *)context + index;
    Error ignored;
    program_build(request->program, request->variant, &ignored);
}

void builds_run(Builds builds) { pool_for(builds.count, build_one, builds.at); }
