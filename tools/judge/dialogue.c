#include "judge/dialogue.h"

#include "base/buffer.h"
#include "base/vec.h"
#include "system/clock.h"
#include "system/os.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { TICK_MS = 10, PIECE = 64 << 10, MAX_QUEUED = 16 << 20, TRANSCRIPT_KEPT = 4 << 10 };

/* One of the two programs, and what it has said. */
typedef struct Speaker {
    Process *process; /* null once it has ended */
    ProcessResult *result;
    int output, input; /* our ends of its pipes, or -1 once closed */
    Buffer queue;      /* said, and not yet passed on from `passed` */
    size_t passed;
    uint64_t total;
    char mark;
    struct Speaker *listener;
} Speaker;

typedef struct {
    Arena *arena;
    Speaker solution, interactor;
    Buffer transcript;
    const Speaker *last_speaker;
    Limits limits; /* the solution's */
    Overrun overrun;
    uint64_t idle_us;     /* for which both programs have waited */
    uint64_t nap_left_us; /* for which the interactor may still sleep on a timer */
    bool hung_up;         /* on the interactor */
    Dialogue *dialogue;
} Relay;

static void close_end(int *fd) {
    if (*fd >= 0) close(*fd);
    *fd = -1;
}

static bool start(Speaker *speaker, ProcessSpec *spec, Error *error) {
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    if (!os_pipe(in) || !os_pipe(out) || fcntl(in[1], F_SETFL, O_NONBLOCK)) {
        error_set_errno(error, "cannot make a pipe");
    } else {
        spec->files[STDIN_FILENO] = in[0];
        spec->files[STDOUT_FILENO] = out[1];
        spec->limits.wall_us = 0;
        speaker->process = process_start(spec, error);
    }
    speaker->input = in[1];
    speaker->output = out[0];
    close_end(&in[0]);
    close_end(&out[1]);
    return speaker->process;
}

static void transcribe(Relay *relay, const Speaker *speaker, Str said) {
    Buffer *text = &relay->transcript;
    said = str_drop(said, said.size - size_min(said.size, TRANSCRIPT_KEPT));
    if (text->size && relay->last_speaker != speaker && text->data[text->size - 1] != '\n')
        buffer_add_char(text, '\n');
    relay->last_speaker = speaker;
    for (size_t i = 0; i < said.size; i++) {
        if (!text->size || text->data[text->size - 1] == '\n')
            buffer_add(text, (Str){(char[]){speaker->mark, ' '}, 2});
        buffer_add_char(text, said.data[i]);
    }
    if (text->size < 4 * TRANSCRIPT_KEPT) return;
    memmove(text->data, text->data + text->size - TRANSCRIPT_KEPT, TRANSCRIPT_KEPT);
    text->size = TRANSCRIPT_KEPT;
}

static void read_from(Relay *relay, Speaker *speaker) {
    char *piece = buffer_reserve(&speaker->queue, PIECE);
    ssize_t got = read(speaker->output, piece, PIECE);
    if (got <= 0) {
        close_end(&speaker->output);
        return;
    }
    speaker->queue.size += got;
    speaker->total += got;
    if (speaker == &relay->solution) hasher_add(&relay->dialogue->said, (Str){piece, got});
    transcribe(relay, speaker, (Str){piece, got});
}

static void pass_on(Speaker *speaker) {
    Buffer *queue = &speaker->queue;
    int *input = &speaker->listener->input;
    if (*input >= 0 && queue->size) {
        ssize_t sent = write(*input, queue->data + speaker->passed, queue->size - speaker->passed);
        if (sent > 0) speaker->passed += sent;
        if (sent < 0 && errno != EAGAIN) close_end(input);
    }
    if (*input < 0 || speaker->passed == queue->size) queue->size = speaker->passed = 0;
}

static bool has_finished_speaking(const Speaker *speaker) {
    return speaker->output < 0 && !speaker->queue.size;
}

static bool is_idle(const Speaker *speaker) {
    return !speaker->process || process_is_asleep(speaker->process);
}

/* An interactor that sleeps on a timer is still working on its reply or its ruling. */
static bool interactor_waits(Relay *relay) {
    const Speaker *interactor = &relay->interactor;
    if (!is_idle(interactor)) return false;
    /* It has no timer either if it has just woken to end, so it must still be asleep. */
    if (!interactor->process || !relay->nap_left_us || !process_has_timer(interactor->process))
        return is_idle(interactor);
    relay->nap_left_us -= size_min(relay->nap_left_us, TICK_MS * MILLISECOND);
    return false;
}

static void stop(Speaker *speaker) {
    if (speaker->process) process_kill(speaker->process);
}

static bool collect(Relay *relay, Speaker *speaker, Error *error) {
    Process *process = speaker->process;
    speaker->process = nullptr;
    if (!process_wait(relay->arena, process, speaker->result, error)) return false;
    if (speaker == &relay->interactor) {
        relay->dialogue->interactor_ended_first = !relay->hung_up && !relay->overrun;
        if (!process_succeeded(speaker->result)) stop(&relay->solution);
    }
    return true;
}

/* When the solution fails, the interactor's input stays open until the interactor waits for more.
   A rejection before that moment is about what the solution said, and not about its silence. */
static void pass_on_ends(Relay *relay, bool interactor_is_waiting) {
    Speaker *solution = &relay->solution, *interactor = &relay->interactor;
    if (has_finished_speaking(interactor)) close_end(&solution->input);
    if (interactor->input < 0 || !has_finished_speaking(solution)) return;
    if ((!solution->process && process_succeeded(solution->result)) || interactor_is_waiting) {
        relay->hung_up = true;
        close_end(&interactor->input);
    }
}

static void enforce_limits(Relay *relay, bool interactor_is_waiting) {
    Speaker *solution = &relay->solution, *interactor = &relay->interactor;
    if (interactor_is_waiting && is_idle(solution)) relay->idle_us += TICK_MS * MILLISECOND;
    if (!relay->overrun && solution->total > relay->limits.output_bytes)
        relay->overrun = PAST_OUTPUT;
    if (!relay->overrun && relay->idle_us > relay->limits.wall_us) {
        if (!solution->process) {
            stop(interactor);
            return;
        }
        relay->overrun = PAST_WALL;
        relay->dialogue->solution_owed_reply = relay->last_speaker != solution;
    }
    if (relay->overrun) stop(solution), stop(interactor);
}

static bool step(Relay *relay, Error *error) {
    enum { ENDED, SPEAKS, LISTENS, EVENTS };
    Speaker *speakers[] = {&relay->interactor, &relay->solution};
    struct pollfd events[2][EVENTS];
    for (int i = 0; i < 2; i++) {
        const Speaker *speaker = speakers[i];
        int ended = speaker->process ? process_end_signal(speaker->process) : -1;
        int output = speaker->queue.size < MAX_QUEUED ? speaker->output : -1;
        int input = speaker->queue.size ? speaker->listener->input : -1;
        events[i][ENDED] = (struct pollfd){.fd = ended, .events = POLLIN};
        events[i][SPEAKS] = (struct pollfd){.fd = output, .events = POLLIN};
        events[i][LISTENS] = (struct pollfd){.fd = input, .events = POLLOUT};
    }
    bool quiet = !poll((struct pollfd *)events, 2 * EVENTS, TICK_MS);
    for (int i = 0; i < 2; i++) {
        if (events[i][SPEAKS].revents) read_from(relay, speakers[i]);
        pass_on(speakers[i]);
        if (events[i][ENDED].revents && !collect(relay, speakers[i], error)) return false;
    }
    /* An interactor that ended while we looked at it seems asleep, but has left an event. */
    bool interactor_is_waiting =
        quiet && interactor_waits(relay) && !poll((struct pollfd *)events, 2 * EVENTS, 0);
    pass_on_ends(relay, interactor_is_waiting);
    enforce_limits(relay, interactor_is_waiting);
    return true;
}

static void finish(Arena *arena, Speaker *speaker) {
    Error ignored;
    stop(speaker);
    if (speaker->process) process_wait(arena, speaker->process, speaker->result, &ignored);
    close_end(&speaker->input);
    close_end(&speaker->output);
}

bool dialogue_run(Arena *arena, ProcessSpec solution, ProcessSpec interactor, Dialogue *dialogue,
                  Error *error) {
    Buffer empty = {.arena = arena};
    Relay relay = {
        arena,
        {nullptr, &dialogue->solution, -1, -1, empty, .mark = '>', .listener = &relay.interactor},
        {nullptr, &dialogue->interactor, -1, -1, empty, .mark = '<', .listener = &relay.solution},
        .transcript = empty,
        .limits = solution.limits,
        .nap_left_us = interactor.limits.wall_us,
        .dialogue = dialogue,
    };
    *dialogue = (Dialogue){};
    bool ok =
        start(&relay.interactor, &interactor, error) && start(&relay.solution, &solution, error);
    while (ok && (relay.solution.process || relay.interactor.process ||
                  relay.solution.output >= 0 || relay.interactor.output >= 0))
        ok = step(&relay, error);
    finish(arena, &relay.solution);
    finish(arena, &relay.interactor);
    if (relay.overrun) dialogue->solution.overrun = relay.overrun;
    dialogue->transcript = buffer_str(&relay.transcript);
    return ok;
}
