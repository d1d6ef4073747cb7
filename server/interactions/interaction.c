/* Reading Discord's payloads, and settling who may see the answer. */
#include "interactions/interaction.h"

#include "discord/account_link.h"
#include "discord/tie.h"
#include "interactions/command.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_THREAD_TYPE = 10,
    LAST_THREAD_TYPE = 12,
};

static void read_command(struct interaction *interaction, const json_t *data)
{
    interaction->command = command_find(INTERACTION_COMMAND, herald_text_at(data, "name"));
    size_t index;
    json_t *option;
    json_array_foreach (json_object_get(data, "options"), index, option) {
        const char *name = herald_text_at(option, "name");
        json_object_set(interaction->options, name, json_object_get(option, "value"));
        if (herald_flag_at(option, "focused"))
            interaction->typing_in = name;
    }
}

/* A button or a form is known by NAME:CAMPAIGN:BATTLE, and perhaps :ATTACK. */
static void read_custom_id(struct interaction *interaction, const char *custom_id)
{
    static const char *const CARRIED[] = {"campaign", "battle", "attack"};
    herald_text_auto *copy = herald_copy_text(custom_id);
    char *rest = copy;
    interaction->command = command_find(interaction->type, strsep(&rest, ":"));
    for (size_t index = 0; rest && index < sizeof CARRIED / sizeof *CARRIED; index++)
        json_object_set_new(interaction->options, CARRIED[index], json_string(strsep(&rest, ":")));
}

/* Each field comes in a label, or from older clients in a row. */
static void read_fields(struct interaction *interaction, const json_t *holders)
{
    size_t index;
    json_t *holder;
    json_array_foreach (holders, index, holder) {
        const json_t *field = json_object_get(holder, "component");
        if (!field)
            field = json_array_get(json_object_get(holder, "components"), 0);
        json_object_set(interaction->options, herald_text_at(field, "custom_id"),
                        json_object_get(field, "value"));
    }
}

static void read_asker(struct interaction *interaction)
{
    const json_t *member = json_object_get(interaction->payload, "member");
    const json_t *user = json_object_get(member ? member : interaction->payload, "user");
    interaction->discord_user = herald_text_at(user, "id");
    interaction->discord_name = herald_text_at(user, "username");
    account_link_find(interaction->db, interaction->discord_user, interaction->user);
}

/* A thread is its channel's, unless it has a tie of its own. */
static void read_campaign(struct interaction *interaction)
{
    const json_t *channel = json_object_get(interaction->payload, "channel");
    interaction->channel = channel ? herald_text_at(channel, "id")
                                   : herald_text_at(interaction->payload, "channel_id");
    json_int_t type = herald_integer_at(channel, "type");
    char tied[ID_SIZE] = "";
    if (!tie_find(interaction->db, interaction->channel, tied) && type >= FIRST_THREAD_TYPE &&
        type <= LAST_THREAD_TYPE)
        tie_find(interaction->db, herald_text_at(channel, "parent_id"), tied);

    const char *named = option_text(interaction, "campaign");
    snprintf(interaction->campaign, ID_SIZE, "%s", named[0] ? named : tied);
    interaction->in_own_channel = tied[0] && strcmp(tied, interaction->campaign) == 0;
}

/* A campaign that does not exist counts as private, so that the two cannot be told apart. */
static bool must_be_private(const struct interaction *interaction)
{
    const struct command *command = interaction->command;
    if (!command || command->is_private || option_flag(interaction, "secret"))
        return true;
    return command->needs_campaign && !interaction->in_own_channel &&
           !store_exists(interaction->db,
                         "SELECT 1 FROM campaigns WHERE id = :id AND visibility = 'public'",
                         BIND(id, interaction->campaign));
}

void interaction_read(struct interaction *interaction, json_t *payload)
{
    interaction->payload = json_incref(payload);
    interaction->type = (enum interaction_type)herald_integer_at(payload, "type");
    interaction->options = json_object();
    interaction->typing_in = "";
    const json_t *data = json_object_get(payload, "data");
    if (interaction->type == INTERACTION_COMMAND || interaction->type == INTERACTION_TYPING) {
        read_command(interaction, data);
    } else {
        read_fields(interaction, json_object_get(data, "components"));
        read_custom_id(interaction, herald_text_at(data, "custom_id"));
    }
    read_asker(interaction);
    read_campaign(interaction);

    const json_t *message = json_object_get(payload, "message");
    interaction->is_private = must_be_private(interaction);
    /* A list of attacks has a row of buttons for each, and outlasts any one of them. */
    interaction->edits_message = message && !interaction->is_private &&
                                 !(herald_integer_at(message, "flags") & FLAG_PRIVATE) &&
                                 json_array_size(json_object_get(message, "components")) <= 1;
}

void interaction_release(struct interaction *interaction)
{
    json_decref(interaction->payload);
    json_decref(interaction->options);
    json_decref(interaction->faults);
}

const char *option_text(const struct interaction *interaction, const char *name)
{
    return herald_text_at(interaction->options, name);
}

/* It comes as text from a button or a form, and while it is being typed. */
long long option_number(const struct interaction *interaction, const char *name)
{
    const char *text = option_text(interaction, name);
    return text[0] ? strtoll(text, NULL, 10) : herald_integer_at(interaction->options, name);
}

bool option_flag(const struct interaction *interaction, const char *name)
{
    return herald_flag_at(interaction->options, name);
}

json_t *decline(struct interaction *interaction, const char *format, ...)
{
    herald_buffer_auto detail = {0};
    va_list values;
    va_start(values, format);
    herald_buffer_vprint(&detail, format, values);
    va_end(values);
    herald_fail(&interaction->error, HERALD_INVALID, "", "%s", herald_buffer_text(&detail));
    json_decref(interaction->faults);
    interaction->faults = NULL;
    return NULL;
}

bool interaction_has_needs(struct interaction *interaction)
{
    const struct command *command = interaction->command;
    if (!command || !interaction->discord_user[0])
        return decline(interaction, "Herald does not know that command. Its host can renew the "
                                    "list with: herald discord register");
    if (command->needs_link && !interaction->user[0])
        return decline(interaction, "Herald does not know who you are yet. Type /link first.");
    if (command->needs_campaign && !interaction->campaign[0])
        return decline(interaction, "This channel is not tied to a campaign. Choose one with the "
                                    "option \"campaign\", or ask an owner to type /tie here.");
    return true;
}
