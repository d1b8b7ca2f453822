#include "problem/text_file.h"

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/vec.h"

#include <errno.h>
#include <unistd.h>

bool text_file_open(TextFile *file, const char *path, Error *error) {
    struct stat status;
    *file = (TextFile){.fd = file_open(path, &status, error), .path = path};
    if (file->fd < 0) return false;
    file->size = status.st_size;
    file->stamp = file_stamp_of(&status);
    if (file->size <= TEXT_FILE_MAX_BYTES) return true;
    text_file_close(file);
    return FAIL(error, "%s: is larger than the limit of 1 GB for a test file", path);
}

TextFile text_file_from(int fd, const char *name, bool verbatim) {
    struct stat status;
    uint64_t size = fstat(fd, &status) ? 0 : status.st_size;
    return (TextFile){fd, name, size, verbatim, .borrowed = true};
}

void text_file_close(TextFile *file) {
    if (file->fd >= 0 && !file->borrowed) close(file->fd);
    file->fd = -1;
}

void reader_start(Reader *reader, TextFile *file) {
    memset(reader, 0, offsetof(Reader, bytes));
    reader->file = file;
    reader->next = reader->end = reader->bytes;
}

/* Drops the BOM and turns line ends into LF, in place. Returns the new size of the piece. */
static size_t normalize(Reader *reader, char *piece, size_t size) {
    Str rest = {piece, size};
    if (!reader->read_bytes) {
        reader->utf16 = text_is_utf16(rest);
        rest = str_drop_bom(rest);
    }
    if (rest.size == size && !reader->after_cr && !memchr(piece, '\r', size)) return size;
    size_t kept = 0;
    for (size_t i = 0; i < rest.size; i++) {
        char c = rest.data[i];
        if (c != '\n' || !reader->after_cr) piece[kept++] = c == '\r' ? '\n' : c;
        reader->after_cr = c == '\r';
    }
    return kept;
}

Str text_as_judged(Arena *arena, Str text) {
    Reader reader;
    Buffer clean = {.arena = arena};
    reader_start(&reader, nullptr);
    buffer_add(&clean, text);
    if (text.size) clean.size = normalize(&reader, clean.data, clean.size);
    if (clean.size && clean.data[clean.size - 1] != '\n') buffer_add_char(&clean, '\n');
    return buffer_str(&clean);
}

/* Reads into `piece`, which has room for one byte more than `room`. */
static size_t read_piece(Reader *reader, char *piece, size_t room) {
    const TextFile *file = reader->file;
    ssize_t got = pread(file->fd, piece, room, (off_t)reader->read_bytes);
    if (got < 0) reader->failure = errno;
    /* A short read that reaches the known size is the end. Knowing that saves one system call. */
    reader->at_end = got <= 0 || ((size_t)got < room && reader->read_bytes + got >= file->size);
    size_t size = got <= 0 ? 0 : file->verbatim ? (size_t)got : normalize(reader, piece, got);
    if (got > 0) reader->read_bytes += got;
    if (file->verbatim) return size;
    if (size) reader->line_open = piece[size - 1] != '\n';
    if (reader->at_end && reader->line_open) piece[size++] = '\n';
    hasher_add(&reader->hasher, (Str){piece, size});
    return size;
}

bool reader_refill(Reader *reader) {
    size_t left = reader->end - reader->next, added = 0;
    if (reader->at_end || left >= READER_BYTES - 1) return false;
    memmove(reader->bytes, reader->next, left);
    while (!added && !reader->at_end)
        added = read_piece(reader, reader->bytes + left, READER_BYTES - 1 - left);
    reader->next = reader->bytes;
    reader->end = reader->bytes + left + added;
    reader->text_bytes += added;
    return added;
}

static bool check_reading(const Reader *reader, Error *error) {
    const char *path = reader->file->path;
    if (reader->utf16) return FAIL(error, "%s: is UTF-16; save it as UTF-8", path);
    errno = reader->failure;
    return !errno || FAIL_ERRNO(error, "%s", path);
}

bool reader_finish(Reader *reader, Error *error) {
    TextFile *file = reader->file;
    if (file->verbatim) return check_reading(reader, error);
    do reader->next = reader->end;
    while (reader_refill(reader));
    if (!check_reading(reader, error)) return false;
    Hash hash = hasher_result(&reader->hasher);
    if (file->hashed && !hash_equal(hash, file->hash))
        return FAIL(error, "%s: changed while it was being judged; check again", file->path);
    file->hash = hash;
    return file->hashed = true;
}

bool text_file_hash(TextFile *file, Hash *hash, Error *error) {
    if (!file->hashed) {
        Reader reader;
        reader_start(&reader, file);
        if (!reader_finish(&reader, error)) return false;
    }
    *hash = file->hash;
    return true;
}

/* Truncates only after writing, so that a reused file keeps its pages of memory. */
bool text_file_copy(TextFile *file, int fd, Error *error) {
    Reader reader;
    reader_start(&reader, file);
    bool ok = !lseek(fd, 0, SEEK_SET);
    for (; ok && reader_refill(&reader); reader.next = reader.end)
        ok = file_write_all(fd, (Str){reader.next, reader.end - reader.next});
    if (!ok || ftruncate(fd, (off_t)reader.text_bytes))
        return FAIL_ERRNO(error, "cannot copy %s", file->path);
    return reader_finish(&reader, error);
}

bool text_file_head(Arena *arena, TextFile *file, size_t limit, Str *head, Error *error) {
    Reader reader;
    Buffer text = {.arena = arena};
    reader_start(&reader, file);
    for (; text.size < limit && reader_refill(&reader); reader.next = reader.end)
        buffer_add(&text,
                   str_take((Str){reader.next, reader.end - reader.next}, limit - text.size));
    *head = buffer_str(&text);
    return check_reading(&reader, error);
}

bool text_file_read(Arena *arena, TextFile *file, Str *text, Error *error) {
    return file && text_file_head(arena, file, TEXT_FILE_MAX_BYTES, text, error);
}
