/* The writer visits the pieces in order, with a cursor in each file that is open. In the solution
   it copies everything, gaps included. In a header it copies a kept piece with the comments that
   gap.c gives to it, and skips a dropped piece with its comments.

   A header's opening comment (its heading) and a comment that stands alone (a section comment) are
   held back until some code below them is kept. Licence notices are always written if any code of
   their file is. Each jump in the source text adds an entry to the line map. */
#include "bundle/write.h"

#include "bundle/gap.h"
#include "bundle/part.h"

typedef struct {
    bool is_used, was_entered, has_heading;
} WrittenFile;

/* The writer's place in one inclusion of a file. */
typedef struct {
    SourceFile *source;
    size_t offset; /* of the first byte that is neither written nor skipped */
    Str heading, section;
    bool follows_kept, follows_removed, wrote_code, must_keep_licences;
} FileCursor;

typedef struct {
    Arena *scratch;
    Buffer *text;
    TextOrigins *origins;
    bool keeps_all;
    WrittenFile *files;
    const char *copied_to;     /* where the latest copy ended in its source */
    const SourcePiece *latest; /* the piece that was written last */
    bool wants_blank_line, has_dropped;
} UnitWriter;

static void note_origin(UnitWriter *w, SourceFile *source, const char *from, bool is_generated) {
    VEC_PUSH(w->text->arena, *w->origins,
             (TextOrigin){w->text->size, source->index,
                          source_line(source, from - source->text.data),
                          is_generated || source->fixed_line, NULL});
    w->copied_to = NULL;
}

static void copy(UnitWriter *w, SourceFile *source, Str text) {
    if (!text.size) return;
    if (text.data != w->copied_to) note_origin(w, source, text.data, false);
    buffer_add(w->text, text);
    w->copied_to = text.data + text.size;
}

static void add_newline(UnitWriter *w) {
    buffer_add_char(w->text, '\n');
    w->copied_to = w->copied_to && *w->copied_to == '\n' ? w->copied_to + 1 : NULL;
}

static void end_line(UnitWriter *w) {
    size_t size = w->text->size;
    if (size && w->text->data[size - 1] != '\n') add_newline(w);
    /* A file may end in a backslash, which must not join it to the next file's first line. */
    size = w->text->size - (size > 0);
    while (size && w->text->data[size - 1] != '\n' && is_space(w->text->data[size - 1])) size--;
    if (size && w->text->data[size - 1] == '\\') add_newline(w);
}

static bool ends_in_blank_line(const UnitWriter *w) {
    return w->text->size < 2 || !memcmp(w->text->data + w->text->size - 2, "\n\n", 2);
}

static void start_line(UnitWriter *w) {
    end_line(w);
    if (w->wants_blank_line && !ends_in_blank_line(w)) add_newline(w);
    w->wants_blank_line = false;
}

static void write_paragraph(UnitWriter *w, SourceFile *source, Str *comments) {
    if (!comments->size) return;
    while (is_space(comments->data[comments->size - 1])) comments->size--;
    w->wants_blank_line = true;
    start_line(w);
    copy(w, source, *comments);
    end_line(w);
    w->wants_blank_line = true;
    *comments = (Str){0};
}

static Str gap_before(const FileCursor *cursor, const Token *token) {
    return (Str){cursor->source->text.data + cursor->offset, token->start - cursor->offset};
}

/* Copies a #define up to its last dropped part, without those parts. Returns the offset of the
   rest. */
static size_t copy_around_parts(UnitWriter *w, const SourcePiece *piece) {
    size_t from = piece->first->start;
    const Macro *macro = piece_macro(piece);
    if (w->keeps_all || !macro) return from;
    for (const MacroPart *part = macro->parts; part; part = part->next) {
        if (part->piece.is_kept) continue;
        copy(w, piece->source,
             (Str){piece->source->text.data + from, part->piece.first[-1].end - from});
        from = part->piece.end[-1].end;
    }
    return from;
}

static void write_tokens(UnitWriter *w, const SourcePiece *piece) {
    const char *text = piece->source->text.data;
    const DirectiveInfo *info = piece->info;
    if (info && (info->replacement || info->foreign_header))
        note_origin(w, piece->source, text + piece->first->start, info->replacement);
    if (info && info->foreign_header)
        w->origins->at[w->origins->count - 1].foreign_header =
            str_copy(w->text->arena, str_from(info->foreign_header));
    if (info && info->replacement) {
        buffer_add(w->text, str_from(info->replacement));
    } else {
        size_t from = copy_around_parts(w, piece);
        copy(w, piece->source, (Str){text + from, piece->end[-1].end - from});
    }
    w->latest = piece;
    w->has_dropped = false;
}

/* Removes the directive's whole line, except for the comments on it. */
static void remove_from_solution(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece,
                                 Str before) {
    while (before.size && (str_ends_with(before, " ") || str_ends_with(before, "\t")))
        before.size--;
    copy(w, cursor->source, before);
    end_line(w);
    cursor->offset = piece->end[-1].end;
    TokenGap after = gap_read(gap_before(cursor, piece->end), true);
    copy(w, cursor->source, str_trim(after.trailing));
    end_line(w);
    cursor->offset = after.rest.data - cursor->source->text.data;
}

static bool opens_branch(const SourcePiece *piece) {
    return piece && (piece->kind == PIECE_IF || piece->kind == PIECE_ELSE);
}

static bool closes_branch(const SourcePiece *piece) {
    return piece->kind == PIECE_ELSE || piece->kind == PIECE_ENDIF;
}

/* This function and the next tell where a blank line would look wrong. */
static bool expects_more(const SourcePiece *piece) {
    if (!piece || piece->kind != PIECE_CODE) return opens_branch(piece);
    int last = piece->end[-1].symbol;
    return last == '{' || last == ',' || last == '=';
}

static bool continues_previous(const SourcePiece *piece, Str before) {
    return closes_branch(piece) || piece->kind == PIECE_LEAVE || piece->first->symbol == '}' ||
           (before.size ? is_space(before.data[0]) : piece->kind == PIECE_REMOVED);
}

static void write_solution_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece) {
    Str before = gap_before(cursor, piece->first);
    if (cursor->follows_removed) {
        w->wants_blank_line &= !continues_previous(piece, before);
        start_line(w);
        if (str_starts_with(before, "\n") && ends_in_blank_line(w)) before = str_drop(before, 1);
    }
    cursor->follows_removed = piece->kind == PIECE_REMOVED;
    if (piece->kind == PIECE_REMOVED) {
        remove_from_solution(w, cursor, piece, before);
        return;
    }
    copy(w, cursor->source, before);
    if (piece->kind == PIECE_LEAVE) return;
    write_tokens(w, piece);
    cursor->offset = piece->end[-1].end;
}

static bool is_include(const SourcePiece *piece) {
    return piece && piece->kind == PIECE_DIRECTIVE &&
           piece->info->directive->kind == DIRECTIVE_INCLUDE;
}

/* Whether the piece is real content of its file. Only that brings in the heading and the
   licence. */
static bool is_content(const SourcePiece *piece) {
    return piece->kind == PIECE_CODE ||
           (piece_macro(piece) && piece->info->name != piece->source->guard);
}

/* The comments that open a file are about the file, unless they stand right above its code. */
static void take_heading(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece,
                         TokenGap *gap) {
    cursor->heading = gap->detached;
    gap->detached = (Str){0};
    if (gap->leading_has_comment && !is_content(piece)) {
        const char *start = cursor->heading.size ? cursor->heading.data : gap->leading.data;
        cursor->heading = (Str){start, gap->leading.data + gap->leading.size - start};
        gap->leading = (Str){0};
        gap->leading_has_comment = false;
    }
    if (w->files[cursor->source->index].has_heading) cursor->heading = (Str){0};
}

static void write_heading(UnitWriter *w, FileCursor *cursor) {
    w->files[cursor->source->index].has_heading |= cursor->heading.size > 0;
    write_paragraph(w, cursor->source, &cursor->heading);
}

/* Writes the comments of dropped code only if they hold a licence notice. */
static void write_if_licence(UnitWriter *w, FileCursor *cursor, Str *comments) {
    if (!comments->size ||
        !(w->keeps_all || (cursor->must_keep_licences && gap_holds_licence(w->scratch, *comments))))
        return;
    write_heading(w, cursor);
    write_paragraph(w, cursor->source, comments);
}

static void drop_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece, TokenGap *gap) {
    Str comments = gap->leading_has_comment ? gap->leading : (Str){0};
    write_if_licence(w, cursor, &comments);
    if (comments.size && opens_branch(piece) && piece->info->condition == YES)
        cursor->section = comments;
    bool spans_directives = piece->kind == PIECE_CODE && piece->needs;
    if (spans_directives) cursor->section = (Str){0};
    w->has_dropped = true;
}

static void start_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece,
                        const TokenGap *gap) {
    if (w->has_dropped && (opens_branch(w->latest) || closes_branch(piece) ||
                           (is_include(w->latest) && is_include(piece))))
        w->wants_blank_line = false;
    if (is_content(piece) || w->keeps_all) {
        w->wants_blank_line |= !cursor->wrote_code && w->latest && !expects_more(w->latest) &&
                               !cursor->follows_kept && !cursor->source->fixed_line;
        cursor->wrote_code = true;
        write_heading(w, cursor);
    }
    if (closes_branch(piece) && !cursor->follows_kept) cursor->section = (Str){0};
    write_paragraph(w, cursor->source, &cursor->section);
    start_line(w);
    copy(w, cursor->source, gap->leading);
}

static void write_header_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece) {
    bool is_kept = piece->is_kept && piece->kind != PIECE_REMOVED && piece->kind != PIECE_LEAVE;
    Str before = gap_before(cursor, piece->first);
    TokenGap gap = gap_read(before, cursor->offset > 0);
    if (!cursor->offset) take_heading(w, cursor, piece, &gap);
    if (is_kept && cursor->follows_kept && !gap.breaks_line) {
        copy(w, cursor->source, before);
    } else {
        if (cursor->follows_kept) copy(w, cursor->source, gap.trailing);
        if (!cursor->follows_kept) write_if_licence(w, cursor, &gap.trailing);
        w->wants_blank_line |= gap.has_blank_line && cursor->offset;
        write_if_licence(w, cursor, &gap.detached);
        if (gap.detached.size) cursor->section = gap.detached;
        if (is_kept) start_piece(w, cursor, piece, &gap);
        if (!is_kept) drop_piece(w, cursor, piece, &gap);
    }
    if (is_kept) write_tokens(w, piece);
    cursor->follows_kept = is_kept;
    if (piece->first < piece->end) cursor->offset = piece->end[-1].end;
}

/* Writes the pieces from a PIECE_ENTER to its PIECE_LEAVE, and returns that last piece. */
static const SourcePiece *write_inclusion(UnitWriter *w, const SourcePiece *piece) {
    WrittenFile *file = &w->files[piece->source->index];
    FileCursor cursor = {piece->source, .must_keep_licences = file->is_used && !file->was_entered};
    file->was_entered = true;
    while (piece->next) {
        piece = piece->next;
        if (piece->kind == PIECE_ENTER) {
            piece = write_inclusion(w, piece);
            continue;
        }
        (piece->is_solution ? write_solution_piece : write_header_piece)(w, &cursor, piece);
        if (piece->kind == PIECE_LEAVE) break;
    }
    w->wants_blank_line |= cursor.wrote_code;
    return piece;
}

void write_unit(TranslationUnit *unit, bool keeps_all, Buffer *text, TextOrigins *origins) {
    UnitWriter w = {unit->arena, text, origins, keeps_all,
                    .files = ARENA_NEW(unit->arena, WrittenFile, unit->files.count)};
    for (SourcePiece *piece = unit->pieces; piece; piece = piece->next) {
        piece->is_kept |= keeps_all;
        if (!piece->is_kept || piece->first == piece->end) continue;
        w.files[piece->source->index].is_used |= is_content(piece);
    }
    if (unit->pieces) write_inclusion(&w, unit->pieces);
}
