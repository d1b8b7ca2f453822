#include "import/listener.h"

#include "cli/messages.h"
#include "import/imported.h"
#include "import/payload.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <unistd.h>

enum { MAX_CONNECTIONS = 32, IDLE_SECONDS = 10 };

typedef struct {
    Arena arena;
    Buffer body;
} Request;

static Str header(struct MHD_Connection *connection, const char *name) {
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value ? str_from(value) : (Str){};
}

/* A browser names a web page in Origin, and does not let it send JSON to another site unasked.
   A page that has pointed its own name at this machine shows that name in Host. */
static bool comes_from_page(struct MHD_Connection *connection) {
    Str origin = header(connection, "Origin"), scheme, host, rest;
    str_cut(origin, "://", &scheme, &rest);
    str_cut(header(connection, "Host"), ":", &host, &rest);
    return (origin.data && !str_ends_with(scheme, "-extension")) ||
           !(str_is_any_case(host, "localhost") || str_is(host, "127.0.0.1"));
}

/* Returns the HTTP status, or 0 to read the body. */
static unsigned screen(struct MHD_Connection *connection, const char *method, const char **why) {
    Str length = header(connection, "Content-Length"), type, parameters;
    uint64_t size;
    str_cut(header(connection, "Content-Type"), ";", &type, &parameters);
    if (comes_from_page(connection)) {
        *why = "it came from a web page";
        return MHD_HTTP_FORBIDDEN;
    }
    if (strcmp(method, "POST") || !str_is_any_case(str_trim(type), "application/json")) {
        *why = "it is not a POST of application/json";
        return MHD_HTTP_BAD_REQUEST;
    }
    *why = "it is larger than 16 MB";
    return str_next_number(&length, &size) && size > IMPORT_MAX_BYTES ? MHD_HTTP_CONTENT_TOO_LARGE
                                                                      : 0;
}

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(0, nullptr, MHD_RESPMEM_PERSISTENT);
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* Called for the headers, for each piece of the body, and once more at its end. */
static enum MHD_Result handle(void *root, struct MHD_Connection *connection, const char *,
                              const char *method, const char *, const char *piece,
                              size_t *piece_size, void **state) {
    Request *request = *state;
    Error error;
    if (!request) {
        const char *why;
        unsigned refusal = screen(connection, method, &why);
        if (refusal) {
            cli_note("refused a request: %s", why);
            return reply(connection, refusal);
        }
        Arena arena = {};
        *state = request = ARENA_NEW(&arena, Request, 1);
        *request = (Request){arena, {.arena = &request->arena}};
        return MHD_YES;
    }
    if (request->body.size + *piece_size > IMPORT_MAX_BYTES) {
        cli_note("refused a request: it is larger than 16 MB");
        return MHD_NO;
    }
    if (*piece_size) {
        buffer_add(&request->body, (Str){piece, *piece_size});
        *piece_size = 0;
        return MHD_YES;
    }
    bool ok = payload_import(&request->arena, root, "request", buffer_str(&request->body), &error);
    if (!ok) cli_fail(&error);
    return reply(connection, ok ? MHD_HTTP_OK : MHD_HTTP_BAD_REQUEST);
}

static void forget(void *, struct MHD_Connection *, void **state, enum MHD_RequestTerminationCode) {
    if (!*state) return;
    Arena arena = ((Request *)*state)->arena;
    arena_free(&arena);
}

/* We open the socket ourselves, to get errno on failure and the real number of port 0. */
static int open_socket(uint16_t *port) {
    struct sockaddr_in address = {AF_INET, htons(*port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || fcntl(fd, F_SETFL, O_NONBLOCK) ||
        setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) ||
        bind(fd, (struct sockaddr *)&address, size) || listen(fd, SOMAXCONN) ||
        getsockname(fd, (struct sockaddr *)&address, &size))
        return -1;
    *port = ntohs(address.sin_port);
    return fd;
}

void listener_run(const char *root, uint16_t port, Error *error) {
    int fd = open_socket(&port);
    if (fd < 0 ||
        !MHD_start_daemon(MHD_USE_INTERNAL_POLLING_THREAD, 0, nullptr, nullptr, handle,
                          (void *)root, MHD_OPTION_LISTEN_SOCKET, fd, MHD_OPTION_NOTIFY_COMPLETED,
                          forget, nullptr, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
                          MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END)) {
        error_set_errno(error, "cannot listen on port %u (--port picks another)", port);
        return;
    }
    cli_say(
        "Listening on 127.0.0.1:%u. Click the extension's + on a problem's page; Ctrl-C ends it.",
        port);
    for (;;) pause();
}
