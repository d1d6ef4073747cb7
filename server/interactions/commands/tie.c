/* /tie and /untie. Typing one in a channel proves that the asker is in it, so no route can tie. */
#include "discord/tie.h"
#include "discord/message.h"
#include "interactions/ask.h"
#include "interactions/suggestions.h"
#include "law/people.h"

#include <stdlib.h>

enum {
    MANAGE_CHANNELS = 1 << 4 /* among Discord's permissions */
};

static bool store_tie(void *context, struct store *db)
{
    struct interaction *interaction = context;
    const char *name = herald_text_at(json_object_get(interaction->payload, "channel"), "name");
    act_auto act = {db, &interaction->error};
    return act_open(&act, interaction->campaign, interaction->user) &&
           act_require(&act, require_owner) && tie_make(&act, interaction->channel, name);
}

static json_t *tie(struct interaction *interaction)
{
    if (!json_object_get(interaction->payload, "member") || !interaction->channel[0])
        return decline(interaction, "Only a channel of a Discord server can be tied.");
    json_auto_t *campaign = ask_get(interaction, "%s", "");
    if (!campaign || !ask_writer(interaction, store_tie))
        return NULL;
    return message_saying("This channel is tied to %s. Everyone in it can read what Herald answers "
                          "here about that campaign, secrets apart.",
                          herald_text_at(campaign, "name"));
}

static bool manages_channel(const struct interaction *interaction)
{
    const char *bits =
        herald_text_at(json_object_get(interaction->payload, "member"), "permissions");
    return strtoull(bits, NULL, 10) & MANAGE_CHANNELS;
}

static bool remove_tie(void *context, struct store *db)
{
    struct interaction *interaction = context;
    act_auto act = {db, &interaction->error};
    bool opened = manages_channel(interaction)
                      ? act_open_as_host(&act, interaction->campaign, "")
                      : act_open(&act, interaction->campaign, interaction->user) &&
                            act_require(&act, require_owner);
    return opened && tie_undo(&act, interaction->channel);
}

static json_t *untie(struct interaction *interaction)
{
    if (!interaction->in_own_channel)
        return decline(interaction, "This channel is not tied to a campaign.");
    return ask_writer(interaction, remove_tie) ? message_saying("This channel is untied.") : NULL;
}

const struct command TIE_COMMANDS[] = {
    {INTERACTION_COMMAND, "tie", tie, "Tie this channel to a campaign that you own",
     .needs_link = true, .needs_campaign = true, .is_private = true,
     .options = {{"campaign", OPTION_TEXT, "Which campaign", .required = true,
                  .suggest = suggest_campaigns}}},
    {INTERACTION_COMMAND, "untie", untie,
     "Untie this channel, as an owner or as one who manages the channel", .is_private = true},
    {0},
};
