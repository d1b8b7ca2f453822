#include "judge/helper.h"

#include "base/path.h"
#include "program/cache.h"

static Hash set_aside_key(const Helper *helper) {
    Hash key = hash_with(helper->program.key, STR("set aside"));
    return hash_with(HASH_WITH_VALUE(key, helper->limits), str_from(BUILD_ID));
}

void helper_recall_fault(Arena *arena, Helper *helper) {
    Str reason;
    if (cache_get(arena, set_aside_key(helper), &reason))
        helper->set_aside = str_copy(arena, reason);
}

bool helper_prepare(Arena *arena, Helper *helper, const char *source, const ProgramOptions *options,
                    Error *error) {
    bool ok = program_prepare(arena, &helper->program, source, options, error);
    if (!helper->is_from_bank) return ok;
    if (!ok)
        helper->set_aside = str_format(arena, "%s: %s", helper_name(arena, helper), error->message);
    else
        helper_recall_fault(arena, helper);
    return true;
}

void helper_free(Helper *helper) {
    program_free(&helper->program);
    arena_free(&helper->arena);
}

const char *helper_name(Arena *arena, const Helper *helper) {
    const char *source = helper->program.source;
    if (helper->runs_backwards) return "the generator made from the bank's validator";
    return helper->is_from_bank ? str_format(arena, "the bank's %s", path_name(source))
                                : path_shown(arena, source);
}

bool helper_blame(Helper *helper, bool is_lasting, const Error *error) {
    if (!helper->is_from_bank) return false;
    Str first_line = {error->message, strcspn(error->message, "\n")};
    first_line.size -= str_ends_with(first_line, ":");
    pthread_mutex_lock(&helper->program.lock);
    if (!helper->set_aside) helper->set_aside = str_copy(&helper->arena, first_line);
    pthread_mutex_unlock(&helper->program.lock);
    if (is_lasting) cache_put(set_aside_key(helper), first_line);
    return false;
}

const Build *helper_build(Arena *arena, Helper *helper, bool quick, Error *error) {
    const Variant *variant = quick ? &VARIANT_SERVER : &VARIANT_JUDGE;
    const Build *build = program_build(&helper->program, variant, error);
    if (!build && !program_is_compiled(&helper->program)) helper_blame(helper, false, error);
    if (!build || build->command.count) return build;
    error_set(error, "%s does not compile:\n%.*s", helper_name(arena, helper),
              STR_ARG(str_trim(program_translate(arena, &helper->program, build->messages))));
    helper_blame(helper, true, error);
    return nullptr;
}

Str helper_errors(Arena *arena, const Helper *helper, Str errors) {
    const Bundle *bundle = &helper->program.bundle;
    return bundle->files.count ? diagnostics_of_run(arena, bundle, errors) : errors;
}

bool helper_blame_run(Arena *arena, Helper *helper, const char *occasion,
                      const ProcessResult *result, Error *error) {
    enum { ERRORS_SHOWN = 600 };
    Str errors = result->errors;
    errors = str_drop(errors, errors.size - size_min(errors.size, ERRORS_SHOWN));
    errors = str_trim(helper_errors(arena, helper, errors));
    error_set(error, "%s %s on %s%s%.*s", helper_name(arena, helper),
              process_describe(arena, result, &helper->limits), occasion, errors.size ? ":\n" : "",
              STR_ARG(errors));
    return helper_blame(helper, true, error);
}
