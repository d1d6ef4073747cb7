/* A request that the daemon makes of itself. Its handler cannot tell that it has no socket. */
#ifndef SERVER_HTTP_LOCAL_H
#define SERVER_HTTP_LOCAL_H

#include "http/http.h"

/* All of it is borrowed until the reply has come. */
struct http_local_request {
    const char *method;
    const char *target; /* the path and the query, percent-encoded */
    const char *body;
    const char *client; /* what http_client() gives */
    const struct http_field {
        const char *name;
        const char *value;
    } * headers;                  /* ends with {0} */
    int64_t awaited_milliseconds; /* after which its client counts as gone */
};

struct http_local_reply {
    unsigned status;
    char *body; /* to be freed; NULL if it had none, or was a stream */
    size_t size;
};

/* Has `handle` take it, on this thread, and waits until some thread has answered. */
struct http_local_reply http_local_send(const struct http_local_request *request,
                                        void (*handle)(void *context, struct http_exchange *),
                                        void *context);

#endif
