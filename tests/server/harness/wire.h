/* A raw connection to 127.0.0.1, for what an HTTP client would not send. */
#ifndef HARNESS_WIRE_H
#define HARNESS_WIRE_H

#include <stdbool.h>
#include <stddef.h>

/* A read that waits longer than this fails the test. */
enum {
    WIRE_PATIENCE_SECONDS = 10
};

struct wire;

/* It is closed at teardown, if not before. */
struct wire *wire_open(unsigned port);
void wire_close(struct wire *wire);
int wire_socket(const struct wire *wire);

/* False if the server no longer takes it. */
__attribute__((format(printf, 2, 3))) bool wire_send(struct wire *wire, const char *format, ...);
bool wire_send_bytes(struct wire *wire, const void *bytes, size_t size);

/* What comes next, up to and including `mark`. Fails the test if the server hangs up first. */
const char *wire_read_until(struct wire *wire, const char *mark);
/* The next reply, head and body, which must have a Content-Length. */
const char *wire_read_reply(struct wire *wire);
/* All that comes before the server hangs up. */
const char *wire_read_rest(struct wire *wire);
/* Whether nothing at all comes, not even a hang-up, for so long. */
bool wire_is_quiet(struct wire *wire, int milliseconds);

#endif
