/* Putting a call through dispatch with no socket. */
#include "api/local_call.h"

#include "api/admission.h"
#include "api/dispatch.h"
#include "http/local.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdlib.h>

struct origin {
    struct api *api;
    struct store *db;
    const char *discord_user;
};

static void enter(void *context, struct http_exchange *exchange)
{
    const struct origin *origin = context;
    struct call *call = call_new(origin->api, exchange);
    call->discord_user = origin->discord_user;
    dispatch_call(call, origin->db);
}

/* It stands for an address, and its colon keeps it from being taken for a user's name. */
static char *client_name(const char *discord_user)
{
    herald_buffer_auto name = {0};
    herald_buffer_print(&name, "discord:%s", discord_user);
    return herald_buffer_take(&name);
}

unsigned local_call_run(struct api *api, struct store *db, const struct local_call *request,
                        json_t **reply)
{
    size_t size;
    herald_text_auto *body = request->body ? herald_json_compact(request->body, &size) : NULL;
    herald_text_auto *client = client_name(request->discord_user);
    const struct http_field headers[] = {{"Idempotency-Key", request->idempotency_key}, {0}};
    struct http_local_request sent = {
        .method = request->method,
        .target = request->target,
        .body = body ? body : "",
        .client = client,
        .headers = headers,
        .awaited_milliseconds = request->awaited_milliseconds,
    };
    struct origin origin = {api, db, request->discord_user};
    struct http_local_reply answer = http_local_send(&sent, enter, &origin);
    *reply = answer.body ? json_loadb(answer.body, answer.size, 0, NULL) : NULL;
    free(answer.body);
    return answer.status;
}

bool local_call_take_turn(struct api *api, const char *discord_user, struct herald_error *error)
{
    herald_text_auto *client = client_name(discord_user);
    return !admit_rate(api, client, error);
}
