/* Asking another computer's Herald for a campaign's log. */
#ifndef SERVER_CLI_WATCH_HOST_H
#define SERVER_CLI_WATCH_HOST_H

#include <curl/curl.h>
#include <herald/error.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>

#define host_auto __attribute__((cleanup(host_close))) struct host

struct host {
    char *campaign;                        /* its id */
    char *url;                             /* the campaign's, in the API */
    const volatile sig_atomic_t *stopping; /* once it is set, requests end early */
    CURL *client;
};

enum host_answer {
    HOST_SENT_LINES,
    HOST_LACKS_HEAD, /* its log does not hold the entry that was named */
    HOST_AWAY,       /* asking again may help */
    HOST_REFUSED,
};

/* `address` is any page of a campaign, in the API or in the console. `token` may be NULL. */
bool host_open(struct host *host, const char *address, const char *token,
               struct herald_error *error);
void host_close(struct host *host);

/* Writes to `lines` what follows entry `seq`, whose hash is `hash`; all of the log if `seq` is 0.
 * Fills in `error` unless lines were sent. */
enum host_answer host_fetch(struct host *host, int64_t seq, const char *hash, FILE *lines,
                            struct herald_error *error);

/* Waits until the host has something after entry `seq`, hangs up, or has been silent for some
 * minutes. False if it would not be waited on. */
bool host_await_news(struct host *host, int64_t seq);

#endif
