/* One call to Discord's API, waited for. */
#ifndef SERVER_DISCORD_CLIENT_H
#define SERVER_DISCORD_CLIENT_H

#include <curl/curl.h>
#include <herald/buffer.h>
#include <herald/error.h>
#include <jansson.h>

#define DISCORD_API "https://discord.com/api/v10"

struct client_request {
    const char *method;
    const char *url;
    const json_t *body;
    const char *bot_token;  /* or NULL */
    const char *public_url; /* by which Herald names itself */
};

struct client_answer {
    long status;         /* 0 if there was none */
    const char *failure; /* why not */
    json_int_t code;     /* Discord's own for a refusal, or 0 */
    double retry_after;  /* in seconds, or 0 */
};

struct client_answer client_send(const struct client_request *request);

/* Whether tokens may be sent to this address of the API: by https, or else on loopback. */
bool client_check_api(const char *url, struct herald_error *error);

/* Begins an address with that of the API, less any closing slash. */
void client_print_api(struct herald_buffer *url, const char *api);

/* Sets what every call has in common: its name, and that it goes where it is sent and no further.
 */
void client_prepare(CURL *request, const char *public_url);

#endif
