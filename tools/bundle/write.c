/* The writer visits the pieces in order, with a cursor in each file that is open. In the solution
   it copies everything, gaps included. In a header it copies a kept piece with the comments that
   gap.c gives to it, and skips a dropped piece with its comments.

   A header's opening comment (its heading) and a comment that stands alone (a section comment) are
   held back until some code below them is kept. Licence notices are always written if any code of
   their file is. Each line of the bundle gets the place of its first character. */
#include "bundle/write.h"

#include "base/buffer.h"
#include "bundle/gap.h"
#include "bundle/part.h"

#include <assert.h>

/* The writer's place in one inclusion of a file. */
typedef struct {
    SourceFile *source;
    size_t offset; /* of the first byte that is neither written nor skipped */
    Str heading, section;
    bool follows_kept, follows_removed, wrote_code, is_repeat;
} FileCursor;

typedef struct {
    Bundle bundle;
    Buffer text;
    size_t file, line;         /* where the text being written comes from */
    const SourcePiece *latest; /* the piece that was written last */
    bool keeps_all, is_inside_line, wants_blank_line, has_dropped;
} UnitWriter;

/* `is_generated` tells that all the text stands for one line of the source. */
static void emit(UnitWriter *w, Str text, bool is_generated) {
    assert(w->file < w->bundle.files.count && w->bundle.files.at);
    BundleFile *file = &w->bundle.files.at[w->file];
    file->bytes += text.size;
    buffer_add(&w->text, text);
    while (text.size) {
        if (!w->is_inside_line)
            VEC_PUSH(w->text.arena, w->bundle.lines, (SourcePlace){file->path, w->line});
        const char *newline = memchr(text.data, '\n', text.size);
        w->is_inside_line = !newline;
        if (!newline) return;
        w->line += !is_generated;
        text = str_drop(text, newline + 1 - text.data);
    }
}

static void move_to(UnitWriter *w, SourceFile *source, size_t offset) {
    w->file = source->index;
    w->line = source_line(source, offset);
}

static void copy(UnitWriter *w, SourceFile *source, Str text) {
    if (!text.size) return;
    move_to(w, source, text.data - source->text.data);
    emit(w, text, source->fixed_line);
}

static void end_line(UnitWriter *w) {
    if (w->is_inside_line) emit(w, STR("\n"), false);
    /* A file may end in a backslash, which must not join it to the next file's first line. */
    Str text = str_take(buffer_str(&w->text), w->text.size - 1);
    while (text.size && is_space(text.data[text.size - 1]) && !str_ends_with(text, "\n"))
        text.size--;
    if (str_ends_with(text, "\\")) emit(w, STR("\n"), false);
}

static bool ends_in_blank_line(UnitWriter *w) {
    return w->text.size < 2 || str_ends_with(buffer_str(&w->text), "\n\n");
}

static void start_line(UnitWriter *w) {
    end_line(w);
    if (w->wants_blank_line && !ends_in_blank_line(w)) emit(w, STR("\n"), false);
    w->wants_blank_line = false;
}

static void write_paragraph(UnitWriter *w, SourceFile *source, Str *comments) {
    if (!comments->size) return;
    w->wants_blank_line = true;
    start_line(w);
    copy(w, source, str_trim_end(*comments));
    end_line(w);
    w->wants_blank_line = true;
    *comments = (Str){};
}

static Str gap_before(const FileCursor *cursor, const Token *token) {
    return (Str){cursor->source->text.data + cursor->offset, token->start - cursor->offset};
}

/* Copies the piece's tokens, but not the parts that were cut from a macro. */
static void copy_tokens(UnitWriter *w, const SourcePiece *piece) {
    const char *text = piece->source->text.data;
    size_t from = piece->first->start;
    const Macro *macro = w->keeps_all ? nullptr : piece_macro(piece);
    for (const MacroPart *part = macro ? macro->parts : nullptr; part; part = part->next) {
        if (part->piece.is_kept) continue;
        copy(w, piece->source, (Str){text + from, part->piece.first[-1].end - from});
        from = part->piece.end[-1].end;
    }
    copy(w, piece->source, (Str){text + from, piece->end[-1].end - from});
}

static void write_tokens(UnitWriter *w, const SourcePiece *piece) {
    if (piece->foreign_header)
        VEC_PUSH(w->text.arena, w->bundle.foreign_headers,
                 (ForeignHeader){str_copy(w->text.arena, str_from(piece->foreign_header)),
                                 w->bundle.lines.count + !w->is_inside_line});
    if (piece->replacement) {
        move_to(w, piece->source, piece->first->start);
        emit(w, str_from(piece->replacement), true);
    } else {
        copy_tokens(w, piece);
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
    return piece && piece->directive && piece->directive->kind == DIRECTIVE_INCLUDE;
}

/* Whether the piece is real content of its file. Only that brings in the heading and the
   licence. */
static bool is_content(const SourcePiece *piece) {
    return piece->kind == PIECE_CODE || (piece_macro(piece) && piece->name != piece->source->guard);
}

/* The comments that open a file are about the file, unless they stand right above its code. */
static void take_heading(FileCursor *cursor, const SourcePiece *piece, TokenGap *gap) {
    cursor->heading = gap->detached;
    gap->detached = (Str){};
    if (gap->leading_has_comment && !is_content(piece)) {
        const char *start = cursor->heading.size ? cursor->heading.data : gap->leading.data;
        cursor->heading = (Str){start, gap->leading.data + gap->leading.size - start};
        gap->leading = (Str){};
        gap->leading_has_comment = false;
    }
    if (cursor->is_repeat) cursor->heading = (Str){};
}

/* Writes the comments of dropped code only if they hold a licence notice. */
static void write_if_licence(UnitWriter *w, FileCursor *cursor, Str *comments) {
    bool needs_licence = cursor->source->has_kept_content && !cursor->is_repeat;
    if (!comments->size || !(w->keeps_all || (needs_licence && gap_holds_licence(*comments))))
        return;
    write_paragraph(w, cursor->source, &cursor->heading);
    write_paragraph(w, cursor->source, comments);
}

static void drop_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece, TokenGap *gap) {
    Str comments = gap->leading_has_comment ? gap->leading : (Str){};
    write_if_licence(w, cursor, &comments);
    if (comments.size && piece->condition == YES) cursor->section = comments;
    bool spans_directives = piece->kind == PIECE_CODE && piece->needs;
    if (spans_directives) cursor->section = (Str){};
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
        write_paragraph(w, cursor->source, &cursor->heading);
    }
    if (closes_branch(piece) && !cursor->follows_kept) cursor->section = (Str){};
    write_paragraph(w, cursor->source, &cursor->section);
    start_line(w);
    copy(w, cursor->source, gap->leading);
}

static void write_header_piece(UnitWriter *w, FileCursor *cursor, const SourcePiece *piece) {
    bool is_kept = piece->is_kept && piece->kind != PIECE_REMOVED && piece->kind != PIECE_LEAVE;
    Str before = gap_before(cursor, piece->first);
    TokenGap gap = gap_read(before, cursor->offset > 0);
    if (!cursor->offset) take_heading(cursor, piece, &gap);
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
    FileCursor cursor = {piece->source, .is_repeat = piece->source->was_written};
    piece->source->was_written = true;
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

Bundle write_unit(Arena *arena, TranslationUnit *unit, bool keeps_all) {
    UnitWriter w = {.text.arena = arena, .keeps_all = keeps_all};
    VEC_EACH (file, unit->files)
        VEC_PUSH(arena, w.bundle.files, (BundleFile){str_copy(arena, str_from((*file)->path)), 0});
    for (SourcePiece *piece = unit->pieces; piece; piece = piece->next) {
        piece->is_kept |= keeps_all;
        piece->source->has_kept_content |= piece->is_kept && is_content(piece);
    }
    if (unit->pieces) write_inclusion(&w, unit->pieces);
    w.bundle.text = buffer_str(&w.text);
    return w.bundle;
}
