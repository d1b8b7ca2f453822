#include "bundle/write.h"

#include "bundle/gap.h"
#include "bundle/part.h"

typedef struct {
    bool is_used, was_entered, has_heading;
} FileState;

/* One inclusion of a file. Its heading and its section comments wait for code to stand above. */
typedef struct {
    Source *source;
    size_t offset; /* of what is not yet dealt with */
    Str heading, section;
    bool follows_kept, follows_gone, wrote_code, owes_licences;
} Passage;

typedef struct {
    Arena *scratch;
    Buffer *text;
    Origins *origins;
    bool keeps_all;
    FileState *files;
    const char *copied_to; /* where the latest copy ended in its source */
    const Piece *latest;   /* that was written */
    bool wants_blank_line, has_dropped;
} Writer;

static void note_origin(Writer *w, Source *source, const char *from, bool is_made_up) {
    VEC_PUSH(w->text->arena, *w->origins,
             (Origin){w->text->size, source->index, source_line(source, from - source->text.data),
                      is_made_up || source->fixed_line, NULL});
    w->copied_to = NULL;
}

static void copy(Writer *w, Source *source, Str text) {
    if (!text.size) return;
    if (text.data != w->copied_to) note_origin(w, source, text.data, false);
    buffer_add(w->text, text);
    w->copied_to = text.data + text.size;
}

static void add_newline(Writer *w) {
    buffer_add_char(w->text, '\n');
    w->copied_to = w->copied_to && *w->copied_to == '\n' ? w->copied_to + 1 : NULL;
}

static void end_line(Writer *w) {
    size_t size = w->text->size;
    if (size && w->text->data[size - 1] != '\n') add_newline(w);
    /* A file may end in a backslash, which must not take the next file's first line. */
    size = w->text->size - (size > 0);
    while (size && w->text->data[size - 1] != '\n' && is_space(w->text->data[size - 1])) size--;
    if (size && w->text->data[size - 1] == '\\') add_newline(w);
}

static bool ends_in_blank_line(const Writer *w) {
    return w->text->size < 2 || !memcmp(w->text->data + w->text->size - 2, "\n\n", 2);
}

static void start_line(Writer *w) {
    end_line(w);
    if (w->wants_blank_line && !ends_in_blank_line(w)) add_newline(w);
    w->wants_blank_line = false;
}

static void write_paragraph(Writer *w, Source *source, Str *comments) {
    if (!comments->size) return;
    while (is_space(comments->data[comments->size - 1])) comments->size--;
    w->wants_blank_line = true;
    start_line(w);
    copy(w, source, *comments);
    end_line(w);
    w->wants_blank_line = true;
    *comments = (Str){0};
}

static Str gap_before(const Passage *passage, const Token *token) {
    return (Str){passage->source->text.data + passage->offset, token->start - passage->offset};
}

/* Copies up to each part of a macro that is cut, and returns where its text goes on. */
static size_t copy_around_parts(Writer *w, const Piece *piece) {
    size_t from = piece->first->start;
    const Macro *macro = piece_macro(piece);
    if (w->keeps_all || !macro) return from;
    for (const Part *part = macro->parts; part; part = part->next) {
        if (part->piece.is_kept) continue;
        copy(w, piece->source,
             (Str){piece->source->text.data + from, part->piece.first[-1].end - from});
        from = part->piece.end[-1].end;
    }
    return from;
}

static void write_tokens(Writer *w, const Piece *piece) {
    const char *text = piece->source->text.data;
    const Detail *detail = piece->detail;
    if (detail && (detail->replacement || detail->foreign_header))
        note_origin(w, piece->source, text + piece->first->start, detail->replacement);
    if (detail && detail->foreign_header)
        w->origins->at[w->origins->count - 1].foreign_header =
            str_copy(w->text->arena, str_from(detail->foreign_header));
    if (detail && detail->replacement) {
        buffer_add(w->text, str_from(detail->replacement));
    } else {
        size_t from = copy_around_parts(w, piece);
        copy(w, piece->source, (Str){text + from, piece->end[-1].end - from});
    }
    w->latest = piece;
    w->has_dropped = false;
}

/* Takes the directive's whole line, but for the comments on it. */
static void remove_from_solution(Writer *w, Passage *passage, const Piece *piece, Str before) {
    while (before.size && (str_ends_with(before, " ") || str_ends_with(before, "\t")))
        before.size--;
    copy(w, passage->source, before);
    end_line(w);
    passage->offset = piece->end[-1].end;
    Gap after = gap_read(gap_before(passage, piece->end), true);
    copy(w, passage->source, str_trim(after.trailing));
    end_line(w);
    passage->offset = after.rest.data - passage->source->text.data;
}

static bool opens_branch(const Piece *piece) {
    return piece && (piece->kind == PIECE_IF || piece->kind == PIECE_ELSE);
}

static bool closes_branch(const Piece *piece) {
    return piece->kind == PIECE_ELSE || piece->kind == PIECE_ENDIF;
}

/* These two tell where a blank line would look out of place. */
static bool leads_on(const Piece *piece) {
    if (!piece || piece->kind != PIECE_CODE) return opens_branch(piece);
    int last = piece->end[-1].symbol;
    return last == '{' || last == ',' || last == '=';
}

static bool carries_on(const Piece *piece, Str before) {
    return closes_branch(piece) || piece->kind == PIECE_LEAVE || piece->first->symbol == '}' ||
           (before.size ? is_space(before.data[0]) : piece->kind == PIECE_GONE);
}

static void write_solution_piece(Writer *w, Passage *passage, const Piece *piece) {
    Str before = gap_before(passage, piece->first);
    if (passage->follows_gone) {
        w->wants_blank_line &= !carries_on(piece, before);
        start_line(w);
        if (str_starts_with(before, "\n") && ends_in_blank_line(w)) before = str_drop(before, 1);
    }
    passage->follows_gone = piece->kind == PIECE_GONE;
    if (piece->kind == PIECE_GONE) {
        remove_from_solution(w, passage, piece, before);
        return;
    }
    copy(w, passage->source, before);
    if (piece->kind == PIECE_LEAVE) return;
    write_tokens(w, piece);
    passage->offset = piece->end[-1].end;
}

static bool is_include(const Piece *piece) {
    return piece && piece->kind == PIECE_DIRECTIVE &&
           piece->detail->directive->kind == DIRECTIVE_INCLUDE;
}

/* What a file's heading describes and its licence covers. */
static bool is_substance(const Piece *piece) {
    return piece->kind == PIECE_CODE ||
           (piece_macro(piece) && piece->detail->name != piece->source->guard);
}

/* The comments that open a file are about the file, unless they stand right above its code. */
static void take_heading(Writer *w, Passage *passage, const Piece *piece, Gap *gap) {
    passage->heading = gap->detached;
    gap->detached = (Str){0};
    if (gap->leading_has_comment && !is_substance(piece)) {
        const char *start = passage->heading.size ? passage->heading.data : gap->leading.data;
        passage->heading = (Str){start, gap->leading.data + gap->leading.size - start};
        gap->leading = (Str){0};
        gap->leading_has_comment = false;
    }
    if (w->files[passage->source->index].has_heading) passage->heading = (Str){0};
}

static void write_heading(Writer *w, Passage *passage) {
    w->files[passage->source->index].has_heading |= passage->heading.size > 0;
    write_paragraph(w, passage->source, &passage->heading);
}

/* For comments whose code is dropped. */
static void write_if_licence(Writer *w, Passage *passage, Str *comments) {
    if (!comments->size ||
        !(w->keeps_all || (passage->owes_licences && gap_holds_licence(w->scratch, *comments))))
        return;
    write_heading(w, passage);
    write_paragraph(w, passage->source, comments);
}

static void drop_piece(Writer *w, Passage *passage, const Piece *piece, Gap *gap) {
    Str comments = gap->leading_has_comment ? gap->leading : (Str){0};
    write_if_licence(w, passage, &comments);
    if (comments.size && opens_branch(piece) && piece->detail->condition == YES)
        passage->section = comments;
    bool spans_directives = piece->kind == PIECE_CODE && piece->needs;
    if (spans_directives) passage->section = (Str){0};
    w->has_dropped = true;
}

static void start_piece(Writer *w, Passage *passage, const Piece *piece, const Gap *gap) {
    if (w->has_dropped && (opens_branch(w->latest) || closes_branch(piece) ||
                           (is_include(w->latest) && is_include(piece))))
        w->wants_blank_line = false;
    if (is_substance(piece) || w->keeps_all) {
        w->wants_blank_line |= !passage->wrote_code && w->latest && !leads_on(w->latest) &&
                               !passage->follows_kept && !passage->source->fixed_line;
        passage->wrote_code = true;
        write_heading(w, passage);
    }
    if (closes_branch(piece) && !passage->follows_kept) passage->section = (Str){0};
    write_paragraph(w, passage->source, &passage->section);
    start_line(w);
    copy(w, passage->source, gap->leading);
}

static void write_header_piece(Writer *w, Passage *passage, const Piece *piece) {
    bool is_kept = piece->is_kept && piece->kind != PIECE_GONE && piece->kind != PIECE_LEAVE;
    Str before = gap_before(passage, piece->first);
    Gap gap = gap_read(before, passage->offset > 0);
    if (!passage->offset) take_heading(w, passage, piece, &gap);
    if (is_kept && passage->follows_kept && !gap.breaks_line) {
        copy(w, passage->source, before);
    } else {
        if (passage->follows_kept) copy(w, passage->source, gap.trailing);
        if (!passage->follows_kept) write_if_licence(w, passage, &gap.trailing);
        w->wants_blank_line |= gap.has_blank_line && passage->offset;
        write_if_licence(w, passage, &gap.detached);
        if (gap.detached.size) passage->section = gap.detached;
        if (is_kept) start_piece(w, passage, piece, &gap);
        if (!is_kept) drop_piece(w, passage, piece, &gap);
    }
    if (is_kept) write_tokens(w, piece);
    passage->follows_kept = is_kept;
    if (piece->first < piece->end) passage->offset = piece->end[-1].end;
}

/* From the PIECE_ENTER to its PIECE_LEAVE, which it returns. */
static const Piece *write_passage(Writer *w, const Piece *piece) {
    FileState *file = &w->files[piece->source->index];
    Passage passage = {piece->source, .owes_licences = file->is_used && !file->was_entered};
    file->was_entered = true;
    while (piece->next) {
        piece = piece->next;
        if (piece->kind == PIECE_ENTER) {
            piece = write_passage(w, piece);
            continue;
        }
        (piece->is_solution ? write_solution_piece : write_header_piece)(w, &passage, piece);
        if (piece->kind == PIECE_LEAVE) break;
    }
    w->wants_blank_line |= passage.wrote_code;
    return piece;
}

void write_unit(Unit *unit, bool keeps_all, Buffer *text, Origins *origins) {
    Writer w = {unit->arena, text, origins, keeps_all,
                .files = ARENA_NEW(unit->arena, FileState, unit->files.count)};
    for (Piece *piece = unit->pieces; piece; piece = piece->next) {
        piece->is_kept |= keeps_all;
        if (!piece->is_kept || piece->first == piece->end) continue;
        w.files[piece->source->index].is_used |= is_substance(piece);
    }
    if (unit->pieces) write_passage(&w, unit->pieces);
}
