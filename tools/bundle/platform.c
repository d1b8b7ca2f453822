#include "bundle/platform.h"

static const char HEADERS[] =
    " stdio stdlib string stdint stddef stdbool assert math limits ctype complex errno fenv float "
    "inttypes iso646 locale setjmp signal stdalign stdarg stdatomic stdbit stdckdint stdnoreturn "
    "tgmath threads time uchar wchar wctype unistd fcntl strings memory malloc alloca aio "
    "arm_neon byteswap cpuid dirent dlfcn endian err execinfo features fnmatch getopt glob grp "
    "iconv langinfo libgen netdb omp poll pthread pwd regex sched search semaphore spawn "
    "stdio_ext syslog termios ucontext utime values ";

/* <cstdio> and its like are found through the list above. */
static const char CXX_HEADERS[] =
    " algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex "
    "concepts "
    "condition_variable coroutine cxxabi.h deque exception execution expected filesystem flat_map "
    "flat_set format forward_list fstream functional future generator initializer_list iomanip ios "
    "iosfwd iostream istream iterator latch limits list locale map mdspan memory memory_resource "
    "mutex new numbers numeric optional ostream print queue random ranges ratio regex "
    "scoped_allocator semaphore set shared_mutex source_location span spanstream sstream stack "
    "stacktrace stdexcept stdfloat stop_token streambuf string string_view strstream syncstream "
    "system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility "
    "valarray variant vector version ";

/* By first letter: what glibc and libgcc call in their own code, what GCC and Clang turn other
   calls and loops into, and the macros of the standard headers with what those expand to. */
static const char *const LOWER_CASE_NAMES['z' - 'a' + 1] = {
    " abort abs accept alarm aligned_alloc alignas alignof alloca and and_eq argp_err_exit_status "
    "argp_program_bug_address argp_program_version argp_program_version_hook argz_delete asctime "
    "assert atexit ",
    " basename bcmp bcopy bitand bitor bool bzero ",
    " calloc cfsetispeed cfsetospeed compl complex confstr ",
    " daylight ",
    " environ errno error_print_progname ether_aton_r ether_ntoa_r exit ",
    " false fchmodat fdatasync feclearexcept feholdexcept feraiseexcept fesetenv fesetround "
    "fetestexcept feupdateenv fflush fgets_unlocked fileno fnmatch fprintf fputc fputc_unlocked "
    "fputs fputs_unlocked fputws_unlocked free freeaddrinfo fseek fsync fwrite fwrite_unlocked ",
    " gai_strerror getaddrinfo getc getc_unlocked getchar getchar_unlocked getdomainname getenv "
    "getlogin_r getnameinfo getpagesize getpid getsid glob globfree grantpt ",
    " h_errno ",
    " i386 if_indextoname imaginary in6addr_loopback inet_ntop inet_pton innetgr iswspace "
    "iswxdigit ",
    " ",
    " ",
    " linux localtime login_tty longjmp ",
    " main malloc malloc_usable_size matherr mbrtowc memalign memchr memcmp memcpy memmove mempcpy "
    "memset mktime mprotect mq_setattr ",
    " nl_langinfo noreturn not not_eq ",
    " offsetof openpty optarg opterr optind optopt or or_eq ",
    " perror posix_memalign ppoll preadv64 printf program_invocation_name "
    "program_invocation_short_name pthread_getspecific pthread_key_create pthread_mutex_lock "
    "pthread_mutex_unlock pthread_once pthread_setspecific pthread_sigmask ptrdiff_t putc "
    "putc_unlocked putchar putchar_unlocked puts putwc_unlocked pvalloc pwritev64 ",
    " qsort ",
    " raise read readlinkat realloc rewind ruserpass ",
    " seteuid setgroups setjmp setlocale sigaddset sigdelset sigemptyset sigfillset signgam "
    "sigprocmask size_t sprintf static_assert stderr stdin stdout stpcpy strcat strchr strcmp "
    "strcoll strcpy strcspn strlen strncmp strncpy strnlen strpbrk strptime strrchr strspn strstr "
    "strtod strtol strtoll strtoul syscall sysconf syslog ",
    " tcgetpgrp tcsetattr thread_local timezone tolower toupper towlower true tzname ",
    " uname ungetc unix unlockpt ",
    " va_arg va_copy va_end va_list va_start valloc vfprintf ",
    " warn warnx wchar_t wcrtomb wcschr wcslen wcspbrk wcsspn wmemchr wmemset write writev ",
    " xor xor_eq ",
    " ",
    " ",
};

/* Compilers trade these for one another, and for their forms in f and l. */
static const char MATH_NAMES[] =
    " acos asin atan atan2 cabs cbrt ceil cexp copysign cos cosh exp exp10 exp2 fabs floor fma "
    "fmax fmin fmod hypot ldexp llrint llround log log10 log2 lrint lround nearbyint pow rint "
    "round scalbn sin sincos sinh sqrt tan tanh trunc ";

static const char UPPER_CASE_NAMES[] =
    " NDEBUG NULL EOF BUFSIZ I NAN INFINITY HUGE_VAL CHAR_BIT CLOCKS_PER_SEC FD_SETSIZE ";

/* Each stands before _MAX, _MIN and the like. */
static const char UPPER_CASE_FAMILIES[] =
    " CHAR SCHAR UCHAR SHRT USHRT INT UINT LONG ULONG LLONG ULLONG INT8 INT16 INT32 INT64 UINT8 "
    "UINT16 UINT32 UINT64 INTPTR UINTPTR INTMAX UINTMAX SIZE SSIZE PTRDIFF FLT DBL LDBL RAND PATH "
    "EXIT SEEK M ";

bool is_listed(const char *list, Str word) {
    if (!word.size || word.data[0] <= ' ') return false;
    for (const char *p = list; (p = strchr(p + 1, word.data[0]));)
        if (p[-1] == ' ' && strcspn(p, " ") == word.size && !memcmp(p, word.data, word.size))
            return true;
    return false;
}

bool platform_has_header(Str header) {
    if (!str_ends_with(header, ".h")) return false;
    Str stem = str_take(header, header.size - 2);
    return is_listed(HEADERS, stem) || str_ends_with(stem, "intrin") ||
           str_starts_with(stem, "sys/") || str_starts_with(stem, "netinet/") ||
           str_starts_with(stem, "arpa/");
}

bool platform_has_cxx_header(Str header) {
    Str folder, rest;
    if (str_cut(header, "/", &folder, &rest))
        return is_listed(" bits debug experimental ext parallel tr1 tr2 ", folder);
    return is_listed(CXX_HEADERS, header) ||
           (str_starts_with(header, "c") && is_listed(HEADERS, str_drop(header, 1)));
}

static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

/* People name their guards _HEAP_H_, although C reserves that. _STDIO_H is another matter. */
static bool is_own_guard(Str name) {
    while (name.size && name.data[0] == '_') name = str_drop(name, 1);
    while (name.size && name.data[name.size - 1] == '_') name.size--;
    if (str_ends_with(name, "_INCLUDED")) name.size -= strlen("_INCLUDED");
    if (!str_ends_with(name, "_H") || str_starts_with(name, "SYS_") ||
        str_starts_with(name, "BITS_") || str_contains(name, "INTRIN"))
        return false;
    char stem[16];
    size_t size = name.size - strlen("_H");
    if (size > sizeof stem) return true;
    for (size_t i = 0; i < size; i++) stem[i] = name.data[i] | (is_upper(name.data[i]) ? ' ' : 0);
    return !is_listed(HEADERS, (Str){stem, size});
}

static bool is_math_name(Str name) {
    char last = name.data[name.size - 1];
    return is_listed(MATH_NAMES, name) ||
           ((last == 'f' || last == 'l') && is_listed(MATH_NAMES, str_take(name, name.size - 1)));
}

bool platform_knows_name(Str name) {
    char first = name.data[0];
    if (is_lower(first))
        return is_listed(LOWER_CASE_NAMES[first - 'a'], name) || is_math_name(name);
    if (first == '_')
        return name.size > 1 && (name.data[1] == '_' || is_upper(name.data[1])) &&
               !is_own_guard(name);
    Str family, member;
    if (!str_cut(name, "_", &family, &member)) return is_listed(UPPER_CASE_NAMES, name);
    return is_listed(UPPER_CASE_NAMES, name) ||
           (is_listed(UPPER_CASE_FAMILIES, family) && !str_is(member, "H"));
}

bool platform_may_define(Str name) {
    if (platform_knows_name(name) || str_starts_with(name, "PRI") || str_starts_with(name, "SCN"))
        return true;
    for (size_t i = 0; i < name.size; i++)
        if (is_lower(name.data[i])) return false;
    return name.size > 2 && is_upper(name.data[0]);
}
