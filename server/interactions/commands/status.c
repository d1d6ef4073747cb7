/* /status and /ready. What they show is what every member may read, as others may see it too. */
#include "discord/message.h"
#include "discord/standing.h"
#include "interactions/ask.h"
#include "interactions/suggestions.h"

static void tell_strength(struct document *document, const json_t *battle)
{
    herald_buffer_auto list = {0};
    size_t index;
    json_t *combatant;
    json_array_foreach (json_object_get(battle, "roster"), index, combatant) {
        print_separator(&list, "; ");
        herald_buffer_print(&list, "%s ", herald_text_at(combatant, "name"));
        herald_print_number(&list, herald_integer_at(combatant, "strength"));
    }
    if (list.size)
        document_say(document, BLOCK_ITEM, "Strength:", "%s.", list.bytes);
}

static void tell_battle(struct document *document, const json_t *battle)
{
    const char *director = herald_text_at(battle, "director");
    herald_buffer_auto waiting = {0};
    print_count(&waiting, herald_integer_at(battle, "unrolled_count"), "attack");
    document_say(document, BLOCK_PARAGRAPH, herald_text_at(battle, "title"),
                 "(battle %lld) is %s, directed by %s, with %s to roll.",
                 herald_integer_at(battle, "id"), herald_text_at(battle, "status"),
                 director[0] ? director : "nobody", waiting.bytes);
    tell_strength(document, battle);
    if (!herald_integer_at(battle, "round"))
        return;
    document_say(document, BLOCK_ITEM, "Round:", "%lld.", herald_integer_at(battle, "round"));
    standing_tell_deadline(document, herald_text_at(battle, "deadline"));
    json_auto_t *unmoved = standing_unmoved(battle);
    standing_tell_nations(document, "Waiting for:", unmoved);
}

static json_t *nations_among(struct interaction *interaction, const json_t *ids)
{
    json_auto_t *nations = ask_list(interaction, "/nations?limit=1000");
    json_t *among = json_array();
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        if (herald_json_lists(ids, herald_text_at(nation, "id")))
            json_array_append(among, nation);
    return among;
}

static void tell_turn(struct document *document, struct interaction *interaction,
                      const json_t *turn)
{
    document_say(document, BLOCK_PARAGRAPH, "Turn", "%lld", herald_integer_at(turn, "number"));
    standing_tell_deadline(document, herald_text_at(turn, "deadline"));
    json_auto_t *unready = nations_among(interaction, json_object_get(turn, "not_ready"));
    standing_tell_nations(document, "Waiting for:", unready);
}

static bool plays_in_turns(const json_t *turn)
{
    return herald_integer_at(turn, "number") > 1 || json_array_size(json_object_get(turn, "ready"));
}

static json_t *battles_asked_for(struct interaction *interaction)
{
    if (!option_number(interaction, "battle"))
        return ask_list(interaction, "/battles?status=open&order=desc");
    return json_pack("[o]", ask_battle(interaction));
}

static json_t *show_status(struct interaction *interaction)
{
    json_auto_t *campaign = ask_get(interaction, "%s", "");
    json_auto_t *battles = campaign ? battles_asked_for(interaction) : NULL;
    if (!battles)
        return NULL;
    document_auto document = {0};
    document_entitle(&document, "%s", herald_text_at(campaign, "name"));
    json_auto_t *turn = ask_get(interaction, "/turns/current");
    if (plays_in_turns(turn))
        tell_turn(&document, interaction, turn);
    size_t index;
    json_t *battle;
    json_array_foreach (battles, index, battle)
        tell_battle(&document, battle);
    if (!json_array_size(battles))
        document_say(&document, BLOCK_PARAGRAPH, "", "No battle is open.");
    herald_buffer_print(&document.link, "%s/#/campaigns/%s", interaction->api->public_url,
                        interaction->campaign);
    return message_as_embed(&document, COLOUR_NEWS);
}

/* The one that is named, or else the only one that they play. */
static json_t *nation_meant(struct interaction *interaction)
{
    if (option_text(interaction, "nation")[0])
        return json_string(option_text(interaction, "nation"));
    json_auto_t *campaign = ask_get(interaction, "%s", "");
    if (!campaign)
        return NULL;
    const json_t *played = json_object_get(json_object_get(campaign, "me"), "nations");
    if (!json_array_size(played))
        return decline(interaction, "You play no nation in this campaign.");
    if (json_array_size(played) > 1)
        return decline(interaction,
                       "You play several nations. Choose one with the option \"nation\".");
    return json_incref(json_array_get(played, 0));
}

static json_t *say_ready(struct interaction *interaction)
{
    json_auto_t *id = nation_meant(interaction);
    if (!id)
        return NULL;
    json_auto_t *turn =
        ask_send(interaction, "POST", json_pack("{s:O}", "nation", id), "/turns/current/ready");
    if (!turn)
        return NULL;
    json_auto_t *ids = json_pack("[O]", id);
    json_auto_t *ready = nations_among(interaction, ids);
    document_auto document = {0};
    document_entitle(&document, "%s is ready", herald_text_at(json_array_get(ready, 0), "name"));
    tell_turn(&document, interaction, turn);
    return message_as_embed(&document, COLOUR_NEWS);
}

const struct command STATUS_COMMANDS[] = {
    {INTERACTION_COMMAND, "status", show_status,
     "Show the turn and the open battles, and who is waited for", .needs_campaign = true,
     .options = {BATTLE_OPTION, CAMPAIGN_OPTION}},
    {INTERACTION_COMMAND, "ready", say_ready, "Say that your nation is done with this turn",
     .needs_link = true, .needs_campaign = true,
     .options = {{"nation", OPTION_TEXT, "Which nation, if you play several",
                  .suggest = suggest_own_nations},
                 CAMPAIGN_OPTION}},
    {0},
};
