/* Running a route from within the daemon, for a Discord user. It is admitted, limited and handled
 * like any request, as the account that they have linked, or else as someone signed out. */
#ifndef SERVER_API_LOCAL_CALL_H
#define SERVER_API_LOCAL_CALL_H

#include "api/api.h"

struct local_call {
    const char *discord_user;
    const char *method;
    const char *target;           /* the path and the query, percent-encoded */
    const json_t *body;           /* or NULL */
    const char *idempotency_key;  /* or NULL */
    int64_t awaited_milliseconds; /* after which slow work is dropped; a write never is */
};

/* Waits for the reply, and so is not for an HTTP thread, a worker or the writer. `db` is a reader
 * of this thread's own. Gives the status, and sets `*reply` to the JSON, if there is any. */
unsigned local_call_run(struct api *api, struct store *db, const struct local_call *request,
                        json_t **reply);

/* Counts one request against a Discord user's rate limit, for work that no route does. */
bool local_call_take_turn(struct api *api, const char *discord_user, struct herald_error *error);

#endif
