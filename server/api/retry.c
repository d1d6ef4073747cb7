/* Recognising a request that is sent again. */
#include "api/retry.h"

#include "api/route.h"
#include "ledger/idempotency.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KEY_LENGTH = 255
};

static const char *key_of(const struct call *call)
{
    static const char CAMPAIGNS[] = "/v1/campaigns";
    if (strncmp(call->route->pattern, CAMPAIGNS, strlen(CAMPAIGNS)) != 0)
        return NULL;
    return http_header(call->exchange, "Idempotency-Key");
}

/* A JSON body counts by its meaning, as a client may write it out afresh for each try. */
static struct attempt attempt_of(const struct call *call)
{
    size_t size;
    const char *raw = http_body(call->exchange, &size);
    char raw_hash[HERALD_HEX_SIZE] = "";
    if (!call->body)
        herald_hash(raw, size, raw_hash);

    json_auto_t *request = json_pack("[s, s, O?, O?, s]", call->route->method,
                                     http_path(call->exchange), call->query, call->body, raw_hash);
    char *text = json_dumps(request, JSON_COMPACT | JSON_SORT_KEYS);
    struct attempt attempt = {call->user.name, key_of(call)};
    herald_hash(text, strlen(text), attempt.fingerprint);
    free(text);
    return attempt;
}

bool retry_recall(struct call *call, bool *answered)
{
    const char *key = key_of(call);
    if (!key)
        return true;
    if (!key[0] || strlen(key) > MAX_KEY_LENGTH)
        return herald_fail(
            &call->error, HERALD_INVALID, "",
            "An Idempotency-Key has 1 to %d characters. A random UUID is a good one.",
            MAX_KEY_LENGTH);

    struct attempt attempt = attempt_of(call);
    json_auto_t *kept = NULL;
    if (!idempotency_recall(&call->act, &attempt, &kept))
        return false;
    *answered = kept != NULL;

    struct reply *reply = &call->reply;
    reply->status = (unsigned)herald_integer_at(kept, "status");
    reply->json = json_incref(json_object_get(kept, "body"));
    snprintf(reply->location, LOCATION_SIZE, "%s", herald_text_at(kept, "location"));
    snprintf(reply->entry, ENTRY_MARK_SIZE, "%s", herald_text_at(kept, "entry"));
    return true;
}

void retry_remember(struct call *call)
{
    if (!key_of(call))
        return;
    const struct reply *reply = &call->reply;
    struct attempt attempt = attempt_of(call);
    json_auto_t *kept = json_pack("{s:i, s:O*, s:s, s:s}", "status", (int)reply->status, "body",
                                  reply->json, "location", reply->location, "entry", reply->entry);
    idempotency_keep(&call->act, &attempt, kept);
}
