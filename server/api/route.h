/* The route table, which drives dispatch and the OpenAPI document alike. */
#ifndef SERVER_API_ROUTE_H
#define SERVER_API_ROUTE_H

#include "api/call.h"
#include "api/resource.h"
#include "api/roles.h"

#define CAMPAIGN "/v1/campaigns/{campaign}"
#define BATTLE CAMPAIGN "/battles/{battle}"
#define ATTACK BATTLE "/attacks/{attack}"

/* For what enters a campaign's log, roles are for its law to judge. */
enum access {
    SIGNED_IN,
    ANYONE,
    ADMIN,
    OWNER, /* of the campaign in the path */
};

enum lane {
    BY_METHOD, /* a GET reads; all else goes to the writer */
    READING,   /* in a snapshot: on the HTTP thread, unless it proves large */
    SLOW,      /* on a worker, in a snapshot */
    HANDED_ON, /* its handler takes the call, to be finished on any thread */
};

struct route {
    const char *method;
    /* The {campaign}, {battle} and {attack} in it are found before the handler runs. */
    const char *pattern;
    /* Sets the reply; or gives false with an error, and then all that it wrote is undone. */
    bool (*handle)(struct call *call);
    const char *summary;

    enum access access;
    enum lane lane;
    bool unmetered;       /* outside the rate limit */
    bool follows_log;     /* its query can name an entry that the log must still hold */
    bool ignores_token;   /* so that a stale one cannot bar the way to a new one */
    bool secret_reply;    /* so it is kept encrypted, if at all */
    bool hashes_password; /* in its `prepare`, for which there are workers apart */
    /* Vouches for the request, in place of a token. */
    bool (*authenticate)(struct call *call);
    /* A slow step that runs on a worker, in a snapshot, before the handler goes to the writer.
     * If it sets a reply of JSON, that is the answer, and nothing is written. */
    bool (*prepare)(struct call *call);
    /* The entry that submit() makes. */
    const struct entry_type *records;
    /* Who may ask, where that entry leaves it to the details. See roles.h. */
    bool (*role)(struct call *call);
    /* Of the secret that it may make, for a retry by someone who no longer reads that. */
    json_t *(*secret_view)(struct act *act, int64_t id);
    /* What a write changes, and so what its If-Match is compared with. */
    const struct resource *changes;

    /* Names of schemas. A request is checked against the first two before any handler sees it. */
    const char *query;
    const char *body;
    const char *reply;
    const char *preview;    /* instead of `reply`, and with 200, for a dry run */
    const char *list_of;    /* instead of `reply`: a page of these */
    const char *body_type;  /* for a body that is not JSON; such a row takes that Content-Type */
    const char *reply_type; /* for a reply that is not JSON */
    bool may_be_asked_for;  /* so that it may answer 202, with a request */
    bool sorts_reply; /* so that the same answer is the same bytes, however it was put together */
    unsigned status;  /* of success; 0 for 200 */
};

/* Each file of handlers has its own rows, which end with {0}. */
extern const struct route SERVER_ROUTES[], USER_ROUTES[], SYSTEM_ROUTES[], CAMPAIGN_ROUTES[],
    RULES_ROUTES[], MEMBER_ROUTES[], INVITE_ROUTES[], NATION_ROUTES[], TECHNOLOGY_ROUTES[],
    SHEET_ROUTES[], UNIT_ROUTES[], BATTLE_ROUTES[], ORDER_ROUTES[], SECRET_ROUTES[],
    ATTACK_ROUTES[], ODDS_ROUTES[], REPORT_ROUTES[], LOG_ROUTES[], STREAM_ROUTES[], AUDIT_ROUTES[],
    WEBHOOK_ROUTES[], DISCORD_ROUTES[], SESSION_ROUTES[], INBOX_ROUTES[], OPENAPI_ROUTES[],
    RULESET_ROUTES[], CONSOLE_ROUTES[];
extern const struct route TURN_ROUTES[], ACTION_ROUTES[], REQUEST_ROUTES[];

struct route_group {
    const char *title;
    const struct route *routes;
    bool manages_accounts; /* its requests hold passwords, and its replies tokens */
};

/* Ends with {0}. */
extern const struct route_group ROUTE_GROUPS[];

enum {
    ROUTE_METHODS_SIZE = 64
};

/* NULL if no row fits; `methods` then lists those that the path does take. */
const struct route *route_find(const struct http_exchange *exchange, struct path *path,
                               char methods[ROUTE_METHODS_SIZE]);

/* The type of body that another row takes at the same method and path, or NULL. */
const char *route_other_type(const struct route *route);

bool route_writes(const struct route *route);

/* Whether it honours an Idempotency-Key. */
bool route_keeps_replies(const struct route *route);

#endif
