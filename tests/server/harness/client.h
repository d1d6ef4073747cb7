/* Calling the daemon as a named user, or as nobody (NULL). Any thread may. */
#ifndef HARNESS_CLIENT_H
#define HARNESS_CLIENT_H

#include "harness/keep.h"

#include <jansson.h>

struct response {
    const char *request; /* "POST /v1/campaigns as olga" */
    int status;          /* 0 if no whole reply came; `text` then says why */
    const char *head;
    const char *text;
    size_t size;
    json_t *json; /* of `text`, or NULL */
};

/* The last arguments are printf's. In a body every ' becomes ", also one that %s brought, so write
 * an apostrophe as \\u0027:  POST("alice", WAR "/battles", "{'title':'%s'}", title) */
#define GET(user, ...) CALL("GET", user, text_of(__VA_ARGS__), .body = NULL)
#define DELETE(user, ...) CALL("DELETE", user, text_of(__VA_ARGS__), .body = NULL)
#define POST(user, path, ...) CALL("POST", user, path, .body = json_text(__VA_ARGS__))
#define PUT(user, path, ...) CALL("PUT", user, path, .body = json_text(__VA_ARGS__))
#define PATCH(user, path, ...) CALL("PATCH", user, path, .body = json_text(__VA_ARGS__))

/* Anything else:  CALL("POST", "alice", path, .body = csv, .headers = {"Content-Type: text/csv"})
 */
#define CALL(...) send_call((struct client_call){__VA_ARGS__})

struct client_call {
    const char *method;
    const char *user;
    const char *path;
    const char *body; /* sent as it is; as application/json, unless a header says otherwise */
    size_t size;      /* for a body that holds NUL */
    const char *headers[4];
};

const struct response *send_call(struct client_call call);

/* The value of a reply's header, or NULL. */
const char *header_of(const struct response *response, const char *name);

/* printf, and then every ' becomes ". */
__attribute__((format(printf, 1, 2))) char *json_text(const char *format, ...);

/* Calls as `user` carry this token from now on. Any name will do: "alice's bot". */
void remember_token(const char *user, const char *token);
const char *token_of(const char *user);

#endif
