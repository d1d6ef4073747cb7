/* /roll and /odds */
#include "discord/chances.h"
#include "discord/message.h"
#include "discord/roll_words.h"
#include "interactions/ask.h"
#include "interactions/command.h"

#define FORMULA_OPTION                                                                             \
    {                                                                                              \
        "formula", OPTION_TEXT, "The dice, such as 2d6+3 or 4d6kh3", .required = true              \
    }

static json_t *formula_request(const struct interaction *interaction)
{
    return json_pack("{s:s}", "formula", option_text(interaction, "formula"));
}

static json_t *roll_unofficially(struct interaction *interaction)
{
    json_auto_t *result =
        ask_send(interaction, "POST", formula_request(interaction), "/v1/dice/roll");
    if (!result)
        return NULL;
    document_auto document = {0};
    if (option_text(interaction, "purpose")[0])
        document_add(&document, BLOCK_QUOTE, TOPIC_NOTES, "", option_text(interaction, "purpose"));
    roll_tell(&document, option_text(interaction, "formula"), result);
    document_add(&document, BLOCK_PARAGRAPH, TOPIC_FRAME, "",
                 "This roll is unofficial, and is in no log.");
    return message_as_post(&document);
}

/* The nonce is Discord's number for the interaction, which the server could not choose. */
static json_t *roll_into_log(struct interaction *interaction)
{
    json_t *request = formula_request(interaction);
    json_object_set(request, "purpose", json_object_get(interaction->options, "purpose"));
    json_object_set(request, "secret", json_object_get(interaction->options, "secret"));
    json_object_set(request, "nonce", json_object_get(interaction->payload, "id"));
    json_auto_t *roll = ask_send(interaction, "POST", request, "/rolls");
    if (!roll)
        return NULL;

    document_auto document = {0};
    roll_entitle(&document, roll, interaction->user);
    roll_tell(&document, option_text(interaction, "formula"), json_object_get(roll, "result"));
    if (option_flag(interaction, "secret"))
        document_say(&document, BLOCK_PARAGRAPH, "", "It stays secret until a director opens it.");
    herald_buffer_print(&document.link, "%s/#/campaigns/%s/log/%lld", interaction->api->public_url,
                        interaction->campaign, herald_integer_at(roll, "id"));
    return message_as_embed(&document, COLOUR_RESULT);
}

static bool may_roll_into_log(const json_t *campaign)
{
    const json_t *member = json_object_get(campaign, "me");
    return herald_flag_at(member, "director") ||
           (json_is_object(member) && herald_flag_at(campaign, "player_rolls"));
}

static json_t *roll(struct interaction *interaction)
{
    if (!interaction->in_own_channel || !interaction->user[0] ||
        option_flag(interaction, "unofficial"))
        return roll_unofficially(interaction);
    json_auto_t *campaign = ask_get(interaction, "%s", "");
    return may_roll_into_log(campaign) ? roll_into_log(interaction)
                                       : roll_unofficially(interaction);
}

static json_t *weigh(struct interaction *interaction)
{
    json_auto_t *odds =
        ask_send(interaction, "POST", formula_request(interaction), "/v1/dice/odds");
    if (!odds)
        return NULL;
    document_auto document = {0};
    document_say(&document, BLOCK_PARAGRAPH, "Odds of", "%s", option_text(interaction, "formula"));
    chances_tell_totals(&document, odds);
    return message_as_post(&document);
}

const struct command DICE_COMMANDS[] = {
    {INTERACTION_COMMAND, "roll", roll,
     "Roll dice. A director's roll in a campaign's channel is official",
     .options = {FORMULA_OPTION,
                 {"purpose", OPTION_TEXT, "What the roll decides"},
                 {"secret", OPTION_FLAG, "Show the result to you alone"},
                 {"unofficial", OPTION_FLAG, "Keep it out of the campaign's log"}}},
    {INTERACTION_COMMAND, "odds", weigh, "Show the odds of a formula", .is_slow = true,
     .options = {FORMULA_OPTION}},
    {0},
};
