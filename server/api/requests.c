/* Answering with a request, and settling several things that wait. */
#include "api/requests.h"

#include "ledger/stint.h"
#include "ledger/upkeep.h"
#include "views/effects.h"
#include "views/request.h"

#include <stdio.h>

bool reply_request(struct call *call)
{
    const struct campaign *campaign = call->act.campaign;
    call->reply.status = 202;
    snprintf(call->reply.location, LOCATION_SIZE, "/v1/campaigns/%s/requests/%lld", campaign->id,
             (long long)campaign->request_count);
    return reply_json(call, request_view(&call->act, campaign->request_count));
}

bool submit_or_ask(struct call *call, const struct entry_type *type,
                   bool (*reply)(struct call *call))
{
    struct act *act = &call->act;
    json_auto_t *request = request_of(call);
    json_auto_t *changes = json_pack("[o]", upkeep_change(type, request));
    if (!upkeep_needs_request(act, changes))
        return ledger_submit(act, type, request) && reply(call);
    const char *reason = json_string_value(json_object_get(request, "reason"));
    size_t refused;
    return upkeep_ask(act, changes, reason, &refused) && reply_request(call);
}

json_t *settle_each(struct call *call, const json_t *numbers, const char *done,
                    bool (*settle)(struct call *call, int64_t number))
{
    json_t *fates = json_pack("{s:[], s:[]}", done, "left");
    struct stint stint = stint_begin(&call->act);
    size_t index;
    json_t *number;
    json_array_foreach (numbers, index, number) {
        if (stint_is_over(&call->act, stint)) {
            herald_fail(&call->error, HERALD_BUSY, "", "That was enough at once. Send it again.");
        } else if (settle(call, json_integer_value(number))) {
            json_array_append(json_object_get(fates, done), number);
            continue;
        }
        json_t *left = refusal_view(&call->error);
        json_object_set(left, "id", number);
        json_array_append_new(json_object_get(fates, "left"), left);
    }
    return fates;
}
