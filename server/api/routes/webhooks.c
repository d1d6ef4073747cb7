/* The routes for webhooks, all of them for owners alone. */
#include "api/route.h"
#include "discord/webhook.h"

static bool list_webhooks(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, webhook_list(&call->act, &listing));
}

static bool add_webhook(struct call *call)
{
    const char *allowed_hosts = call->api->settings.webhook_hosts;
    return reply_created(call, webhook_add(&call->act, call->body, allowed_hosts), "id");
}

static bool show_webhook(struct call *call)
{
    return reply_json(call, webhook_view(&call->act, segment(call, "id")));
}

static bool change_webhook(struct call *call)
{
    return reply_json(call, webhook_change(&call->act, segment(call, "id"), call->body));
}

static bool remove_webhook(struct call *call)
{
    call->job.erased = webhook_remove(&call->act, segment(call, "id"));
    return call->job.erased;
}

const struct route WEBHOOK_ROUTES[] = {
    {"GET", CAMPAIGN "/webhooks", list_webhooks, "List the webhooks", .access = OWNER,
     .query = "page-query", .list_of = "webhook"},
    {"POST", CAMPAIGN "/webhooks", add_webhook, "Have results posted to Discord", .access = OWNER,
     .body = "webhook-request", .reply = "webhook", .status = 201},
    {"GET", CAMPAIGN "/webhooks/{id}", show_webhook, "Get a webhook and its failures",
     .access = OWNER, .reply = "webhook"},
    {"PATCH", CAMPAIGN "/webhooks/{id}", change_webhook, "Change what a webhook posts",
     .access = OWNER, .body = "webhook-patch", .reply = "webhook"},
    {"DELETE", CAMPAIGN "/webhooks/{id}", remove_webhook, "Remove a webhook", .access = OWNER,
     .status = 204},
    {0},
};
