#include "stress/words.h"

#include "base/buffer.h"

#include <inttypes.h>

typedef struct Piece {
    size_t line, word;
    char character; /* 0 for a number */
    bool negative;
} Piece;

/* With a leading zero or many digits it is more likely a string of digits. */
static bool read_number(Str word, uint64_t *value, bool *negative) {
    *negative = word.data[0] == '-';
    word = str_drop(word, *negative);
    return (word.size == 1 || !str_starts_with(word, "0")) && str_next_number(&word, value) &&
           !word.size;
}

Words words_split(Arena *arena, Str text) {
    VEC(Item) items = {};
    VEC(Piece) pieces = {};
    Piece piece = {};
    for (Str line, word; str_next_line(&text, &line); piece.line++) {
        for (; str_next_word(&line, &word); piece.word++) {
            uint64_t value;
            bool is_number = read_number(word, &value, &piece.negative);
            for (size_t i = 0; i < (is_number ? 1 : word.size); i++) {
                piece.character = is_number ? '\0' : word.data[i];
                VEC_PUSH(arena, items, (Item){is_number ? value : 0, pieces.count});
                VEC_PUSH(arena, pieces, piece);
            }
        }
    }
    return (Words){{items.at, items.count}, pieces.at};
}

Str words_join(Arena *arena, const Words *words, Items items) {
    Buffer text = {.arena = arena};
    const Piece *last = nullptr;
    for (const Item *item = items.at; item < items.at + items.count; item++) {
        const Piece *piece = &words->pieces[item->tag];
        if (last && last->word != piece->word)
            buffer_add_char(&text, last->line == piece->line ? ' ' : '\n');
        if (piece->character)
            buffer_add_char(&text, piece->character);
        else
            buffer_format(&text, "%s%" PRIu64, piece->negative && item->value ? "-" : "",
                          item->value);
        last = piece;
    }
    if (last) buffer_add_char(&text, '\n');
    return buffer_str(&text);
}
