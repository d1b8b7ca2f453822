#include "import/page.h"

#include "base/buffer.h"
#include "import/imported.h"
#include "problem/quantity.h"
#include "scaffold/new_problem.h"

#include <inttypes.h>
#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>

typedef struct {
    Arena *arena;
    xmlXPathContext *xpath;
} Page;

/* The text of what the XPath expression finds, with no-break spaces as plain ones. */
static Str query(const Page *page, const char *expression) {
    xmlXPathObject *found = xmlXPathEval((const xmlChar *)expression, page->xpath);
    char *text = (char *)xmlXPathCastToString(found);
    Buffer plain = {.arena = page->arena};
    for (Str rest = str_from(text), before; rest.size;) {
        bool split = str_cut(rest, "\u00A0", &before, &rest);
        buffer_add(&plain, before);
        if (split) buffer_add_char(&plain, ' ');
    }
    xmlFree(text);
    xmlXPathFreeObject(found);
    return buffer_str(&plain);
}

static bool has(const Page *page, const char *path) {
    return str_is(query(page, str_format(page->arena, "boolean(%s)", path)), "true");
}

static const char *with_class(Arena *arena, const char *name) {
    return str_format(arena, "//span[contains(concat(' ', normalize-space(@class), ' '), ' %s ')]",
                      name);
}

static bool has_label(const Page *page, const char *kind) {
    return has(page, with_class(page->arena, str_format(page->arena, "problem-label-%s", kind)));
}

/* Some saved pages hold only the body, so the problem's number is looked for in three places. */
static bool read_number(const Page *page, uint64_t *number) {
    Str id = str_trim(query(page, "//meta[@name='problem-id']/@content"));
    if (str_next_number(&id, number) && !id.size) return true;
    const char *places[] = {with_class(page->arena, "printable"), "//title"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        id = str_trim(query(page, places[i]));
        if (str_next_number(&id, number) && str_starts_with(str_trim(id), "번")) return true;
    }
    return false;
}

static void read_limits(const Page *page, Imported *problem) {
    Error ignored;
    Str time = query(page, "(//table[@id='problem-info']//td)[1]"), before, after;
    Str memory = query(page, "(//table[@id='problem-info']//td)[2]");
    quantity_size(memory, &problem->memory_bytes, &ignored);
    if (!quantity_time(time, &problem->time_us, &ignored) &&
        str_cut(query(page, "//p[starts-with(normalize-space(), '시간 제한:')]"), ":", &before,
                &after))
        quantity_time(after, &problem->time_us, &ignored);
    if (str_contains(time, "하단 참고") || str_contains(memory, "하단 참고"))
        VEC_PUSH(page->arena, problem->remarks,
                 "some languages have limits of their own; see whether C is among them");
}

static void read_labels(const Page *page, Imported *problem) {
    static const struct {
        const char *kind, *remark;
    } labels[] = {
        {"func",
         "the judge calls your functions, so a check needs a grader.c (`ojpack new ID --grader`)"},
        {"class", "the judge calls your class, which ojpack cannot imitate"},
        {"two-steps", "the judge runs your program twice, which ojpack does not"},
        {"subtask", "it has subtasks; ojpack gives no partial score"},
        {"partial", "it is scored; ojpack gives no partial score"},
        {"language-restrict", "it allows only some languages; see that C is one"},
    };
    problem->interactive = has_label(page, "interactive");
    problem->has_special_judge = has_label(page, "spj");
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (has_label(page, labels[i].kind))
            VEC_PUSH(page->arena, problem->remarks, labels[i].remark);
}

/* HTML drops a line end right after <pre>; libxml2 leaves that to us. */
static bool read_sample(const Page *page, const char *kind, size_t number, Str *text) {
    const char *path = str_format(page->arena, "//pre[@id='sample-%s-%zu']", kind, number);
    *text = query(page, path);
    *text = str_drop(*text, str_starts_with(*text, "\r"));
    *text = str_drop(*text, str_starts_with(*text, "\n"));
    return has(page, path);
}

static bool read_page(const Page *page, Imported *problem, Error *error) {
    uint64_t number;
    if (!read_number(page, &number) || !has(page, "//*[@id='problem_title']"))
        return FAIL(error, "this is neither JSON nor a BOJ problem's page; save the page at "
                           "acmicpc.net/problem/ID as HTML");
    problem->url = str_from(str_format(page->arena, BOJ_PROBLEM_URL "%" PRIu64, number));
    problem->title = query(page, "//*[@id='problem_title']");
    read_limits(page, problem);
    read_labels(page, problem);
    for (Sample sample; problem->samples.count <= IMPORT_MAX_SAMPLES;) {
        size_t next = problem->samples.count + 1;
        bool has_input = read_sample(page, "input", next, &sample.input);
        if (has_input != read_sample(page, "output", next, &sample.answer))
            return FAIL(error, "half of sample %zu is missing; was the page saved whole?", next);
        if (!has_input) break;
        VEC_PUSH(page->arena, problem->samples, sample);
    }
    return true;
}

bool page_import(Arena *arena, const char *root, const char *name, Str html, Error *error) {
    int options =
        HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    if (!xmlCheckUTF8((const xmlChar *)html.data) || strlen(html.data) != html.size)
        return FAIL(error, "%s: is not UTF-8 text; save it as that", name);
    xmlDoc *document = htmlReadMemory(html.data, (int)html.size, nullptr, "UTF-8", options);
    if (!document) return FAIL(error, "%s: is empty", name);
    Page page = {arena, xmlXPathNewContext(document)};
    Imported problem = {};
    bool ok = read_page(&page, &problem, error) && imported_save(arena, root, &problem, error);
    xmlXPathFreeContext(page.xpath);
    xmlFreeDoc(document);
    return ok || FAIL(error, "%s: %s", name, error->message);
}
