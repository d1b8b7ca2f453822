#define PRAGMA(text) _Pragma(#text)
#define END_PACKING _Pragma("pack(pop)")

_Pragma("pack(push, 1)")
static int unused_after_operator(void) { return 1; }
struct tight { char c; int i; };
END_PACKING
static int unused_after_macro(void) { return 2; }
struct loose { char c; int i; };
PRAGMA(pack(2)) _Pragma("GCC diagnostic push") static int unused_on_the_same_line(void) { return 3; }
struct middle { char c; int i; };
