#include "base/buffer.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "tests/harness.h"

#include <errno.h>
#include <unistd.h>

static Arena arena;

TEST(vectors_keep_their_elements_while_growing_side_by_side) {
    VEC(int) up = {}, down = {};
    for (int i = 0; i < 100000; i++) {
        VEC_PUSH(&arena, up, i);
        VEC_PUSH(&arena, down, -i);
    }
    for (int i = 0; i < 100000; i++) CHECK(up.at[i] == i && down.at[i] == -i);
    arena_free(&arena);
}

TEST(formatting_has_no_length_limit) {
    for (int width = 120; width < 140; width++)
        CHECK_INT(strlen(str_format(&arena, "%*d", width, 1)), width);
}

TEST(lines_end_in_lf_crlf_or_cr) {
    Buffer seen = {.arena = &arena};
    for (Str rest = STR("a\r\n\nb\rc"), line; str_next_line(&rest, &line);)
        buffer_format(&seen, "[%.*s]", STR_ARG(line));
    CHECK_TEXT(buffer_str(&seen).data, "[a][][b][c]");
}

TEST(numbers_that_overflow_are_refused) {
    uint64_t number;
    CHECK(str_next_number(&STR("18446744073709551615"), &number) && number == UINT64_MAX);
    CHECK(!str_next_number(&STR("18446744073709551616"), &number));
}

TEST(listing_is_in_natural_order_without_litter) {
    const char *names[] = {"case10", "case9", "._case9", "case9~", "#case9#", "case09b"};
    for (size_t i = 0; i < COUNT_OF(names); i++) test_write_file(names[i], "");
    FolderEntries entries;
    CHECK(folder_list(&arena, ".", &entries, &(Error){}));
    CHECK_INT(entries.count, 3);
    CHECK_TEXT(entries.at[0].name, "case9");
    CHECK_TEXT(entries.at[1].name, "case09b");
    CHECK_TEXT(entries.at[2].name, "case10");
}

TEST(a_folder_contains_only_whole_names) {
    CHECK_TEXT(path_inside("/a/b", "/a/b/c"), "c");
    CHECK_TEXT(path_inside("/", "/a"), "a");
    CHECK(!path_inside("/a/b", "/a/bc"));
}

TEST(creating_never_overwrites_and_leaves_no_draft) {
    Error error;
    Str text;
    FolderEntries entries;
    CHECK(file_create("a/b/file", STR("first"), &error));
    CHECK(!file_create("a/b/file", STR("second"), &error) && errno == EEXIST);
    CHECK(file_read(&arena, "a/b/file", 5, &text, &error) && str_is(text, "first"));
    CHECK(folder_list_all(&arena, "a/b", &entries, &error) && entries.count == 1);
}

TEST(delivering_writes_through_a_link) {
    Error error;
    Str text;
    test_write_file("target", "old");
    CHECK(!symlink("target", "link") && file_deliver(&arena, "link", STR("new"), &error));
    CHECK(file_read(&arena, "target", 3, &text, &error) && str_is(text, "new"));
}

TEST(reading_refuses_pipes_and_large_files) {
    Error error;
    Str text;
    CHECK(!mkfifo("pipe", 0666) && !file_read(&arena, "pipe", 100, &text, &error));
    CHECK_CONTAINS(error.message, "not a regular file");
    test_write_file("large", "123456");
    CHECK(!file_read(&arena, "large", 5, &text, &error));
    CHECK_CONTAINS(error.message, "larger than");
}

TEST(hashing_ignores_splits_and_notices_every_bit) {
    char bytes[300] = {};
    Str all = {bytes, sizeof bytes};
    Hasher whole = {}, pieces = {};
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)test_random();
    hasher_add(&whole, all);
    for (Str rest = all; rest.size;) {
        size_t size = test_random_between(0, 70);
        hasher_add(&pieces, str_take(rest, size));
        rest = str_drop(rest, size);
    }
    CHECK(hash_equal(hasher_result(&whole), hasher_result(&pieces)));
    Hash before = hash_of(all);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] ^= 1 << bit % 8;
        CHECK(hash_of(all).low != before.low && hash_of(all).high != before.high);
        bytes[bit / 8] ^= 1 << bit % 8;
    }
    CHECK(!hash_equal(hash_of(STR("a")), hash_of(STR("a\0"))));
}
