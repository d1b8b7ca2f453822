/* Fast input and output, O(1) a byte. The readers have their own buffer, so do not mix them with
   scanf. The writers use stdout's buffer, so they mix freely with printf. */
#ifndef OJPACK_IO_H
#define OJPACK_IO_H

#include "misuse.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ptrdiff_t read(int, void *, size_t); /* <unistd.h> would take `link` and `pipe` too */

/* The unread bytes run from io_next to io_end, where a '\0' stops any loop over digits. */
enum { IO_INPUT_SIZE = 1 << 16 };
static unsigned char io_input[IO_INPUT_SIZE + 1], *io_next = io_input, *io_end = io_input;

/* Reads more input after the unread bytes. Returns whether there was any. */
static inline int io_refill(void) {
    size_t kept = io_end - io_next;
    io_next = memmove(io_input, io_next, kept);
    int count = read(0, io_input + kept, IO_INPUT_SIZE - kept);
    io_end = io_input + kept + (count > 0 ? count : 0);
    *io_end = '\0';
    return count > 0;
}

/* The next byte, left unread, or EOF. */
static inline int io_peek(void) { return io_next < io_end || io_refill() ? *io_next : EOF; }

static inline int io_skip_space(void) {
    int c;
    while ((c = io_peek()) != EOF && c <= ' ') io_next++;
    return c;
}

/* Whether only white space is left. The white space stays unread, unless it fills the buffer. */
static inline int io_at_end(void) {
    for (int ahead = 0; ahead < IO_INPUT_SIZE; ahead++) {
        if (io_next + ahead == io_end && !io_refill()) return 1;
        if (io_next[ahead] > ' ') return 0;
    }
    return io_skip_space() == EOF;
}

/* The next byte that is not white space, or EOF. */
static inline int io_read_char(void) { return io_skip_space() == EOF ? EOF : *io_next++; }

/* Stops at the first byte that is not a digit. Returns 0 at the end of the input. */
static inline long long io_read_int(void) {
    int c = io_skip_space(), negative = c == '-';
    io_next += negative || c == '+';
    MISUSE_IF(c != EOF && (io_peek() < '0' || io_peek() > '9'), "the next input is not a number");
    uint64_t value = 0;
    do {
        unsigned char *at = io_next;
        for (unsigned digit; (digit = *at - '0') < 10; at++) value = value * 10 + digit;
        io_next = at;
    } while (io_next == io_end && io_refill());
    return negative ? -value : value;
}

/* Eight bytes as one number, with the first byte lowest. */
static inline uint64_t io_load(const unsigned char *at) {
    uint64_t bytes;
    memcpy(&bytes, at, 8);
    return bytes;
}

/* Like io_read_int for an int with no sign, but takes up to seven digits at once: it joins them
   into pairs, then into fours, then into one number. */
static inline int io_read_natural(void) {
    if (io_end - io_next <= 8 || *io_next > ' ') return io_read_int();
    uint64_t digits = io_load(io_next + 1) ^ 0x3030303030303030;
    uint64_t above_nine = (digits | (digits + 0x7676767676767676)) & 0x8080808080808080;
    if (!above_nine || above_nine & 0x80) return io_read_int();
    int length = __builtin_ctzll(above_nine) / 8;
    io_next += 1 + length;
    uint64_t pairs = (digits << (64 - 8 * length)) * (10 << 8 | 1) >> 8 & 0x00FF00FF00FF00FF;
    uint64_t fours = pairs * (100 << 16 | 1) >> 16 & 0x0000FFFF0000FFFF;
    return fours * (10000ULL << 32 | 1) >> 32;
}

/* Turns the last four bytes of each of four numbers into its value. */
static inline void io_convert(int *values) {
    typedef uint16_t Shorts __attribute__((vector_size(16)));
    typedef uint32_t Ints __attribute__((vector_size(16)));
    Ints text;
    memcpy(&text, values, 16);
    Ints gaps = ~text & 0x10101010;
    gaps |= gaps >> 8;
    gaps |= gaps >> 16;
    Shorts pairs = (Shorts)(text & 0x0F0F0F0F & ~(gaps - (gaps >> 4))) * 0xA01 >> 8;
    text = (Ints)(pairs * (Shorts){100, 1, 100, 1, 100, 1, 100, 1}) * 0x10001 >> 16;
    memcpy(values, &text, 16);
}

/* Reads `count` numbers in 0..9999 with white space between them, finding their ends 64 bytes at a
 * time. */
static inline void io_read_below_10000(int *values, int count) {
    for (int *end = values + count; values < end;) {
        long long value = io_read_int();
        MISUSE_IF(value < 0 || value > 9999, "io_read_below_10000 takes only 0..9999");
        *values++ = value;
        if (MISUSE_IS_CHECKED) continue;
        int *text = values;
        unsigned char *at = io_next, *next = at;
        for (; at - io_input > 3 && io_end - at > 72 && end - values > 36; at += 63) {
            uint64_t digits = 0; /* they have the bit 0x10; spaces do not */
#pragma GCC unroll 8
            for (int i = 0; i < 64; i += 8)
                digits |= (io_load(at + i) & 0x1010101010101010) * 0x10204081020408 >> 56 << i;
            for (uint64_t ends = ~digits & digits << 1; ends; ends &= ends - 1) {
                next = at + (unsigned)__builtin_ctzll(ends);
                *values++ = io_load(next - 4);
            }
        }
        for (io_next = next; text < values; text += 4) io_convert(text);
    }
}

/* Returns the word's length, 0 at the end of the input. `word` needs room for it and a '\0'. */
static inline int io_read_word(char *word) {
    int length = 0;
    for (io_skip_space(); io_peek() > ' '; io_next++) word[length++] = (char)*io_next;
    word[length] = '\0';
    return length;
}

/* Reads the rest of the line, without its LF or CRLF. Returns its length, or EOF. */
static inline int io_read_line(char *line) {
    if (io_peek() == EOF) return EOF;
    int length = 0, c;
    while ((c = io_peek()) != EOF && *io_next++ != '\n')
        if (c != '\r') line[length++] = (char)c;
    line[length] = '\0';
    return length;
}

static inline double io_read_double(void) {
    char word[2048]; /* the exact form of any double fits */
    io_read_word(word);
    return strtod(word, NULL);
}

/* Sends what was written so far. An interactive solution calls it after each question. */
static inline void io_flush(void) { fflush(stdout); }

/* Where the next 20 bytes can go in stdout's buffer, without the cost of a call; else NULL. Only
   glibc shows that buffer. If stdout has none yet, it gets a larger one than usual. */
static inline char **io_cursor(void) {
#ifdef __GLIBC__
    static char buffer[1 << 15];
    if (stdout->_IO_write_end - stdout->_IO_write_ptr >= 20) return &stdout->_IO_write_ptr;
    if (!stdout->_IO_buf_base) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
#endif
    return NULL;
}

static inline void io_write_char(char c) {
    char **cursor = io_cursor();
    if (cursor)
        *(*cursor)++ = c;
    else
        putchar(c);
}

static inline void io_write_text(const char *text) {
    while (*text) io_write_char(*text++);
}

/* Counts the digits first, so that each can go straight to its place. */
static inline void io_write_int(long long value) {
    char text[20], **cursor = io_cursor(), *start = cursor ? *cursor : text;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int length = 1 + (value < 0);
    for (uint64_t power = 10; power <= rest; power *= 10) length++;
    char *at = start + length;
    *start = '-';
    do *--at = '0' + rest % 10;
    while (rest /= 10);
    if (cursor)
        *cursor = start + length;
    else
        fwrite(text, 1, length, stdout);
}

static inline void io_write_double(double value, int decimals) { printf("%.*f", decimals, value); }

#endif
