/* Making local calls for an interaction, and taking up their refusals. */
#include "interactions/ask.h"

#include "api/local_call.h"
#include "ledger/writer.h"

#include <herald/buffer.h>

enum {
    AWAITED_MILLISECONDS = 20 * 1000
};

static void print_target(struct herald_buffer *target, const struct interaction *interaction,
                         const char *path)
{
    if (strncmp(path, "/v1/", strlen("/v1/")) != 0) {
        herald_buffer_add_text(target, "/v1/campaigns/");
        for (const char *at = interaction->campaign; *at; at++)
            herald_buffer_print(target, "%%%02X", (unsigned char)*at);
    }
    herald_buffer_add_text(target, path);
}

__attribute__((format(printf, 4, 0))) static json_t *ask(struct interaction *interaction,
                                                         const char *method, const json_t *body,
                                                         const char *format, va_list values)
{
    herald_buffer_auto path = {0};
    herald_buffer_vprint(&path, format, values);
    herald_buffer_auto target = {0};
    print_target(&target, interaction, herald_buffer_text(&path));
    herald_buffer_auto key = {0};
    if (strcmp(method, "GET") != 0)
        herald_buffer_print(&key, "discord:%s:%u", herald_text_at(interaction->payload, "id"),
                            ++interaction->writes);

    struct local_call call = {
        .discord_user = interaction->discord_user,
        .method = method,
        .target = target.bytes,
        .body = body,
        .idempotency_key = key.bytes,
        .awaited_milliseconds = AWAITED_MILLISECONDS,
    };
    json_auto_t *reply = NULL;
    if (local_call_run(interaction->api, interaction->db, &call, &reply) / 100 == 2)
        return reply ? json_incref(reply) : json_object();
    decline(interaction, "%s", herald_text_at(reply, "detail"));
    interaction->faults = json_incref(json_object_get(reply, "errors"));
    return NULL;
}

json_t *ask_get(struct interaction *interaction, const char *path, ...)
{
    va_list values;
    va_start(values, path);
    json_t *reply = ask(interaction, "GET", NULL, path, values);
    va_end(values);
    return reply;
}

json_t *ask_send(struct interaction *interaction, const char *method, json_t *body,
                 const char *path, ...)
{
    va_list values;
    va_start(values, path);
    json_t *reply = ask(interaction, method, body, path, values);
    va_end(values);
    json_decref(body);
    return reply;
}

json_t *ask_list(struct interaction *interaction, const char *path, ...)
{
    va_list values;
    va_start(values, path);
    json_auto_t *page = ask(interaction, "GET", NULL, path, values);
    va_end(values);
    return json_incref(json_object_get(page, "items"));
}

bool asker_plays(const struct interaction *interaction, const json_t *combatant)
{
    return herald_json_lists(json_object_get(combatant, "players"), interaction->user);
}

static bool asker_fights_in(const struct interaction *interaction, const json_t *battle)
{
    size_t index;
    json_t *combatant;
    json_array_foreach (json_object_get(battle, "roster"), index, combatant)
        if (asker_plays(interaction, combatant))
            return true;
    return false;
}

json_t *ask_battle(struct interaction *interaction)
{
    if (option_number(interaction, "battle"))
        return ask_get(interaction, "/battles/%lld", option_number(interaction, "battle"));
    json_auto_t *open = ask_list(interaction, "/battles?status=open");
    if (!open)
        return NULL;
    if (!json_array_size(open))
        return decline(interaction, "No battle is open in this campaign.");

    json_auto_t *theirs = json_array();
    size_t index;
    json_t *battle;
    json_array_foreach (open, index, battle)
        if (json_array_size(open) == 1 || asker_fights_in(interaction, battle))
            json_array_append(theirs, battle);
    if (json_array_size(theirs) != 1)
        return decline(interaction,
                       "Several battles are open. Choose one with the option \"battle\".");
    return json_incref(json_array_get(theirs, 0));
}

bool ask_writer(struct interaction *interaction, bool (*work)(void *interaction, struct store *db))
{
    struct api *api = interaction->api;
    return local_call_take_turn(api, interaction->discord_user, &interaction->error) &&
           writer_run(api->writer, work, interaction, &interaction->error);
}
