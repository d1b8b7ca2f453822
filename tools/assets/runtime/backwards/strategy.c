/* The values that each strategy gives. Most are a function of the value's place alone, so a pass
   keeps no table of what it has drawn. Values are handled as offsets from the lowest one. */
#include "state.h"

/* The finalizer of MurmurHash3. */
uint64_t random_mix(uint64_t a, uint64_t b) {
    uint64_t bits = (a + 1) * 0x9E3779B97F4A7C15 + b;
    bits = (bits ^ bits >> 33) * 0xFF51AFD7ED558CCD;
    bits = (bits ^ bits >> 33) * 0xC4CEB9FE1A85EC53;
    return bits ^ bits >> 33;
}

uint64_t random_next(uint64_t *state) { return *state = random_mix(*state, 0); }

int64_t random_between(uint64_t *state, int64_t low, int64_t high) {
    return shape_value(SHAPE_RANDOM, 0, 0, low, high, random_next(state));
}

static uint64_t at_most(uint64_t value, uint64_t most) { return value < most ? value : most; }

/* Item `index` of a shuffle of 0..span. Each step is a bijection on numbers of `bits` bits, and a
   result above `span` is mixed again until it fits. */
static uint64_t shuffled(uint64_t index, uint64_t span, uint64_t key) {
    if (!span) return 0;
    int bits = 64 - __builtin_clzll(span);
    uint64_t mask = UINT64_MAX >> (64 - bits), value = index > span ? index % (span + 1) : index;
    do {
        for (int round = 0; round < 3; round++) {
            value = (value * 0x2545F4914F6CDD1D + (key >> round * 16)) & mask;
            value ^= value >> (bits / 2 + 1);
        }
    } while (value > span);
    return value;
}

/* Cuts the range into `count` parts, and draws from part `index`. */
static uint64_t rising(uint64_t index, uint64_t count, uint64_t span, uint64_t random) {
    if (index >= count) return span;
    __uint128_t values = (__uint128_t)span + 1;
    uint64_t start = (uint64_t)(values * index / count);
    uint64_t end = (uint64_t)(values * (index + 1) / count);
    return start + (end > start ? shape_scale(random, end - start - 1) : 0);
}

static uint64_t parent_of(uint64_t vertex) {
    return shape_parent(plan.shape, vertex, random_mix(pass_test_seed(), vertex));
}

/* The first `span` edges form a tree. The rest are taken from a shuffle of all ordered pairs:
   first those that point to a higher vertex, and then the others. */
static void make_edge(uint64_t row, uint64_t span, uint64_t ends[2]) {
    static uint64_t pairs_tried;
    if (row < span) {
        pairs_tried = 0;
        ends[0] = parent_of(row + 1);
        ends[1] = row + 1;
        return;
    }
    uint64_t vertices = at_most(span, INT32_MAX) + 1, pairs = vertices * vertices;
    ends[0] = ends[1] = 0;
    while (span) {
        bool is_forward = pairs_tried / pairs % 2 == 0;
        uint64_t pair = shuffled(pairs_tried++, pairs - 1, pass_test_seed());
        uint64_t from = ends[0] = pair / vertices, to = ends[1] = pair % vertices;
        if (is_forward ? from < to && parent_of(to) != from : from > to) return;
    }
}

static uint64_t edge_end(const Place *place, uint64_t span, bool is_ordered) {
    static uint64_t ends[2], next_end, edge_row;
    if (!next_end || edge_row != place->row) {
        make_edge(edge_row = place->row, span, ends);
        next_end = 0;
    }
    uint64_t vertex = at_most(ends[next_end], span);
    next_end = !next_end;
    /* The root keeps the lowest name, since that is where most problems start. */
    return is_ordered || !vertex ? vertex : 1 + shuffled(vertex - 1, span - 1, pass_test_seed());
}

static uint64_t symmetric(const Place *place, uint64_t span, uint64_t zero) {
    uint64_t row = place->row, column = place->column;
    if (row == column || zero == span) return zero;
    uint64_t cell = row < column ? row << 32 | column : column << 32 | row;
    uint64_t least = span - zero > 2 ? zero + 1 : zero;
    return least + shape_scale(random_mix(pass_test_seed(), cell), span - least);
}

static bool is_on_edge(const Place *place) {
    return !place->row || !place->column || place->row + 1 >= place->height ||
           place->column + 1 >= place->width;
}

static uint64_t near(uint64_t centre, uint64_t span, uint64_t random) {
    return at_most(centre - at_most(centre, 3) + shape_scale(random, centre ? 6 : 3), span);
}

/* Every number of digits is as likely as any other, so tiny values meet huge ones. */
static uint64_t of_any_magnitude(uint64_t span, uint64_t zero, uint64_t *random) {
    bool is_negative = zero == span || (zero && random_next(random) % 2);
    uint64_t room = is_negative ? zero : span - zero;
    uint64_t shift = random_next(random) % (uint64_t)(64 - __builtin_clzll(room | 1));
    uint64_t distance = shape_scale(random_next(random), room >> shift);
    return is_negative ? zero - distance : zero + distance;
}

/* Small inputs find more faults if some lists have ties, some have extreme values, some mix tiny
   and huge values, and some are mostly zero, as a grid with few walls is. */
static uint64_t varied(int site, uint64_t span, uint64_t zero, uint64_t *random) {
    uint64_t bits = random_next(random), style = random_mix(pass_test_seed(), (uint64_t)site) % 7;
    if (style >= 5) return of_any_magnitude(span, zero, random);
    if (style == 4) return random_next(random) % 5 ? zero : shape_scale(bits, span);
    if (style == 3) style = random_next(random) % 5;
    switch (style) {
    case 1: return near(zero, span, bits);
    case 2: return shape_scale(bits, at_most(span, zero + 30));
    case 3: return 0;
    case 4: return span;
    default: return shape_scale(bits, span);
    }
}

static uint64_t shaped(int site, const Place *place, uint64_t span, uint64_t zero,
                       uint64_t *random) {
    Shape shape = plan.shape;
    if (shape == SHAPE_RANDOM) return varied(site, span, zero, random);
    const Site *about = &shared->sites[site];
    if (about->is_text && about->high > 1 && place->width > 1)
        return shape_offset(shape, place->column, place->width, span, random_next(random));
    if (about->is_list)
        return shape_offset(shape, place->index, place->count, span, random_next(random));
    if (shape == SHAPE_LARGEST || shape == SHAPE_ALL_HIGHEST || shape == SHAPE_DENSE) return span;
    if (shape == SHAPE_SMALLEST || shape == SHAPE_ALL_LOWEST || shape == SHAPE_PATH) return 0;
    return shape_scale(random_next(random), span);
}

static uint64_t offset_of(int64_t value, int64_t low, int64_t high) {
    return (uint64_t)clamp(value, low, high) - (uint64_t)low;
}

static uint64_t above(uint64_t other, uint64_t span, uint64_t random) {
    return other < span ? other + 1 + shape_scale(random, span - other - 1) : span;
}

static uint64_t pick(int site, const Place *place, int64_t low, int64_t high, uint64_t *random) {
    uint64_t span = (uint64_t)high - (uint64_t)low, zero = offset_of(0, low, high);
    Strategy strategy = plan.rules[site].strategy;
    if (strategy == AS_SHAPED) return shaped(site, place, span, zero, random);
    uint64_t bits = random_next(random), key = random_mix(pass_test_seed(), (uint64_t)site);
    uint64_t previous = offset_of(place->previous[0], low, high), index = place->index;
    switch (strategy) {
    case NEAR_HIGHEST: return span - shape_scale(bits, at_most(span, span / 32 + 2));
    case ABOVE_PREVIOUS: return above(previous, span, bits);
    case BELOW_PREVIOUS: return span - above(span - previous, span, bits);
    case ABOVE_SECOND_PREVIOUS: return above(offset_of(place->previous[1], low, high), span, bits);
    case DISTINCT_IN_LINE: return shuffled(place->column, span, random_mix(key, place->row));
    case DISTINCT: return shuffled(index, span, key);
    case RISING_IN_LINE: return rising(place->column, place->width, span, bits);
    case RISING: return rising(index, place->count, span, bits);
    case FALLING: return span - rising(index, place->count, span, bits);
    case SYMMETRIC: return symmetric(place, span, zero);
    case PARENT: return at_most(parent_of(index + 1), span);
    case ROOT_THEN_PARENT: return index ? at_most(parent_of(index) + 1, span) : 0;
    case EDGE:
    case ORDERED_EDGE: return edge_end(place, span, strategy == ORDERED_EDGE);
    case FRAMED: return is_on_edge(place) ? 0 : shape_scale(bits, span);
    case NOT_LOWEST: return above(zero, span, bits);
    case MOSTLY_LOWEST:
        return random_next(random) % (place->count / 4 + 2) ? zero : shape_scale(bits, span);
    case NEAR_ZERO: return near(zero, span, bits);
    case LOWEST: return 0;
    case HIGHEST: return span;
    default: return shape_scale(bits, span);
    }
}

/* Gives the values that must appear once to the first places, and keeps
   them out of all other places. */
static uint64_t with_single_values(uint64_t offset, uint64_t once, uint64_t index, uint64_t span) {
    for (uint64_t rest = once, place = 0; rest; rest &= rest - 1, place++)
        if (place == index) return at_most((uint64_t)__builtin_ctzll(rest), span);
    for (int step = 0; step < 64 && offset < 64 && once >> offset & 1; step++)
        offset = offset < span ? offset + 1 : 0;
    return offset;
}

int64_t strategy_value(int site, const Place *place, int64_t low, int64_t high, uint64_t *random) {
    uint64_t offset = pick(site, place, low, high, random), once = plan.rules[site].once;
    if (once)
        offset = with_single_values(offset, once, place->index, (uint64_t)high - (uint64_t)low);
    return (int64_t)((uint64_t)low + offset);
}
