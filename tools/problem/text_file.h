/* An input or answer as a judge would hold it: no BOM, LF line ends, and a last newline. It is
   read in pieces, so its size costs no memory, and the file itself is never changed. */
#pragma once

#include "base/file.h"
#include "base/hash.h"

constexpr uint64_t TEXT_FILE_MAX_BYTES = 1 << 30;

typedef struct {
    int fd;
    const char *path;
    uint64_t size; /* on disk */
    bool verbatim; /* a program's output: passed on untouched and unhashed */
    bool borrowed; /* text_file_close leaves `fd` open */
    bool hashed;   /* `hash` is set; a later reading that differs is an error */
    Hash hash;
    FileStamp stamp; /* as text_file_open found it */
} TextFile;

bool text_file_open(TextFile *file, const char *path, Error *error);
/* For a file that is already open, and stays so. `name` is for messages. */
TextFile text_file_from(int fd, const char *name, bool verbatim);
void text_file_close(TextFile *file);

bool text_file_hash(TextFile *file, Hash *hash, Error *error);
/* Makes the text the whole contents of `fd`. */
bool text_file_copy(TextFile *file, int fd, Error *error);
/* The first `limit` bytes of the text. */
bool text_file_head(Arena *arena, TextFile *file, size_t limit, Str *head, Error *error);

/* Reads the whole text. A null `file` fails and leaves `error` as it is. */
bool text_file_read(Arena *arena, TextFile *file, Str *text, Error *error);
/* The same cleaning for text that is already in memory. */
Str text_as_judged(Arena *arena, Str text);

enum { READER_BYTES = 64 << 10 };

/* A window that slides over the text. Move `next` towards `end` to consume it. */
typedef struct {
    TextFile *file;
    const char *next, *end;
    uint64_t read_bytes, text_bytes; /* taken from the file, and put in the window, so far */
    Hasher hasher;
    bool after_cr, line_open, at_end, utf16;
    int failure; /* an errno */
    char bytes[READER_BYTES];
} Reader;

void reader_start(Reader *reader, TextFile *file);
/* Adds text after what is left in the window; false if there is no more, or no room. */
bool reader_refill(Reader *reader);
enum { READER_END = -1 };
/* The next byte, left unread. */
static inline int reader_peek(Reader *reader) {
    return reader->next < reader->end || reader_refill(reader) ? (unsigned char)*reader->next
                                                               : READER_END;
}
/* Where `next` lies in the text. */
static inline uint64_t reader_offset(const Reader *reader) {
    return reader->text_bytes - (reader->end - reader->next);
}
/* Reads to the end, and fails if anything went wrong on the way. */
bool reader_finish(Reader *reader, Error *error);
