#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
#define JOIN(a, b) PASTE(a, PASTE(_, b))
#define BOX JOIN(box, T)

/* _FULL and _EMPTY are reserved names, so a system header could have made them macros. */
enum { PASTE(BOX, _EMPTY), PASTE(BOX, _FULL) };
typedef struct { T value; } BOX;

static int JOIN(BOX, abs)(BOX *box) { return abs(box->value); }
static int JOIN(BOX, read)(BOX *box) { return JOIN(BOX, abs)(box); }
static void JOIN(BOX, free)(BOX *box) { box->value = 0; }
static void JOIN(BOX, write)(BOX *box, T unused_value) { box->value = unused_value; }
static int JOIN(BOX, unused_size)(void) { return sizeof(T); }

#undef T
