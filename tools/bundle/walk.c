/* Pieces are appended to the unit in source order. An error gets its file and line from the current
   directive, and its chain of includes from the parents of the current inclusion. */
#include "bundle/walk.h"

#include "base/buffer.h"
#include "base/path.h"

SourcePiece *walk_add_piece(Walker *walker, PieceKind kind, const Token *first, const Token *end) {
    SourcePiece *piece = arena_alloc(walker->unit->arena, sizeof *piece);
    *piece = (SourcePiece){.branch = walker->branch,
                           .source = walker->here.file.source,
                           .first = first,
                           .end = end,
                           .version = walker->unit->macros.now,
                           .kind = kind,
                           .is_solution = !walker->here.parent};
    *walker->tail = piece;
    walker->tail = &piece->next;
    return piece;
}

SourcePiece *walk_add_directive(Walker *walker, PieceKind kind) {
    const Directive *directive = walker->here.directive;
    SourcePiece *piece = walk_add_piece(walker, kind, directive->hash, directive->end);
    piece->directive = directive;
    return piece;
}

Lexemes walk_read_operand(Walker *walker) {
    walker->unit->macros.steps += walker->here.directive->end - walker->here.directive->hash;
    return directive_operand(&walker->unit->names, walker->here.file.source,
                             walker->here.directive);
}

size_t walk_line(const Inclusion *inclusion) {
    return source_line(inclusion->file.source, inclusion->directive->hash->start);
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
                      walk_line(inclusion->parent));
    }
}

bool walk_fail(Walker *walker, const char *format, ...) {
    Buffer message = {.arena = walker->unit->arena};
    buffer_format(&message, "%s:%zu: ", path_shown(message.arena, walker->here.file.path),
                  walk_line(&walker->here));
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    add_chain(&message, &walker->here);
    return FAIL(walker->error, "%s", buffer_str(&message).data);
}
