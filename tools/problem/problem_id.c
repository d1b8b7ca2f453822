/* The names that count are the file's stem, and then its folders from the nearest up. The first
   name that holds a problem number decides. A bare number is a problem of BOJ. If a name mentions
   another judge, the id gets a prefix, so that SWEA's 1859 never meets the cases of BOJ's 1859. */
#include "problem/problem_id.h"

#include "base/folder.h"
#include "base/path.h"

#include <ctype.h>

enum { LEAST_NUMBER = 1000, MOST_BOJ_DIGITS = 5, MOST_DIGITS = 6, FOLDERS_OUTSIDE = 2 };

static const struct {
    const char *word, *prefix;
} JUDGES[] = {
    {"boj", ""},
    {"baekjoon", ""},
    {"백준", ""},
    {"programmers", "programmers-"},
    {"프로그래머스", "programmers-"},
    {"swea", "swea-"},
    {"goorm", "goorm-"},
    {"jungol", "jungol-"},
    {"정올", "jungol-"},
    {"codeup", "codeup-"},
    {"코드업", "codeup-"},
    {"softeer", "softeer-"},
    {"leetcode", "leetcode-"},
    {"codeforces", "cf-"},
    {"cf", "cf-"},
    {"cses", "cses-"},
    {"uva", "uva-"},
    {"luogu", "luogu-"},
};

static bool is_letter(char c) { return is_ascii(c) && isalpha(c); }

/* BaekjoonHub saves `12100. 2048 (Easy)/2048 (Easy).c`, where the stem is only the title. */
static bool is_title_of(const char *stem, const char *folder) {
    size_t digits = strspn(folder, "0123456789");
    return digits && folder[digits] == '.' && str_ends_with(str_from(folder + digits), stem);
}

static Strings list_names(Arena *arena, const char *source, const char *root, bool in_repository) {
    Strings names = {};
    const char *stem = str_copy(arena, path_stem(source)), *folder = path_parent(arena, source);
    if (!is_title_of(stem, path_name(folder))) VEC_PUSH(arena, names, stem);
    /* The repository's own name, such as study-2024, never gives the problem's number. */
    for (; strlen(folder) > strlen(root); folder = path_parent(arena, folder))
        VEC_PUSH(arena, names, path_name(folder));
    if (in_repository) return names;
    /* Outside a repository, a folder further up counts only if its name starts with the number. */
    for (int i = 0; i <= FOLDERS_OUTSIDE; i++, folder = path_parent(arena, folder))
        if (!i || is_digit(path_name(folder)[0]) || !strpbrk(path_name(folder), "0123456789"))
            VEC_PUSH(arena, names, path_name(folder));
    return names;
}

/* A short word must stand alone: `sweater` does not mention SWEA. */
static bool mentions(const char *name, const char *word) {
    size_t size = strlen(word);
    for (const char *at = name; *at; at++)
        if (str_is_any_case((Str){at, strnlen(at, size)}, word) &&
            (size > 4 || ((at == name || !is_letter(at[-1])) && !is_letter(at[size]))))
            return true;
    return false;
}

static const char *judge_prefix(Strings names) {
    VEC_EACH (name, names)
        for (size_t i = 0; i < COUNT_OF(JUDGES); i++)
            if (mentions(*name, JUDGES[i].word)) return JUDGES[i].prefix;
    return "";
}

/* Whether a number is a year, by the text after it: `2024-03-01` or `2024년`. */
static bool is_year(uint64_t number, Str after) {
    const char *c = after.data;
    return number / 100 == 20 &&
           (str_starts_with(after, "년") || (after.size >= 6 && strchr("-._", c[0]) &&
                                             c[3] == c[0] && is_digit(c[1]) && is_digit(c[4])));
}

/* Finds the first number that could be a problem's, and the text after it. */
static bool find_number(const char *name, size_t most_digits, uint64_t *number, Str *after) {
    for (size_t digits; *name; name += digits ? digits : 1) {
        digits = strspn(name, "0123456789");
        *after = str_from(name);
        if (digits <= most_digits && str_next_number(after, number) && *number >= LEAST_NUMBER &&
            !is_year(*number, *after))
            return true;
    }
    return false;
}

/* The index of a Codeforces problem that the text starts with, such as `a` or `e2`; else null. */
static const char *contest_index(Arena *arena, Str text) {
    const char *c = text.data;
    if (!text.size || !is_letter(c[0])) return nullptr;
    int size = 1 + is_digit(c[1]);
    return is_letter(c[size]) ? nullptr
                              : str_format(arena, "%c%.*s", tolower(c[0]), size - 1, c + 1);
}

static bool is_stored_problem(Arena *arena, const char *root, const char *name) {
    return problem_id_is_safe(name) &&
           folder_exists(str_format(arena, "%s/problems/%s", root, name));
}

const char *problem_number_of(Arena *arena, const char *source, const char *root,
                              bool in_repository) {
    Strings names = list_names(arena, source, root, in_repository);
    const char *prefix = judge_prefix(names);
    bool is_codeforces = !strcmp(prefix, "cf-");
    VEC_EACH (name, names) {
        uint64_t number;
        Str after;
        if (!find_number(*name, *prefix ? MOST_DIGITS : MOST_BOJ_DIGITS, &number, &after)) continue;
        /* `import` makes ids such as dmoj-ccc2015 and cf-1850-a. */
        if (is_letter(**name) && is_stored_problem(arena, root, *name)) return *name;
        const char *index = nullptr;
        if (is_codeforces) {
            index = contest_index(arena, str_drop(after, after.size && !is_letter(after.data[0])));
            if (!index && name > names.at) index = contest_index(arena, str_from(name[-1]));
        } else if (!*prefix && after.size == 1 && after.data[0] >= 'A' && after.data[0] <= 'H') {
            index = contest_index(arena, after); /* as in 1850A.cpp */
        }
        return index ? str_format(arena, "cf-%u-%s", (unsigned)number, index)
                     : str_format(arena, "%s%u", prefix, (unsigned)number);
    }
    return nullptr;
}

const char *problem_id_of(Arena *arena, const char *source, const char *root, bool in_repository) {
    const char *number = problem_number_of(arena, source, root, in_repository);
    if (number) return number;
    const char *stem = str_copy(arena, path_stem(source));
    const char *folder = path_name(path_parent(arena, source));
    /* abc300_a/main.cpp finds what `import` stored in problems/abc300_a/. */
    if (!is_stored_problem(arena, root, stem) && is_stored_problem(arena, root, folder))
        return folder;
    return problem_id_is_safe(stem) ? stem : "solution";
}

bool problem_id_is_safe(const char *id) {
    Str text = str_from(id);
    return text.size && id[0] != '/' && id[0] != '.' && !str_ends_with(text, "/") &&
           !str_contains(text, "/.") && !str_is(text, "include");
}
