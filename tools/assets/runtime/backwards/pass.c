/* Runs one pass: the validator, in a child process, with its checks counted instead of obeyed.
   After a failed check the validator may crash or hang, which harms only that child. */
#include "state.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* Work is counted in draws and checks. */
enum { FORK_WORK = 3000, HANG_WORK = 1500000, BYTES_PER_WORK = 8 };
enum { SHORT_LINE = 8, SURVEY_DRAWS = 50000 };

Shared *shared;
Plan plan;
jmp_buf validator_entry;

static int64_t budget;
static EarlyEnd early;
static uint64_t line_start, test_start, blamed_until; /* as counts of draws */
static bool line_has_ended;

bool pass_prepare(void) {
    void *memory =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return false;
    shared = memory;
    shared->check_count = CHECK_UNFINISHED + 1;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)1 << 30, (rlim_t)1 << 30});
    return true;
}

bool pass_has_budget(void) { return budget > 0; }
void pass_set_budget(int64_t work) { budget = work; }

static void finish_child(void) {
    shared->outcome.finished = true;
    fflush(NULL); /* the tape */
    _exit(0);
}

void pass_abandon(void) { _exit(0); }

static void run_away(void) {
    shared->outcome.ran_away = true;
    pass_abandon();
}

/* Ends a child that stops reading for too long. The last checks take longer on a larger input. */
static void restart_hang_timer(void) {
    uint64_t us = 150000 + shared->outcome.draws * 2 + shared->outcome.bytes / 8;
    struct itimerval timer = {.it_value = {(time_t)(us / 1000000), (suseconds_t)(us % 1000000)}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

Outcome pass_run(EarlyEnd early_end) {
    Outcome *outcome = &shared->outcome;
    *outcome = (Outcome){.first_failed = NO_CHECK};
    shared->blamed_count = 0;
    pid_t child = fork();
    if (!child) {
        early = early_end;
        close(STDIN_FILENO);
        close(STDERR_FILENO);
        atexit(finish_child);
        restart_hang_timer();
        longjmp(validator_entry, 1);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) exit(2);
    budget -= (int64_t)(FORK_WORK + outcome->draws + outcome->bytes / BYTES_PER_WORK);
    for (int check = 0; check < shared->check_count; check++) budget -= outcome->runs[check];
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) budget -= HANG_WORK;
    if (!outcome->finished) {
        outcome->runs[CHECK_UNFINISHED] = outcome->failures[CHECK_UNFINISHED] = 1;
        outcome->failed_tests |= 1U << outcome->test;
        if (!outcome->failure_count++) outcome->first_failed = CHECK_UNFINISHED;
    }
    return *outcome;
}

void pass_begin_test(void) {
    static int begun;
    if (begun == SMALL_TESTS) return;
    shared->outcome.test = begun++;
    test_start = shared->outcome.draws;
}

uint64_t pass_test_seed(void) {
    int test = shared->outcome.test;
    if (!plan.draws_tests_apart) return plan.seed;
    return random_mix(plan.seed, (uint64_t)test << 8 | plan.test_redraws[test]);
}

uint64_t pass_begin_draw(int site) {
    Outcome *outcome = &shared->outcome;
    uint64_t draw = outcome->draws++;
    if (outcome->draws >= (plan.is_survey ? SURVEY_DRAWS : MAX_DRAWS)) run_away();
    if (draw % 4096 == 4095) restart_hang_timer();
    if (line_has_ended) line_start = draw;
    line_has_ended = false;
    if (!outcome->failure_count) outcome->last_read[site] = outcome->draws;
    if (plan.draws_tests_apart) return random_mix(pass_test_seed(), draw - test_start);
    return random_mix(plan.seed, draw << 8 | shared->redraws[draw]);
}

char *pass_reserve(size_t size) {
    if (shared->outcome.bytes + size > MAX_BYTES) run_away();
    shared->outcome.bytes += size;
    return shared->text + shared->outcome.bytes - size;
}

void backwards_separator(char separator) {
    *pass_reserve(1) = separator;
    if (separator == '\n') line_has_ended = true;
}

static int find_check(int line, const char *condition) {
    for (int check = CHECK_UNFINISHED + 1; check < shared->check_count; check++)
        if (shared->checks[check].line == line) return check;
    if (shared->check_count == MAX_CHECKS) pass_abandon();
    Check *added = &shared->checks[shared->check_count];
    added->line = line;
    const char *message = strstr(condition, ", \"");
    int size = (int)(message ? (size_t)(message - condition) : strlen(condition));
    snprintf(added->condition, sizeof added->condition, "%.*s", size, condition);
    return shared->check_count++;
}

/* A failure is blamed on the line just read, or on the last value if that line is a long list. */
static void blame_latest_draws(void) {
    uint64_t end = shared->outcome.draws;
    uint64_t draw = end - line_start > SHORT_LINE ? end - 1 : line_start;
    if (draw < blamed_until) draw = blamed_until;
    for (; draw < end; draw++) shared->blamed[shared->blamed_count++] = (uint32_t)draw;
    blamed_until = end;
}

void backwards_check(int line, bool holds, const char *condition) {
    Outcome *outcome = &shared->outcome;
    int check = find_check(line, condition);
    outcome->runs[check]++;
    if (!holds) {
        outcome->failures[check]++;
        outcome->failed_tests |= 1U << outcome->test;
        if (!outcome->failure_count++) outcome->first_failed = check;
        blame_latest_draws();
    }
    if (check != early.check) return;
    if (early.after_one_run || outcome->failures[check] >= early.failures) pass_abandon();
}

void backwards_reject(int line) {
    backwards_check(line, false, "");
    pass_abandon();
}
