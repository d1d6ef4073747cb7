/* One request on its way through a handler. */
#ifndef SERVER_API_CALL_H
#define SERVER_API_CALL_H

#include "accounts/user.h"
#include "api/api.h"
#include "api/workers.h"
#include "http/http.h"
#include "http/path.h"
#include "ledger/ledger.h"
#include "ledger/writer.h"
#include "store/page.h"
#include "views/revision.h"
#include "views/workings.h"

enum {
    LOCATION_SIZE = (PATH_MAX_SEGMENTS + 1) * ID_SIZE + 1,
    ENTRY_MARK_SIZE = 96,
};

struct reply {
    unsigned status; /* 0 for the route's own */
    json_t *json;
    bool is_secret;     /* as a route's `secret_reply`, for this call alone */
    bool owes_workings; /* `json` is an attack, whose workings are left until it is rendered */
    struct namesakes namesakes;
    char *text; /* instead of `json` */
    size_t size;
    const char *type;          /* of `text`; NULL for the route's own, or else JSON */
    struct http_stream stream; /* instead of either, if it has a `pull` */
    const char *version;       /* of a stream that ends: text that changes whenever it would */
    struct revision revision;  /* of what it shows, if that has one */
    char location[LOCATION_SIZE];
    char entry[ENTRY_MARK_SIZE]; /* SEQ:HASH; after a write, the campaign's head unless it is set */

    /* With an error: */
    json_t *faults; /* [{pointer, detail}], if there is more to say than its one pointer */
    unsigned retry_seconds;
};

struct call {
    struct write_job job; /* first, so that the job leads back to its call */
    struct task task;
    struct chore chore;
    bool in_long_snapshot;
    struct api *api;
    struct http_exchange *exchange;
    const struct route *route;
    struct path path;

    struct user user;
    const char *discord_user; /* of a local call, whose link stands in for a token */
    json_t *query;            /* both are objects that their schemas have passed */
    json_t *body;
    json_t *prepared; /* whatever the route's `prepare` leaves for its handler */

    struct act act; /* its `db` is this thread's connection, even outside a campaign */
    struct herald_error error;
    struct reply reply;
};

struct call *call_new(struct api *api, struct http_exchange *exchange);
void call_free(struct call *call);

/* Parsed, a body can take seventy times its size, so a large one waits in a queue as text alone. */
void call_shelve_body(struct call *call);
void call_unshelve_body(struct call *call);

/* Takes in hand what the path names, and keeps all but owners from a route that is theirs. */
bool call_locate(struct call *call);

/* Forgets all that its handler did, so that it can run again. */
void call_start_over(struct call *call);

/* Also drops the faults that went with the old one. */
void call_replace_error(struct call *call, const struct herald_error *error);

/* The rest is for handlers. */

/* For one that has read all it needs, and has much to work out. Fails if the reading did. */
bool call_end_snapshot(struct call *call);

/* Whether its client is still there. It takes a call. */
bool call_is_awaited(void *call);

/* The segment of the path that the route calls {name}: NULL if it has none, 0 if not a number. */
const char *segment(const struct call *call, const char *name);
int64_t numbered_segment(const struct call *call, const char *name);

/* The query of a list. Its texts are borrowed from the call. */
struct listing listing_of(const struct call *call);

/* The body, with the ids that the path gives. */
json_t *request_of(const struct call *call);

/* Puts that request to the law, as the entry that the route records. */
bool submit(struct call *call);

/* Each takes its reply, and gives false for NULL, so that a handler can end with one. */
bool reply_json(struct call *call, json_t *json);
bool reply_text(struct call *call, char *text);

/* The attack in hand. Much of the work is left for reply_in_full(), which needs no store. */
bool reply_with_attack(struct call *call);

/* The reply's JSON, with all that it owes; NULL if it has none. It is the caller's. */
json_t *reply_in_full(const struct reply *reply);

/* Also sets Location, to the collection's path and then the `id_field` of `json`. */
bool reply_created(struct call *call, json_t *json, const char *id_field);

/* Names the entry for the Herald-Entry header. */
void reply_mark_entry(struct call *call, int64_t seq, const char *hash);

#endif
