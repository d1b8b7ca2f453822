/* Pieces are appended to the unit in source order. An error gets its file and line from the current
   directive, and its chain of includes from the parents of the current inclusion. */
#include "bundle/walk.h"

#include "base/buffer.h"
#include "base/path.h"

static size_t line_of(const Inclusion *inclusion) {
    return source_line(inclusion->file.source,
                       inclusion->directive ? inclusion->directive->hash->start : 0);
}

static void add_chain(Buffer *message, const Inclusion *inclusion) {
    enum { SHOWN = 10 };
    size_t count = 0;
    for (; inclusion->parent; inclusion = inclusion->parent) {
        if (inclusion->file.source->fixed_line) continue;
        if (++count > SHOWN && inclusion->depth > 1) continue;
        if (count > SHOWN + 1)
            buffer_format(message, "\n  ... through %zu more", count - SHOWN - 1);
        buffer_format(message, "\n  included from %s:%zu",
                      path_shown(message->arena, inclusion->parent->file.path),
                      line_of(inclusion->parent));
    }
}

bool walk_fail(Walker *walker, const Inclusion *inclusion, const char *format, ...) {
    Buffer message = {.arena = walker->unit->arena};
    buffer_format(&message, "%s:%zu: ", path_shown(message.arena, inclusion->file.path),
                  line_of(inclusion));
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    add_chain(&message, inclusion);
    return FAIL(walker->error, "%s", buffer_str(&message).data);
}

SourcePiece *walk_add_piece(Walker *walker, const Inclusion *inclusion, PieceKind kind,
                            const Token *first, const Token *end) {
    SourcePiece *piece = arena_alloc(walker->unit->arena, sizeof *piece);
    *piece = (SourcePiece){.branch = walker->branch,
                           .source = inclusion->file.source,
                           .first = first,
                           .end = end,
                           .version = walker->unit->macros.now,
                           .kind = kind,
                           .is_solution = !inclusion->parent};
    *walker->tail = piece;
    walker->tail = &piece->next;
    return piece;
}

SourcePiece *walk_add_directive(Walker *walker, const Inclusion *inclusion, PieceKind kind) {
    SourcePiece *piece = walk_add_piece(walker, inclusion, kind, inclusion->directive->hash,
                                        inclusion->directive->end);
    piece->info = ARENA_NEW(walker->unit->arena, DirectiveInfo, 1);
    piece->info->directive = inclusion->directive;
    return piece;
}

void walk_read_operand(Walker *walker, const Inclusion *inclusion) {
    walker->lexemes.count = 0;
    lexemes_add_tokens(&walker->unit->names, &walker->lexemes, inclusion->file.source->text,
                       directive_operand(inclusion->directive), inclusion->directive->end);
    walker->unit->macros.steps += walker->lexemes.count;
}

FoundFile walk_generate(Walker *walker, const Inclusion *inclusion, Str text) {
    FoundFile file = inclusion->file;
    file.source = ARENA_NEW(walker->unit->arena, SourceFile, 1);
    source_from_text(&walker->unit->names, text, walker->unit->macros.dialect, file.source);
    file.source->index = inclusion->file.source->index;
    file.source->fixed_line = line_of(inclusion);
    return file;
}
