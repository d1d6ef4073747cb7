/* /attack, and the buttons under an attack that waits. */
#include "discord/attack_message.h"
#include "discord/message.h"
#include "interactions/ask.h"
#include "interactions/response.h"
#include "interactions/suggestions.h"

#define ATTACK_PATH "/battles/%lld/attacks/%lld"

/* Of an attack that a call has just given. */
static json_t *show(struct interaction *interaction, const json_t *attack, const json_t *odds)
{
    long long battle = herald_integer_at(attack, "battle");
    long long id = herald_integer_at(attack, "id");
    struct act act = {interaction->db, &interaction->error};
    struct attack_showing showing = {interaction->api->public_url, odds, .has_buttons = true};
    store_begin(act.db);
    bool found = act_open(&act, interaction->campaign, interaction->user) &&
                 act_take_battle(&act, battle) && act_take_attack(&act, id);
    json_auto_t *message = found ? attack_message(&act, showing) : NULL;
    act_close(&act);
    if (store_commit(act.db, act.error) && message)
        return json_incref(message);
    /* The deed is done, and must not be told as a refusal. */
    return message_saying("Attack %lld is %s.", id, herald_text_at(attack, "status"));
}

/* The options as a line of orders, so that names and modifiers are read as they are in a post. */
static json_t *as_order(const struct interaction *interaction)
{
    herald_buffer_auto parts = {0};
    herald_buffer_add_text(&parts, option_text(interaction, "action"));
    if (json_object_get(interaction->options, "repeat")) {
        print_separator(&parts, ", ");
        herald_buffer_print(&parts, "x%lld", option_number(interaction, "repeat"));
    }
    if (option_text(interaction, "situation")[0]) {
        print_separator(&parts, ", ");
        herald_buffer_add_text(&parts, option_text(interaction, "situation"));
    }
    json_t *line = json_sprintf("%s -> %s%s%s", option_text(interaction, "attacker"),
                                option_text(interaction, "target"), parts.size ? ": " : "",
                                herald_buffer_text(&parts));
    return json_pack("{s:o, s:b}", "text", line, "dry_run", true);
}

static json_t *filing_of(const struct interaction *interaction, const json_t *order)
{
    static const char *const TERMS[] = {"action",    "attackers", "defenders",
                                        "situation", "repeat",    NULL};
    json_t *filing = json_object();
    for (const char *const *term = TERMS; *term; term++)
        json_object_set(filing, *term, json_object_get(order, *term));
    json_object_set(filing, "note", json_object_get(interaction->options, "note"));
    json_object_set(filing, "nonce", json_object_get(interaction->payload, "id"));
    return filing;
}

static json_t *file(struct interaction *interaction)
{
    json_auto_t *battle = ask_battle(interaction);
    if (!battle)
        return NULL;
    long long number = herald_integer_at(battle, "id");
    json_auto_t *preview =
        ask_send(interaction, "POST", as_order(interaction), "/battles/%lld/orders", number);
    if (!preview)
        return NULL;
    const json_t *orders = json_object_get(preview, "attacks");
    if (json_array_size(orders) != 1)
        return decline(interaction, "That would be %zu attacks. Give them together with /orders.",
                       json_array_size(orders));

    const json_t *order = json_array_get(orders, 0);
    json_auto_t *attack = ask_send(interaction, "POST", filing_of(interaction, order),
                                   "/battles/%lld/attacks", number);
    return attack ? show(interaction, attack, json_object_get(order, "odds")) : NULL;
}

/* Takes `body`. */
static json_t *act_on_attack(struct interaction *interaction, const char *verb, json_t *body)
{
    json_auto_t *attack =
        ask_send(interaction, "POST", body, ATTACK_PATH "/%s", option_number(interaction, "battle"),
                 option_number(interaction, "attack"), verb);
    return attack ? show(interaction, attack, NULL) : NULL;
}

/* The route rolls once, and after that gives the same result. */
static json_t *roll(struct interaction *interaction)
{
    return act_on_attack(interaction, "roll", NULL);
}

static json_t *ask_for_reason(struct interaction *interaction)
{
    long long battle = option_number(interaction, "battle");
    long long id = option_number(interaction, "attack");
    json_auto_t *attack = ask_get(interaction, ATTACK_PATH, battle, id);
    if (!attack)
        return NULL;
    if (!herald_json_lists(json_object_get(attack, "verbs"), "reject"))
        return decline(interaction,
                       "Only the battle's director may reject an attack, and only while it waits. "
                       "This one is %s.",
                       herald_text_at(attack, "status"));
    return form_of((struct form){
        .custom_id = herald_text_at(json_object_get(interaction->payload, "data"), "custom_id"),
        .title = "Reject this attack",
        .field = "reason",
        .label = "Why?",
        .placeholder = "The reason goes into the log, where the players can read it.",
    });
}

static json_t *reject(struct interaction *interaction)
{
    return act_on_attack(interaction, "reject",
                         json_pack("{s:s}", "reason", option_text(interaction, "reason")));
}

const struct command ATTACK_COMMANDS[] = {
    {INTERACTION_COMMAND, "attack", file, "File an attack, for the battle's director to roll",
     .needs_link = true, .needs_campaign = true,
     .options = {{"attacker", OPTION_TEXT, "Your unit, or several with commas between",
                  .required = true, .suggest = suggest_attackers},
                 {"target", OPTION_TEXT, "The unit that it attacks", .required = true,
                  .suggest = suggest_targets},
                 {"action", OPTION_TEXT, "What it does, if not the first thing that it can",
                  .suggest = suggest_actions},
                 {"repeat", OPTION_NUMBER, "How many times"},
                 {"situation", OPTION_TEXT, "Modifiers and conditions, such as: -1 smoke, ambush"},
                 {"note", OPTION_TEXT, "A line of story"},
                 BATTLE_OPTION,
                 CAMPAIGN_OPTION}},
    {INTERACTION_PRESS, "roll", roll, .needs_link = true, .needs_campaign = true},
    {INTERACTION_PRESS, "reject", ask_for_reason, .needs_link = true, .needs_campaign = true,
     .opens_form = true},
    {INTERACTION_FORM, "reject", reject, .needs_link = true, .needs_campaign = true},
    {0},
};
