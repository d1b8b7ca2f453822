#!/bin/sh
# Usage: run.sh WORK_DIR   Times `ojpack bundle` on a large library, and on one ten times as large.
set -eu
work=$1/bundle

# make_library FOLDER HEADERS: 5 KB to a header. Each includes two earlier ones, and the solution
# includes them all and reaches a fifth of their code.
make_library() {
    mkdir -p "$1"
    awk -v folder="$1" -v headers="$2" '
    function put(text) { gsub(/@/, "m" h, text); print text >file }
    BEGIN {
        for (h = 0; h < headers; h++) {
            file = folder "/m" h ".h"
            put("/* Module @: sums over ranges. Each call is O(n). */")
            put(h % 2 ? "#pragma once\n" : "#ifndef @_H\n#define @_H\n")
            if (h) put("#include \"m" int(h / 2) ".h\"\n#include \"m" int(h / 3) ".h\"\n")
            put("#define @_LIMIT " 1000 + h "\n#define @_MIX(a, b) ((a) * 31u + (b) % @_LIMIT)\n")
            put("typedef struct {\n    unsigned count, total;\n} @_state;\n")
            for (f = 0; f < 16; f++) {
                put("/* Folds the values into the state, and returns its total. */")
                put("static inline unsigned @_fold" f "(const unsigned *values, int count) {")
                put("    @_state state = {0, " (f % 3 ? "@_fold" f - 1 "(values, 1)" : f) "};")
                put("    for (int i = 0; i < count; i++)")
                put("        state.total = @_MIX(state.total, values[i] + " f ");")
                put("    return state.total;\n}\n")
            }
            if (h % 2 == 0) put("#endif")
            close(file)
        }
        file = folder "/main.c"
        for (h = 0; h < headers; h++) put("#include \"@.h\"")
        put("\nint printf(const char *, ...);\n\nint main(void) {\n    unsigned values[] = {1, 2, 3};")
        for (h = 0; h < headers; h++) put("    values[0] += @_fold2(values, 3);")
        put("    printf(\"%u\\n\", values[0]);\n}")
    }'
}

check_bundle() {
    ojpack bundle "$1/main.c" -o "$1/bundle.c"
    gcc "$1/main.c" -o "$1/from-sources"
    gcc "$1/bundle.c" -o "$1/from-bundle"
    [ "$("$1/from-sources")" = "$("$1/from-bundle")" ] && ! grep -q _fold3 "$1/bundle.c" && return
    echo "the bundle of $1 is wrong" >&2
    exit 1
}

# Past the judge's size limit, ojpack also minifies, to tell whether that would help.
mkdir -p "$work/judges"
printf 'judge = boj\nsource = 16 MB\n' >"$work/judges/roomy.ini"
echo 'judge = roomy' >"$work/ojpack.ini"

make_library "$work/small" 200
make_library "$work/large" 2000
check_bundle "$work/small"
check_bundle "$work/large"

small=$work/small/main.c
race 40 "\`bundle\`, 200 headers, 1 MB, against \`gcc -E -P\`" 0.5 \
    -- ojpack bundle "$small" -- gcc -E -P "$small"
race 40 "\`bundle --minify\`, the same" - \
    -- ojpack bundle --minify "$small" -- gcc -E -P "$small"

race 10 "\`bundle\`, 2,000 headers, 10 MB, against 200" - \
    -- ojpack bundle "$work/large/main.c" -- ojpack bundle "$small"
