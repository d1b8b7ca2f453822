#include "problem/cases.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "problem/case_name.h"
#include "problem/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

typedef VEC(CaseFile) CaseFileList;

static bool find_files(Arena *arena, const char *folder, const char *prefix, int depth,
                       CaseFileList *files, Error *error) {
    FolderEntries entries;
    if (depth > FOLDER_MAX_DEPTH)
        return FAIL(error, "%s: lies over %d folders deep", folder, FOLDER_MAX_DEPTH);
    if (!folder_list_all(arena, folder, &entries, error)) return false;
    VEC_EACH (entry, entries) {
        if (folder_is_litter(entry->name)) continue;
        const char *path = path_join(arena, folder, entry->name);
        const char *name = path_join(arena, prefix, entry->name);
        CaseFile file;
        if (entry->is_folder) {
            if (!find_files(arena, path, name, depth + 1, files, error)) return false;
        } else if (case_file_recognize(arena, path, name, &file)) {
            VEC_PUSH(arena, *files, file);
        }
    }
    return true;
}

bool cases_lie_directly_in(Arena *arena, const char *folder) {
    FolderEntries entries;
    CaseFile file;
    Error ignored;
    if (!folder_list(arena, folder, &entries, &ignored)) return false;
    VEC_EACH (entry, entries)
        if (!entry->is_folder &&
            case_file_recognize(arena, path_join(arena, folder, entry->name), entry->name, &file))
            return true;
    return false;
}

static int by_name(const void *a, const void *b) {
    const CaseFile *x = a, *y = b;
    int order = str_natural_order(x->name, y->name);
    return order ? order : strcmp(x->path, y->path);
}

static bool add_file(Arena *arena, TestCase *test, const CaseFile *file, Error *error) {
    const char **slot = file->is_input ? &test->input : &test->answer;
    if (*slot)
        return FAIL(error, "%s and %s are both this case's %s; keep one", path_shown(arena, *slot),
                    path_name(file->path), file->is_input ? "input" : "answer");
    *slot = file->path;
    return true;
}

bool cases_find(Arena *arena, const char *folder, bool need_answers, TestCases *cases,
                Error *error) {
    CaseFileList files = {};
    if (!find_files(arena, folder, ".", 0, &files, error)) return false;
    if (files.count) qsort(files.at, files.count, sizeof *files.at, by_name);
    for (size_t i = 0; i < files.count;) {
        TestCase test = {.name = files.at[i].name};
        for (; i < files.count && !strcmp(files.at[i].name, test.name); i++)
            if (!add_file(arena, &test, &files.at[i], error)) return false;
        if (files.at[i - 1].may_be_note && !(test.input && test.answer)) continue;
        if (!test.input)
            return FAIL(error, "%s has no input: expected %s.in", path_shown(arena, test.answer),
                        path_name(test.name));
        if (!test.answer && need_answers &&
            !str_starts_with(str_from(path_name(test.name)), NO_ANSWER_STEM))
            return FAIL(error, "%s has no answer: expected %s.out or .ans",
                        path_shown(arena, test.input), path_name(test.name));
        VEC_PUSH(arena, *cases, test);
    }
    return true;
}

static bool holds_text(const char *path, Str text) {
    TextFile file;
    Hash hash;
    Hasher wanted = {};
    Error ignored;
    hasher_add(&wanted, text);
    if (!text_file_open(&file, path, &ignored)) return false;
    bool same = text_file_hash(&file, &hash, &ignored) && hash_equal(hash, hasher_result(&wanted));
    text_file_close(&file);
    return same;
}

static bool is_taken(const TestCases *cases, const char *name) {
    VEC_EACH (test, *cases)
        if (!strcasecmp(test->name, name)) return true;
    return false;
}

static bool write_pair(const TestCase *test, Str input, const Str *answer, Error *error) {
    if (answer && !file_create(test->answer, *answer, error)) return false;
    if (file_create(test->input, input, error)) return true;
    int cause = errno;
    if (answer) unlink(test->answer);
    errno = cause;
    return false;
}

/* No system call makes two files at once. A detached child writes both, so that killing ojpack
   cannot leave half of a pair. */
static bool write_pair_uninterrupted(const TestCase *test, Str input, const Str *answer,
                                     Error *error) {
    pid_t child = fork();
    if (!child) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_SETMASK, &all, nullptr);
        setsid();
        _exit(write_pair(test, input, answer, error) ? 0 : errno);
    }
    int status;
    if (child > 0 && waitpid(child, &status, 0) == child) {
        if (!status) return true;
        errno = WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
    }
    return FAIL_ERRNO(error, "cannot write %s", test->input);
}

static bool save_locked(Arena *arena, const char *folder, const char *stem, Str input,
                        const Str *answer, TestCase *saved, bool *added, Error *error) {
    TestCases cases = {};
    *added = false;
    if (!cases_find(arena, folder, false, &cases, error)) return false;
    VEC_EACH (test, cases) {
        *saved = *test;
        if (holds_text(test->input, input)) return true;
    }
    size_t number = 0;
    do *saved = (TestCase){.name = str_format(arena, "%s%zu", stem, ++number)};
    while (is_taken(&cases, saved->name));
    saved->input = str_format(arena, "%s/%s.in", folder, saved->name);
    if (answer) saved->answer = str_format(arena, "%s/%s.out", folder, saved->name);
    return *added = write_pair_uninterrupted(saved, input, answer, error);
}

bool cases_save(Arena *arena, const char *folder, const char *stem, Str input, const Str *answer,
                TestCase *saved, bool *added, Error *error) {
    if (!folder_make(folder, error)) return false;
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0) return FAIL_ERRNO(error, "%s", folder);
    flock(lock, LOCK_EX);
    bool ok = save_locked(arena, folder, stem, input, answer, saved, added, error);
    close(lock);
    return ok;
}
