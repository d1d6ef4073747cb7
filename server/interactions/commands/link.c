/* /link, /unlink and /mentions */
#include "discord/account_link.h"
#include "discord/message.h"
#include "interactions/ask.h"
#include "interactions/command.h"

#include <herald/memory.h>

static bool store_offer(void *context, struct store *db)
{
    struct interaction *interaction = context;
    herald_text_auto *code =
        account_link_offer(db, interaction->discord_user, interaction->discord_name);
    json_object_set_new(interaction->options, "code", json_string(code));
    return true;
}

static json_t *offer_link(struct interaction *interaction)
{
    if (!ask_writer(interaction, store_offer))
        return NULL;
    document_auto document = {0};
    if (interaction->user[0])
        document_say(&document, BLOCK_PARAGRAPH, "",
                     "You are linked to %s, which a new link would replace.", interaction->user);
    document_say(&document, BLOCK_PARAGRAPH, "",
                 "Open this, sign in to Herald and confirm. It works once, for %d minutes. Give it "
                 "to nobody else.",
                 LINK_OFFER_MINUTES);
    herald_buffer_print(&document.link, "%s/#/discord/%s", interaction->api->public_url,
                        option_text(interaction, "code"));
    return message_as_post(&document);
}

static json_t *undo_link(struct interaction *interaction)
{
    json_auto_t *done = ask_send(interaction, "DELETE", NULL, "/v1/me/discord");
    return done ? message_saying("You are no longer linked to %s.", interaction->user) : NULL;
}

static json_t *choose_mentions(struct interaction *interaction)
{
    bool wanted = option_flag(interaction, "wanted");
    json_auto_t *done =
        ask_send(interaction, "PATCH", json_pack("{s:b}", "mentions", wanted), "/v1/me/discord");
    if (!done)
        return NULL;
    return message_saying(wanted ? "Herald will mention you when the game waits for you."
                                 : "Herald will not mention you.");
}

const struct command LINK_COMMANDS[] = {
    {INTERACTION_COMMAND, "link", offer_link, "Link your Discord account to your Herald account",
     .is_private = true},
    {INTERACTION_COMMAND, "unlink", undo_link, "Undo that link", .needs_link = true,
     .is_private = true},
    {INTERACTION_COMMAND, "mentions", choose_mentions,
     "Choose whether to be mentioned when the game waits for you", .needs_link = true,
     .is_private = true,
     .options = {{"wanted", OPTION_FLAG, "Whether Herald may mention you", .required = true}}},
    {0},
};
