/* Reading a request's orders on a worker, and answering a dry run there. */
#include "api/order_reading.h"

#include "api/roles.h"
#include "orders/preview.h"

static bool reply_preview(struct call *call, const struct reading *reading)
{
    struct act *act = &call->act;
    json_auto_t *preview = orders_preview(act, reading);
    const struct herald_rules *rules = preview ? act_rules(act) : NULL;
    if (!call_end_snapshot(call) || !rules)
        return false;
    orders_weigh(rules, preview);
    call->reply.status = 200;
    return reply_json(call, json_incref(preview));
}

bool read_orders(struct call *call)
{
    struct herald_error bar;
    if (find_bar(call, &bar)) {
        call_replace_error(call, &bar);
        return false;
    }

    reading_auto reading = {0};
    if (!orders_read(&call->act, call->body, &reading)) {
        if (json_array_size(reading.faults))
            call->reply.faults = json_incref(reading.faults);
        return false;
    }
    if (herald_flag_at(call->body, "dry_run"))
        return reply_preview(call, &reading);
    call->prepared =
        json_pack("{s:O, s:O}", "attacks", reading.filings, "ignored", reading.ignored);
    return true;
}
