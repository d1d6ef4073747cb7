/* A call's own state: reading its request, and setting its reply. */
#include "api/call.h"

#include "api/long_snapshot.h"
#include "api/route.h"
#include "law/people.h"
#include "views/attack.h"

#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PAGE_SIZE = 100,
    MAX_NUMBER_DIGITS = 15,
    LIGHT_BODY_BYTES = 2 << 10,
};

struct call *call_new(struct api *api, struct http_exchange *exchange)
{
    struct call *call = herald_allocate_zeroed(1, sizeof *call);
    call->api = api;
    call->exchange = exchange;
    call->act.error = &call->error;
    return call;
}

static void free_reply(struct reply *reply)
{
    json_decref(reply->json);
    namesakes_release(&reply->namesakes);
    json_decref(reply->faults);
    free(reply->text);
}

void call_free(struct call *call)
{
    act_close(&call->act);
    json_decref(call->query);
    json_decref(call->body);
    json_decref(call->prepared);
    free_reply(&call->reply);
    free(call);
}

void call_start_over(struct call *call)
{
    if (call->reply.stream.pull)
        call->reply.stream.close(call->reply.stream.state);
    act_close(&call->act);
    free_reply(&call->reply);
    call->reply = (struct reply){0};
    call->error.code = HERALD_OK;
    http_drop_headers(call->exchange);
}

bool call_end_snapshot(struct call *call)
{
    struct herald_error failure;
    bool sound = store_commit(call->act.db, &failure);
    if (!sound)
        call_replace_error(call, &failure);
    if (call->in_long_snapshot)
        long_snapshot_leave(call->api->long_snapshots);
    call->in_long_snapshot = false;
    return sound;
}

bool call_is_awaited(void *call)
{
    return http_is_awaited(((struct call *)call)->exchange);
}

void call_shelve_body(struct call *call)
{
    size_t size;
    http_body(call->exchange, &size);
    if (size <= LIGHT_BODY_BYTES)
        return;
    json_decref(call->body);
    call->body = NULL;
}

void call_unshelve_body(struct call *call)
{
    size_t size;
    const char *text = http_body(call->exchange, &size);
    if (call->route->body && !call->body)
        call->body = herald_json_parse(text, size, &call->error);
}

void call_replace_error(struct call *call, const struct herald_error *error)
{
    call->error = *error;
    json_decref(call->reply.faults);
    call->reply.faults = NULL;
}

bool call_locate(struct call *call)
{
    struct act *act = &call->act;
    const char *campaign = segment(call, "campaign");
    if (!campaign) {
        act_become(act, call->user.name);
        return true;
    }
    return act_open(act, campaign, call->user.name) &&
           (call->route->access != OWNER || act_require(act, require_owner)) &&
           (!segment(call, "battle") || act_take_battle(act, numbered_segment(call, "battle"))) &&
           (!segment(call, "attack") || act_take_attack(act, numbered_segment(call, "attack")));
}

const char *segment(const struct call *call, const char *name)
{
    return path_value(&call->path, call->route->pattern, name);
}

int64_t numbered_segment(const struct call *call, const char *name)
{
    const char *text = segment(call, name);
    size_t digits = strspn(text, "0123456789");
    return text[digits] || digits > MAX_NUMBER_DIGITS ? 0 : strtoll(text, NULL, 10);
}

struct listing listing_of(const struct call *call)
{
    const json_t *query = call->query;
    int64_t limit = herald_integer_at(query, "limit");
    return (struct listing){
        .after = herald_text_at(query, "after"),
        .limit = limit ? limit : DEFAULT_PAGE_SIZE,
        .descending = strcmp(herald_text_at(query, "order"), "desc") == 0,
        .status = json_string_value(json_object_get(query, "status")),
        .nation = json_string_value(json_object_get(query, "nation")),
        .type = json_string_value(json_object_get(query, "type")),
        .actor = json_string_value(json_object_get(query, "actor")),
        .unit = json_string_value(json_object_get(query, "unit")),
        .location = json_string_value(json_object_get(query, "location")),
        .battle = herald_integer_at(query, "battle"),
        .round = herald_integer_at(query, "round"),
    };
}

json_t *request_of(const struct call *call)
{
    static const char *const NAMED[] = {"user", "nation", "technology", "unit"};
    json_t *request = call->body ? json_copy(call->body) : json_object();
    for (size_t index = 0; index < sizeof NAMED / sizeof *NAMED; index++)
        if (segment(call, NAMED[index]))
            json_object_set_new(request, NAMED[index], json_string(segment(call, NAMED[index])));
    if (segment(call, "seq"))
        json_object_set_new(request, "seq", json_integer(numbered_segment(call, "seq")));
    return request;
}

bool submit(struct call *call)
{
    json_auto_t *request = request_of(call);
    return ledger_submit(&call->act, call->route->records, request);
}

bool reply_json(struct call *call, json_t *json)
{
    call->reply.json = json;
    return json != NULL;
}

bool reply_text(struct call *call, char *text)
{
    call->reply.text = text;
    call->reply.size = text ? strlen(text) : 0;
    return text != NULL;
}

bool reply_with_attack(struct call *call)
{
    json_t *attack = attack_view_without_workings(&call->act);
    call->reply.owes_workings = true;
    call->reply.namesakes = namesakes_of(&call->act, attack);
    return reply_json(call, attack);
}

json_t *reply_in_full(const struct reply *reply)
{
    if (!reply->owes_workings)
        return json_incref(reply->json);
    json_t *attack = json_copy(reply->json);
    workings_add(attack, &reply->namesakes);
    return attack;
}

void reply_mark_entry(struct call *call, int64_t seq, const char *hash)
{
    snprintf(call->reply.entry, ENTRY_MARK_SIZE, "%lld:%s", (long long)seq, hash);
}

bool reply_created(struct call *call, json_t *json, const char *id_field)
{
    char *location = call->reply.location;
    size_t length = 0;
    for (size_t index = 0; index < call->path.count; index++)
        length += (size_t)snprintf(location + length, LOCATION_SIZE - length, "/%.*s", ID_SIZE - 1,
                                   call->path.segments[index]);

    const json_t *id = json_object_get(json, id_field);
    if (json_is_string(id))
        snprintf(location + length, LOCATION_SIZE - length, "/%s", json_string_value(id));
    else
        snprintf(location + length, LOCATION_SIZE - length, "/%lld", json_integer_value(id));
    return reply_json(call, json);
}
