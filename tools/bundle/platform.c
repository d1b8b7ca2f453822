/* The lists of names, and a few rules for the names that are too many to list. */
#include "bundle/platform.h"

#include <pthread.h>

static const char *const KEYWORDS[] = {
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma) */
    [KEYWORD_QUALIFIER] = "const volatile restrict inline register auto constexpr _Noreturn "
                          "_Thread_local __thread __const __volatile__ __restrict __restrict__ "
                          "__inline __inline__ __extension__ noreturn thread_local",
    [KEYWORD_STATIC] = "static",
    [KEYWORD_EXTERN] = "extern",
    [KEYWORD_TYPEDEF] = "typedef",
    [KEYWORD_TYPE] =
        "void char short int long float double signed unsigned _Bool _Complex __int128",
    [KEYWORD_TYPEOF] = "typeof __typeof __typeof__",
    [KEYWORD_ATOMIC] = "_Atomic",
    [KEYWORD_STRUCT] = "struct union",
    [KEYWORD_ENUM] = "enum",
    [KEYWORD_ALIGNAS] = "_Alignas alignas",
    [KEYWORD_ATTRIBUTE] = "__attribute__ __attribute",
    [KEYWORD_ASM] = "asm __asm __asm__",
    [KEYWORD_OTHER] = "if else for while do switch case default break continue goto return sizeof",
};

/* Each without its ".h". */
#define C_HEADERS \
    "stdio stdlib string stdint stddef stdbool assert math limits ctype complex errno fenv float " \
    "inttypes iso646 locale setjmp signal stdalign stdarg stdatomic stdbit stdckdint stdnoreturn " \
    "tgmath threads time uchar wchar wctype"
static const char HEADERS[] = C_HEADERS
    " unistd fcntl strings memory malloc alloca aio arm_neon byteswap cpuid dirent dlfcn "
    "endian err execinfo features fnmatch getopt glob grp iconv langinfo libgen netdb omp poll "
    "pthread pwd regex sched search semaphore spawn stdio_ext syslog termios ucontext utime values";

/* Rarer headers of glibc and GCC. We do not know which names these use. */
static const char OTHER_HEADERS[] =
    "a.out aliases ar argp argz arm_acle arm_sve cpio elf envz error fmtmsg fpu_control fstab fts "
    "ftw gconv gcov gnu-versions gshadow ieee754 ifaddrs lastlog libintl link mcheck mm3dnow "
    "mm_malloc mntent monetary mqueue nl_types nss obstack openacc paths printf pty quadmath "
    "re_comp regexp resolv sgtty shadow stab stdc-predef stdfix syscall sysexits tar termio ttyent "
    "ulimit unwind utmp utmpx wait wordexp";

static const char OTHER_HEADER_FOLDERS[] =
    "asm asm-generic bits gnu linux net netpacket protocols rpc sanitizer scsi";

/* <cstdio> and its like are found through HEADERS. */
static const char CXX_HEADERS[] =
    "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex "
    "concepts condition_variable coroutine cxxabi.h deque exception execution expected filesystem "
    "flat_map flat_set hash_map hash_set format forward_list fstream functional future generator "
    "initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map "
    "mdspan memory "
    "memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio "
    "regex scoped_allocator semaphore set shared_mutex source_location span spanstream sstream "
    "stack stacktrace stdexcept stdfloat stop_token streambuf string string_view strstream "
    "syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map "
    "unordered_set utility valarray variant vector version";

/* What glibc and libgcc use in their own code, what GCC and Clang turn other calls and loops into,
   and the macros with parameters of the standard headers. */
static const char LIBRARY_NAMES[] =
    "abort abs accept alarm aligned_alloc alloca argp_err_exit_status argp_program_bug_address "
    "argp_program_version argp_program_version_hook argz_delete asctime assert atexit bcmp bcopy "
    "bzero calloc cfsetispeed cfsetospeed confstr daylight environ error_print_progname "
    "ether_aton_r ether_ntoa_r exit fchmodat fdatasync feclearexcept feholdexcept feraiseexcept "
    "fesetenv fesetround fetestexcept feupdateenv fflush fgets_unlocked fileno fnmatch fprintf "
    "fputc fputc_unlocked fputs fputs_unlocked fputws_unlocked free freeaddrinfo fseek fsync "
    "fwrite fwrite_unlocked gai_strerror getaddrinfo getc getc_unlocked getchar getchar_unlocked "
    "getdomainname getenv getlogin_r getnameinfo getpagesize getpid getsid glob globfree grantpt "
    "if_indextoname in6addr_loopback inet_ntop inet_pton innetgr iswspace iswxdigit localtime "
    "login_tty longjmp main malloc malloc_usable_size matherr mbrtowc memalign memchr memcmp "
    "memcpy memmove mempcpy memset mktime mprotect mq_setattr nl_langinfo offsetof openpty optarg "
    "opterr optind optopt perror posix_memalign ppoll preadv64 printf program_invocation_name "
    "program_invocation_short_name pthread_getspecific pthread_key_create pthread_mutex_lock "
    "pthread_mutex_unlock pthread_once pthread_setspecific pthread_sigmask ptrdiff_t putc "
    "putc_unlocked putchar putchar_unlocked puts putwc_unlocked pvalloc pwritev64 qsort raise "
    "read readlinkat realloc rewind ruserpass seteuid setgroups setjmp setlocale sigaddset "
    "sigdelset sigemptyset sigfillset signgam sigprocmask size_t sprintf stpcpy strcat strchr "
    "strcmp strcoll strcpy strcspn strlen strncmp strncpy strnlen strpbrk strptime strrchr strspn "
    "strstr strtod strtol strtoll strtoul syscall sysconf syslog tcgetpgrp tcsetattr timezone "
    "tolower toupper towlower tzname uname ungetc unlockpt va_arg va_copy va_end va_list va_start "
    "valloc vfprintf warn warnx wchar_t wcrtomb wcschr wcslen wcspbrk wcsspn wmemchr wmemset "
    "write writev";

/* Compilers replace these with one another, and with their forms that end in f or l. */
static const char MATH_NAMES[] =
    "acos asin atan atan2 cabs cbrt ceil cexp copysign cos cosh exp exp10 exp2 fabs floor fma "
    "fmax fmin fmod hypot ldexp llrint llround log log10 log2 lrint lround nearbyint pow rint "
    "round scalbn sin sincos sinh sqrt tan tanh trunc";

/* Macros without parameters. */
static const char LIBRARY_MACROS[] =
    "alignas alignof and and_eq basename bitand bitor bool compl complex errno false h_errno i386 "
    "imaginary linux noreturn not not_eq or or_eq static_assert stderr stdin stdout thread_local "
    "true unix xor xor_eq NDEBUG NULL EOF BUFSIZ I NAN INFINITY HUGE_VAL CHAR_BIT CLOCKS_PER_SEC "
    "FD_SETSIZE";

/* The first words of macros such as INT_MAX and SEEK_SET. */
static const char MACRO_FAMILIES[] =
    "CHAR SCHAR UCHAR SHRT USHRT INT UINT LONG ULONG LLONG ULLONG INT8 INT16 INT32 INT64 UINT8 "
    "UINT16 UINT32 UINT64 INTPTR UINTPTR INTMAX UINTMAX SIZE SSIZE PTRDIFF FLT DBL LDBL RAND PATH "
    "EXIT SEEK M";

static void mark_names(Names *names, const char *list, LibraryRole role) {
    for (Str rest = str_from(list), text; str_next_word(&rest, &text);)
        names_intern(names, text)->library_role = role;
}

static Names known_names;

static void list_known_names() {
    static Arena arena;
    Names *names = &known_names;
    *names = names_new(&arena, nullptr);
    for (size_t keyword = NOT_KEYWORD + 1; keyword < COUNT_OF(KEYWORDS); keyword++)
        for (Str rest = str_from(KEYWORDS[keyword]), text; str_next_word(&rest, &text);)
            names_intern(names, text)->keyword = keyword;
    mark_names(names, LIBRARY_NAMES, LIBRARY_NAME);
    mark_names(names, LIBRARY_MACROS, LIBRARY_MACRO);
    mark_names(names, MATH_NAMES, LIBRARY_NAME);
    for (Str rest = str_from(MATH_NAMES), text; str_next_word(&rest, &text);) {
        for (const char *suffix = "fl"; *suffix; suffix++) {
            char *longer = str_copy(names->arena, (Str){text.data, text.size + 1});
            longer[text.size] = *suffix;
            names_intern(names, str_from(longer))->library_role = LIBRARY_NAME;
        }
    }
}

const Names *platform_names() {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_known_names);
    return &known_names;
}

/* The name without its ".h", or an empty text. */
static Str stem_of(Str header) {
    return str_take(header, str_ends_with(header, ".h") ? header.size - 2 : 0);
}

bool platform_is_c_header(Str header) { return str_is_among(stem_of(header), C_HEADERS); }

bool platform_has_header(Str header) {
    Str stem = stem_of(header);
    return str_is_among(stem, HEADERS) || str_ends_with(stem, "intrin") ||
           str_starts_with(stem, "sys/") || str_starts_with(stem, "netinet/") ||
           str_starts_with(stem, "arpa/");
}

static bool has_cxx_header(Str header) {
    Str folder, rest;
    if (str_cut(header, "/", &folder, &rest))
        return str_is_among(folder,
                            "backward debug decimal experimental ext parallel pstl tr1 tr2");
    return str_is_among(header, CXX_HEADERS) ||
           (str_starts_with(header, "c") && str_is_among(str_drop(header, 1), HEADERS));
}

bool platform_provides_header(Str header, bool is_cxx) {
    if (platform_has_header(header) || (is_cxx && has_cxx_header(header))) return true;
    Str folder, rest;
    if (str_cut(header, "/", &folder, &rest)) return str_is_among(folder, OTHER_HEADER_FOLDERS);
    return str_is_among(stem_of(header), OTHER_HEADERS);
}

static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

/* People name their guards _HEAP_H_, although C reserves such names. _STDIO_H is the library's. */
static bool is_own_guard(Str name) {
    while (name.size && name.data[0] == '_') name = str_drop(name, 1);
    while (name.size && name.data[name.size - 1] == '_') name.size--;
    if (str_ends_with(name, "_INCLUDED")) name.size -= strlen("_INCLUDED");
    if (!str_ends_with(name, "_H") || str_starts_with(name, "SYS_") ||
        str_starts_with(name, "BITS_") || str_contains(name, "INTRIN"))
        return false;
    return !str_is_among_any_case(str_take(name, name.size - strlen("_H")), HEADERS);
}

/* C reserves the names that start with two underscores, or with one and a capital letter. */
static bool is_reserved(Str name) {
    return name.size > 1 && name.data[0] == '_' &&
           (name.data[1] == '_' || is_upper(name.data[1])) && !is_own_guard(name);
}

static bool is_in_macro_family(Str name) {
    Str family, member;
    return is_upper(name.data[0]) && str_cut(name, "_", &family, &member) && !str_is(member, "H") &&
           str_is_among(family, MACRO_FAMILIES);
}

bool platform_knows_name(const Name *name) {
    return name->library_role || is_reserved(name->text) || is_in_macro_family(name->text);
}

bool platform_may_define(const Name *name) {
    Str text = name->text;
    if (name->library_role == LIBRARY_MACRO || is_reserved(text) || str_starts_with(text, "PRI") ||
        str_starts_with(text, "SCN"))
        return true;
    /* Any other name in capitals may be one, unless the program declares it. */
    for (size_t i = 0; i < text.size; i++)
        if (is_lower(text.data[i])) return false;
    return text.size > 2 && is_upper(text.data[0]) && !name->is_declared;
}
