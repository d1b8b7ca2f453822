/* Records choices, and replays them. */
#include "spec/generator.h"

uint64_t choose_on_tape(Generation *generator, uint64_t proposed, uint64_t max) {
    if (!max) return 0;
    const Choices *replayed = generator->replayed;
    uint64_t choice = proposed;
    if (replayed) {
        size_t position = generator->replay_position++;
        choice = position < replayed->count ? replayed->at[position] : 0;
        if (choice > max) choice = max;
        /* Edited choices may break a rule. Each new attempt moves them a little further. */
        int bits = generator->attempt < 124 ? generator->attempt / 2 : 62;
        if (generator->attempt)
            choice = (uint64_t)(((Wide)choice + random_up_to(generator, (uint64_t)1 << bits)) %
                                ((Wide)max + 1));
    }
    if (generator->records) VEC_PUSH(&generator->walk.arena, generator->recorded, choice);
    return choice;
}

int64_t choose_integer(Generation *generator, int64_t proposed, int64_t low, int64_t high) {
    uint64_t value = (uint64_t)proposed, from = (uint64_t)low, to = (uint64_t)high;
    if (low >= 0) return (int64_t)(from + choose(generator, value - from, to - from));
    if (high <= 0) return (int64_t)(to - choose(generator, to - value, to - from));
    if (choose(generator, proposed < 0, 1)) return (int64_t)-choose(generator, -value, -from);
    return (int64_t)choose(generator, value, to);
}

uint64_t choose_key(Generation *generator, bool is_shuffled) {
    enum { KEY_COUNT = 1 << 16 };
    return choose(generator, is_shuffled ? 1 + random_up_to(generator, KEY_COUNT - 1) : 0,
                  KEY_COUNT);
}
