#include "import/address.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/vec.h"

#include <ctype.h>
#include <regex.h>

enum { MAX_URL_BYTES = 2000, MAX_SLUG_BYTES = 48 };

#define SUBDOMAINS "^https?://([a-z0-9-]+\\.)*"
#define NAME "([a-z0-9][a-z0-9_.-]{0,60})"
#define CODEFORCES "codeforces\\.[a-z]+" /* with its mirrors, such as codeforces.net */
#define END "/?([?#].*)?$"

/* An id is the prefix, and then the pattern's groups from the second to `last_group`. */
static const struct {
    const char *pattern, *judge, *prefix;
    int last_group;
} SITES[] = {
    {SUBDOMAINS "acmicpc\\.net/problem/([0-9]{1,9})" END, "boj", "", 2},
    {SUBDOMAINS "acmicpc\\.net/contest/problem/" NAME "/" NAME END, "boj", "boj-", 3},
    {SUBDOMAINS "atcoder\\.jp/contests/[^/]+/tasks/" NAME END, "atcoder", "", 2},
    {SUBDOMAINS CODEFORCES "/problemset/problem/" NAME "/" NAME END, "codeforces", "cf-", 3},
    {SUBDOMAINS CODEFORCES "/.*[a-z]+/([0-9]{1,9})/problem/" NAME END, "codeforces", "cf-", 3},
    {SUBDOMAINS "kattis\\.com/.*problems/" NAME END, "kattis", "kattis-", 2},
    {SUBDOMAINS "dmoj\\.ca/problem/" NAME END, "dmoj", "dmoj-", 2},
};

static const char *encode(Arena *arena, Str url) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < url.size; i++) {
        char c = url.data[i];
        if (is_ascii(c) && (isalnum(c) || (c && strchr("-._~:/?#=&%+,@", c))))
            buffer_add_char(&out, c);
        else
            buffer_format(&out, "%%%02X", (unsigned char)c);
    }
    return buffer_str(&out).data;
}

static void add_slug(Buffer *id, Str text) {
    for (size_t i = 0; i < text.size; i++) {
        if (isalnum(text.data[i]) || (text.data[i] == '_' && id->size))
            buffer_add_char(id, (char)tolower(text.data[i]));
        else if (id->size && id->data[id->size - 1] != '-')
            buffer_add_char(id, '-');
    }
}

static bool match_site(size_t site, Address *address, Buffer *id) {
    regex_t pattern;
    regmatch_t groups[4];
    if (regcomp(&pattern, SITES[site].pattern, REG_EXTENDED | REG_ICASE)) return false;
    bool matched = !regexec(&pattern, address->url, COUNT_OF(groups), groups, 0);
    regfree(&pattern);
    if (!matched) return false;
    address->judge = SITES[site].judge;
    buffer_add(id, str_from(SITES[site].prefix));
    for (int i = 2; i <= SITES[site].last_group; i++) {
        if (i > 2) buffer_add_char(id, '-');
        add_slug(id, (Str){address->url + groups[i].rm_so, groups[i].rm_eo - groups[i].rm_so});
    }
    return true;
}

/* Every problem of Codeforces' "complete problemset" page comes with that page's address. The
   problem's own address ends in its index, which starts its title: "B2. Two Trees". */
static const char *add_contest_index(Arena *arena, const char *url, Str title) {
    enum { MAX_INDEX_BYTES = 3 };
    Str page = {url, strcspn(url, "?#")}, index, rest;
    if (str_ends_with(page, "/")) page.size--;
    bool is_problemset = str_contains(page, "codeforces.") && str_ends_with(page, "/problems");
    if (!is_problemset || !str_cut(str_trim(title), ".", &index, &rest) ||
        index.size > MAX_INDEX_BYTES)
        return url;
    return str_format(arena, "%.*s/%s", (int)page.size - 1, url, encode(arena, index));
}

bool address_parse(Arena *arena, Str url, Str title, Address *address, Error *error) {
    Str scheme, rest;
    Buffer id = {.arena = arena};
    *address = (Address){.url = encode(arena, str_take(str_trim(url), MAX_URL_BYTES))};
    if (url.size > MAX_URL_BYTES || !str_cut(str_from(address->url), "://", &scheme, &rest) ||
        !(str_is_any_case(scheme, "https") || str_is_any_case(scheme, "http")) || !rest.size)
        return FAIL(error, "`%.60s` is not a problem's web address", address->url);
    address->url = add_contest_index(arena, address->url, title);
    size_t site = 0;
    while (site < COUNT_OF(SITES) && !match_site(site, address, &id)) site++;
    if (site == COUNT_OF(SITES)) {
        /* The hash keeps apart two addresses that differ only in what the slug leaves out. */
        add_slug(&id,
                 str_take(str_drop(rest, str_starts_with(rest, "www.") ? 4 : 0), MAX_SLUG_BYTES));
        add_slug(&id, STR("-"));
        buffer_format(&id, "%.6s", hash_hex(arena, hash_of(rest)));
    }
    address->id = buffer_str(&id).data;
    return true;
}
