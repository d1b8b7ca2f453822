/* The program that a validator becomes: `validator SEED SIZE [SHAPE]`. It prints one input and
   exits with 0, or gives up with 1. Choices are recorded and replayed as in gen.h. */
#include "state.h"
#include "testing/gen.h"

#include <unistd.h>

static bool is_taping;

int64_t tape_choose(int64_t value, int64_t low, int64_t high) {
    return is_taping ? gen_choose_int((uint64_t)value - (uint64_t)low, low, high) : value;
}

/* The search itself is not taped. It finds the same plan for the same arguments, and one more pass
   under that plan then writes or reads the tape. */
static bool run_taped_pass(void) {
    is_taping = true;
    Outcome outcome = pass_run((EarlyEnd){0});
    return outcome_is_legal(&outcome);
}

/* How near the input is to the limits: the lowest of its counts and lengths, as a percentage of
   the highest that its read allows. */
static int reach_percent(void) {
    double lowest = 1;
    for (int index = 0; index < shared->site_count; index++) {
        const Site *site = &shared->sites[index];
        const Rule *rule = &plan.rules[index];
        bool is_free_length = site->is_text && !rule->length_factor && !rule->length_extra;
        if (site->role != ROLE_COUNT && !is_free_length) continue;
        int64_t high = site->has_no_longest && rule->has_cap ? rule->cap : site->high;
        if (high > 0 && (double)site->latest / (double)high < lowest)
            lowest = (double)site->latest / (double)high;
    }
    return (int)(lowest * 100);
}

void backwards_start(int argc, char **argv) {
    if (setjmp(validator_entry)) return;
    gen_start(argc == 4 ? 3 : argc, argv);
    plan.seed = gen_roll(UINT64_MAX);
    plan.size = gen_size;
    plan.shape = gen_size == GEN_MAX_SIZE ? SHAPE_LARGEST : SHAPE_RANDOM;
    if (argc == 4) plan.shape = (Shape)clamp(atoi(argv[3]), 0, SHAPE_COUNT - 1);

    if (!pass_prepare() || !search_input() || ((gen_record || gen_replay) && !run_taped_pass())) {
        int check = shared ? shared->outcome.first_failed : NO_CHECK;
        fprintf(stderr, "found no input that passes %s\n",
                check > CHECK_UNFINISHED ? shared->checks[check].condition : "the validator");
        _exit(1);
    }
    fprintf(stderr, "reach %d%%\n", reach_percent());
    size_t size = shared->outcome.bytes;
    _exit(fwrite(shared->text, 1, size, stdout) != size || fflush(stdout) ? 2 : 0);
}
