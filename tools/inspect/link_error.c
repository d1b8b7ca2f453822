#include "inspect/link_error.h"

#include "system/executable.h"

static void without_linking(Arena *arena, const Program *, Compilation *job) {
    job->objects.count = 0;
    compilation_add_flags(arena, &job->extra_flags, "-c");
}

static const Variant VARIANT_OBJECT = {.adapt = without_linking};

void link_error_name_array(Arena *arena, Program *solution, Cause *cause) {
    enum { GIGABYTE = 1 << 30 };
    Error ignored;
    if (cause->kind != CAUSE_ARRAYS_DO_NOT_LINK) return;
    const Build *object = program_require(arena, solution, &VARIANT_OBJECT, &ignored);
    if (!object) return;
    StaticVariables arrays =
        executable_large_variables(arena, object->command.at[0], GIGABYTE / 100);
    if (!arrays.count) return;
    const char *size = str_format(arena, "%.1f GB", (double)arrays.at[0].bytes / GIGABYTE);
    *cause =
        cause_join(arena, *cause, cause_make(arena, CAUSE_LARGEST_ARRAY, arrays.at[0].name, size));
    cause->place = diagnostics_place_of_name(arena, &solution->bundle, arrays.at[0].name);
}
