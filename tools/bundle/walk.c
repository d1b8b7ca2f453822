#include "bundle/walk.h"

#include "base/buffer.h"
#include "base/path.h"

static size_t line_of(const Visit *visit) {
    return source_line(visit->file.source, visit->directive ? visit->directive->hash->start : 0);
}

static void add_chain(Buffer *message, const Visit *visit) {
    enum { SHOWN = 10 };
    size_t count = 0;
    for (; visit->parent; visit = visit->parent) {
        if (visit->file.source->fixed_line) continue;
        if (++count > SHOWN && visit->depth > 1) continue;
        if (count > SHOWN + 1)
            buffer_format(message, "\n  ... through %zu more", count - SHOWN - 1);
        buffer_format(message, "\n  included from %s:%zu",
                      path_shown(message->arena, visit->parent->file.path), line_of(visit->parent));
    }
}

bool walk_fail(Walker *walker, const Visit *visit, const char *format, ...) {
    Buffer message = {.arena = walker->unit->arena};
    buffer_format(&message, "%s:%zu: ", path_shown(message.arena, visit->file.path),
                  line_of(visit));
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    add_chain(&message, visit);
    return FAIL(walker->error, "%s", buffer_str(&message).data);
}

Piece *walk_add_piece(Walker *walker, const Visit *visit, PieceKind kind, const Token *first,
                      const Token *end) {
    Piece *piece = arena_alloc(walker->unit->arena, sizeof *piece);
    *piece = (Piece){.branch = walker->branch,
                     .source = visit->file.source,
                     .first = first,
                     .end = end,
                     .moment = walker->unit->macros.now,
                     .kind = kind,
                     .is_solution = !visit->parent};
    *walker->tail = piece;
    walker->tail = &piece->next;
    return piece;
}

Piece *walk_add_directive(Walker *walker, const Visit *visit, PieceKind kind) {
    Piece *piece =
        walk_add_piece(walker, visit, kind, visit->directive->hash, visit->directive->end);
    piece->detail = ARENA_NEW(walker->unit->arena, Detail, 1);
    piece->detail->directive = visit->directive;
    return piece;
}

void walk_read_operand(Walker *walker, const Visit *visit) {
    walker->words.count = 0;
    words_add_tokens(&walker->unit->names, &walker->words, visit->file.source->text,
                     directive_operand(visit->directive), visit->directive->end);
    walker->unit->macros.steps += walker->words.count;
}

Found walk_generate(Walker *walker, const Visit *visit, Str text) {
    Found file = visit->file;
    file.source = ARENA_NEW(walker->unit->arena, Source, 1);
    source_from_text(&walker->unit->names, text, walker->unit->macros.dialect, file.source);
    file.source->index = visit->file.source->index;
    file.source->fixed_line = line_of(visit);
    return file;
}
