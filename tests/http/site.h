/* A small site, served in this process, for the HTTP server's tests to talk to.
 *
 *   /echo...  the method, path, client, parameters and body    /thread   the thread's number
 *   /later    as /echo, from another thread                    /held     as /echo, at answer_held()
 *   /header   sets X-Echo to the first parameter               /events   a stream of publish()
 *   /export   a stream of 100 pieces of 10,000 bytes           /endless  a stream with no end
 *   /broken   a stream that aborts                             /huge     HUGE_SIZE bytes
 *   /huge-piece  the same, as a stream of one piece
 *
 * A refusal is 400, with the name of its code. */
#ifndef TESTS_HTTP_SITE_H
#define TESTS_HTTP_SITE_H

#include "harness/keep.h"
#include "harness/wire.h"
#include "http/http.h"

#include <criterion/criterion.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum {
    BODY_LIMIT = 1000,
    HUGE_SIZE = 12 * 1024 * 1024,
    LARGE_BODY_LIMIT = 2 * 1024 * 1024, /* at /echo/large */
};

extern struct http_server *site;
extern atomic_uint held_count;
extern atomic_uint closed_streams;

/* Fills in whatever `settings` leaves out. */
struct http_settings site_settings(struct http_settings settings);
void start_site(struct http_settings settings);
void start_plain_site(void);
void stop_site(void);
void finish_site(void);

void answer_held(void);
bool held_is_awaited(void);
void publish(void);

/* A new connection that has sent `request`, or a GET of `target`. */
struct wire *sent(const char *request);
struct wire *got(const char *target);

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        cr_assert(strstr(whole, part), "\"%s\" is not in: %.2000s", part, whole);                  \
    } while (0)

#define assert_soon(condition)                                                                     \
    do {                                                                                           \
        for (int tries = 0; tries < WIRE_PATIENCE_SECONDS * 200 && !(condition); tries++)          \
            usleep(5000);                                                                          \
        cr_assert(condition);                                                                      \
    } while (0)

#endif
