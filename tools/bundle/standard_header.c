/* For six headers we list every name that they declare or mention: in ISO C up to C23, and in glibc
   with all its extensions. A * stands for any text. tests/unit/bundle_includes.c compares the lists
   with the standard and with the compiler's own headers. */
#include "bundle/standard_header.h"

/* Names of the implementation, names that many headers share, and the pragmas that change how a
   later header lays out its types. */
static const char IN_ANY_HEADER[] = "_* *_t NULL pack scalar_storage_order";

static const struct {
    const char *header, *names;
} HEADERS[] = {
    {"assert.h", "assert assert_perror static_assert"},
    {"limits.h",
     "*_MAX *_MIN *WIDTH *_BIT MAX_CANON MAX_INPUT NL_* NR_OPEN NZERO PIPE_BUF PTHREAD_*"},
    {"stddef.h", "nullptr offsetof unreachable"},
    {"stdint.h", "*_MAX *_MIN *_WIDTH *_C"},
    {"string.h", "str* mem* stp* ffs* basename bcmp bcopy bzero explicit_bzero index rawmemchr "
                 "rindex sigabbrev_np sigdescr_np"},
    {"stdlib.h",
     "str* mb* wc* ato* mk* hto* *toh *abs *div *alloc *cvt *_r *48 *_data rand* srand* "
     "arc4random* free* ptsname posix_* tv_* *_MAX *_ENDIAN EXIT_* FD_* WIF* a64l abort alloca "
     "at_quick_exit atexit bsearch call_once canonicalize_file_name clearenv end_ptr exit fd_mask "
     "fd_set fds_bits fptr getenv getloadavg getpt getsubopt grantpt initstate l64a memalignment "
     "on_exit once_flag pselect putenv qsort quick_exit quot reallocarray realpath rem rpmatch "
     "rptr secure_getenv select setenv setstate state sz system timespec timeval u_char u_int "
     "u_long "
     "u_short uint ulong unlockpt unsetenv ushort BYTE_ORDER NFDBITS ONCE_FLAG_INIT WCONTINUED "
     "WCOREDUMP WEXITED WEXITSTATUS WNOHANG WNOWAIT WSTOPPED WSTOPSIG WTERMSIG WUNTRACED"},
};

/* `word` starts or ends with a *. */
static bool matches(Str name, Str word) {
    size_t size = word.size - 1;
    if (name.size < size) return false;
    return word.data[0] == '*' ? !memcmp(name.data + name.size - size, word.data + 1, size)
                               : !memcmp(name.data, word.data, size);
}

static bool uses_word(const Names *names, Str word) {
    if (!memchr(word.data, '*', word.size)) {
        const Name *name = names_find(names, word);
        return name && name->uses;
    }
    for (const Name *name = names->newest; name; name = name->next)
        if (name->uses && !name->keyword && matches(name->text, word)) return true;
    return false;
}

static bool uses_any(const Names *names, const char *list) {
    for (Str rest = str_from(list), word; str_next_word(&rest, &word);)
        if (uses_word(names, word)) return true;
    return false;
}

/* A pattern could be any name. A macro that redefines a keyword changes the headers after it, so
   then it matters which of them comes first. */
static bool may_need_any_header(const Names *names) {
    if (uses_any(names, IN_ANY_HEADER)) return true;
    for (const Name *name = names->newest; name; name = name->next)
        if (name->uses && (name->is_pattern || (name->keyword && name->macro))) return true;
    return false;
}

bool standard_header_is_needed(const Names *names, Str header) {
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        if (str_is(header, HEADERS[i].header))
            return may_need_any_header(names) || uses_any(names, HEADERS[i].names);
    return true;
}
