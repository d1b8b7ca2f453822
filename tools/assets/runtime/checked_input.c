/* scanf and gets, with the checks that ASan lacks: a text that runs past one row or member of a
   larger object, and a number that does not fit its conversion.

   The format is cut after each conversion, and the C library reads one piece at a time. An integer
   is read at full width, and stored only if it fits. */
#include "checks.h"
#include "report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

int is_poisoned(const void *address) __asm__("__asan_address_is_poisoned");

/* The arrays that the arguments of the coming call lie in. */
static struct {
    const char *start, *end;
} buffers[32];
static size_t buffer_count;

void *ojpack_note_buffer(const volatile void *start, size_t size) {
    if (size && buffer_count < sizeof buffers / sizeof *buffers) {
        buffers[buffer_count].start = (const char *)start;
        buffers[buffer_count++].end = (const char *)start + size;
    }
    return (void *)start;
}

static size_t room_at(const char *target) {
    size_t room = SIZE_MAX;
    for (size_t i = 0; i < buffer_count; i++)
        if (buffers[i].start <= target && target < buffers[i].end &&
            (size_t)(buffers[i].end - target) < room)
            room = buffers[i].end - target;
    return room;
}

static _Noreturn void report_overrun(const char *function, size_t room) {
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", room);
    ojpack_report("string-overrun", function, digits);
}

char *checked_gets(char *line) WRAPPER(gets);
char *checked_gets(char *line) {
    size_t room = room_at(line);
    int c = getchar();
    buffer_count = 0;
    if (c == EOF) return NULL;
    for (size_t size = 0;; size++, c = getchar()) {
        if (size == room || is_poisoned(line + size)) report_overrun("gets", size);
        line[size] = c == '\n' || c == EOF ? '\0' : (char)c;
        if (c == '\n' || c == EOF) return line;
    }
}

/* These two stand in for strchr and strspn, which are slow under ASan. */
static bool is_among(int c, const char *set) {
    while (*set && *set != c) set++;
    return *set;
}

static const char *skip(const char *text, const char *set) {
    while (is_among(*text, set)) text++;
    return text;
}

#define WHITE_SPACE " \n\t\r\v\f"

/* What is being read: a stream, or else a text. */
typedef struct {
    FILE *stream;
    const char *text;
    long long consumed;
} Source;

/* Literal text, and the conversion that ends it. */
typedef struct {
    const char *start, *percent, *length, *letter, *end;
    bool is_stored;
} Piece;

static Piece next_piece(const char *format) {
    const char *c = format;
    while (*c && (*c != '%' || c[1] == '%')) c += *c == '%' ? 2 : 1;
    Piece piece = {format, c, c, c, c, false};
    if (!*c) return piece;
    piece.is_stored = c[1] != '*';
    piece.length = skip(c + 1, "*'I0123456789");
    c = piece.letter = skip(piece.length, "hlLqjzt");
    if (*c == '[') {
        c += 1 + (c[1] == '^');
        if (*c) c += 1 + strcspn(c + 1, "]");
    }
    piece.end = c + (*c != '\0');
    return piece;
}

static size_t integer_size(const Piece *piece) {
    if (piece->length == piece->letter) return sizeof(int);
    if (piece->length[0] != 'h') return sizeof(long long);
    return piece->length[1] == 'h' ? sizeof(char) : sizeof(short);
}

static int read_with(Source *source, const char *format, va_list arguments) {
    if (source->stream) return vfscanf(source->stream, format, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-nullability.*): a NULL from the solution should crash here */
    return vsscanf(source->text + source->consumed, format, arguments);
}

static int read_into(Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = read_with(source, format, arguments);
    va_end(arguments);
    return result;
}

/* Copies the low bytes with memcpy, in which ASan checks the target. */
static void store_integer(const Piece *piece, void *target, long long value) {
    size_t size = integer_size(piece);
    size_t skipped = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof value - size : 0;
    memcpy(target, (char *)&value + skipped, size);
}

static void check_integer(const Piece *piece, long long value, bool is_past_64_bits) {
    int bits = 8 * (int)integer_size(piece);
    /* %u and %x also take a negative number, and wrap it. */
    int value_bits = is_among(*piece->letter, "di") ? bits - 1 : bits;
    if (!is_past_64_bits &&
        (bits == 64 || (value >= -(1LL << value_bits) && value < 1LL << value_bits)))
        return;
    char number[24] = "", conversion[16];
    if (!is_past_64_bits) snprintf(number, sizeof number, "%lld", value);
    snprintf(conversion, sizeof conversion, "%.*s", (int)(piece->end - piece->percent),
             piece->percent);
    ojpack_report("number-too-large", number, conversion);
}

static bool is_plain_decimal(const Piece *piece) {
    return *piece->letter == 'd' && piece->length == piece->percent + 1 &&
           skip(piece->start, WHITE_SPACE) == piece->percent;
}

/* A large input is mostly %d, and reading that piece by piece through ASan would be slow. */
static int read_plain_decimal(Source *source, const Piece *piece, void *target) {
    FILE *stream = source->stream;
    long long value = 0;
    int c;
    while (is_among(c = getc_unlocked(stream), WHITE_SPACE)) source->consumed++;
    if (c == EOF) return EOF;
    int sign = c == '-' ? -1 : 1;
    if (c == '-' || c == '+') c = getc_unlocked(stream), source->consumed++;
    bool has_digits = c >= '0' && c <= '9', overflows = false;
    for (; c >= '0' && c <= '9'; c = getc_unlocked(stream), source->consumed++)
        overflows |= __builtin_mul_overflow(value, 10, &value) ||
                     __builtin_add_overflow(value, sign * (c - '0'), &value);
    ungetc(c, stream);
    if (!has_digits) return 0;
    check_integer(piece, value, overflows);
    store_integer(piece, target, value);
    return 1;
}

enum { LONGEST_PIECE = 200 };

/* Returns 1 if the piece matched, and else 0 or EOF. */
static int read_piece(Source *source, const Piece *piece, void *target) {
    if (target && source->stream && is_plain_decimal(piece))
        return read_plain_decimal(source, piece, target);
    char format[LONGEST_PIECE + 8];
    bool is_integer = target && is_among(*piece->letter, "diuoxXn");
    size_t size = (is_integer ? piece->length : piece->end) - piece->start;
    memcpy(format, piece->start, size);
    if (is_integer) format[size++] = 'l', format[size++] = 'l', format[size++] = *piece->letter;
    memcpy(format + size, "%n", sizeof "%n");

    long long value = 0;
    int consumed = -1;
    errno = 0;
    int result = target ? read_into(source, format, is_integer ? &value : target, &consumed)
                        : read_into(source, format, &consumed);
    if (consumed < 0) return result == EOF ? EOF : 0;
    source->consumed += consumed;
    if (*piece->letter == 'n') value = source->consumed;
    if (is_integer) {
        check_integer(piece, value, errno == ERANGE);
        store_integer(piece, target, value);
    } else if (target && is_among(*piece->letter, "s[") && piece->length == piece->letter &&
               room_at(target) != SIZE_MAX && strlen(target) >= room_at(target)) {
        report_overrun("scanf", room_at(target));
    }
    return 1;
}

static int scan(Source source, const char *format, va_list arguments) {
    int assigned = 0, result = 1;
    while (*format && result == 1) {
        Piece piece = next_piece(format);
        /* The C library takes the rest of a format that is too unusual to cut. */
        if (piece.end - piece.start > LONGEST_PIECE ||
            (*piece.percent && !is_among(*piece.letter, "diuoxXnaAeEfFgGcsp["))) {
            result = read_with(&source, format, arguments);
            assigned += result > 0 ? result : 0;
            break;
        }
        result = read_piece(&source, &piece, piece.is_stored ? va_arg(arguments, void *) : NULL);
        assigned += result == 1 && piece.is_stored && *piece.letter != 'n';
        format = piece.end;
    }
    buffer_count = 0;
    return result == EOF && !assigned ? EOF : assigned;
}

#define DEFINE_WRAPPER(name, source, ...) \
    int checked_##name(__VA_ARGS__, ...) WRAPPER(name); \
    int checked_##name(__VA_ARGS__, ...) { \
        va_list arguments; \
        va_start(arguments, format); \
        int result = scan(source, format, arguments); \
        va_end(arguments); \
        return result; \
    }

/* glibc's headers add a prefix to each name, which depends on the language standard. */
#define DEFINE_WRAPPERS(prefix) \
    DEFINE_WRAPPER(prefix##scanf, (Source){.stream = stdin}, const char *format) \
    DEFINE_WRAPPER(prefix##fscanf, (Source){.stream = stream}, FILE *stream, const char *format) \
    DEFINE_WRAPPER(prefix##sscanf, (Source){.text = text}, const char *text, const char *format)

DEFINE_WRAPPERS()
DEFINE_WRAPPERS(__isoc99_)
DEFINE_WRAPPERS(__isoc23_)
