/* Answering a call, and charging its caller for its weight. */
#include "api/finish.h"

#include "api/admission.h"
#include "api/respond.h"
#include "api/route.h"
#include "http/throttle.h"

#include <malloc.h>
#include <string.h>

/* Each so much of a body or a reply counts as one more request against the rate limit. */
enum {
    HEAVY_BODY_BYTES = 32 << 10,
    HEAVY_REPLY_BYTES = 256 << 10,
};

/* Gives the call's weight: how many more requests it has counted as. */
static unsigned answer(struct call *call, bool succeeded)
{
    /* The exchange, with its address and its body, is gone once it is answered. */
    char caller[ID_SIZE] = "";
    memccpy(caller, caller_of(call), '\0', sizeof caller - 1);
    size_t body_size;
    http_body(call->exchange, &body_size);
    bool metered = call->route && !call->route->unmetered &&
                   (succeeded || call->error.code != HERALD_RATE_LIMITED);
    if (succeeded)
        respond(call);
    else
        respond_with_problem(call);

    size_t weight =
        metered ? body_size / HEAVY_BODY_BYTES + call->reply.size / HEAVY_REPLY_BYTES : 0;
    if (weight)
        throttle_charge(call->api->requests, caller, (unsigned)weight);
    return (unsigned)weight;
}

void call_finish(struct call *call, bool succeeded)
{
    unsigned weight = answer(call, succeeded);
    call_free(call);
    /* Or each thread would keep for ever the most memory that it has ever needed. */
    if (weight > 1)
        malloc_trim(0);
}
