/* The words for battles, rounds, turns, secrets, rolls and deadlines. */
#include "discord/notice.h"

#include "discord/account_link.h"
#include "discord/message.h"
#include "discord/roll_words.h"
#include "discord/standing.h"
#include "views/battle.h"
#include "views/turn.h"

#include <herald/memory.h>

static const json_t *data_of(const json_t *entry)
{
    return json_object_get(entry, "data");
}

/* `waited_for` are the nations whose players it mentions, or NULL. */
static json_t *conclude(const struct announcer *announcer, struct document *document,
                        const json_t *waited_for)
{
    const struct act *act = announcer->act;
    herald_buffer_print(&document->link, "%s/#/campaigns/%s", announcer->public_url,
                        act->campaign->id);
    if (act->battle)
        herald_buffer_print(&document->link, "/battles/%lld", (long long)act->battle->id);
    json_t *message = message_as_embed(document, waited_for ? COLOUR_WAITING : COLOUR_NEWS);

    json_auto_t *players = json_array();
    size_t index;
    json_t *nation;
    json_array_foreach (waited_for, index, nation)
        json_array_extend(players, json_object_get(nation, "players"));
    json_auto_t *mentioned = account_link_mentionable(act->db, players);
    message_mention(message, mentioned);
    return message;
}

/* Then the reminder is due at once, and does the mentioning. */
static bool is_near(const char *deadline)
{
    return deadline[0] && strcmp(deadline, moment_in(REMINDER_SECONDS).text) <= 0;
}

static const char *name_in_roster(const json_t *battle, const char *nation)
{
    size_t index;
    json_t *combatant;
    json_array_foreach (json_object_get(battle, "roster"), index, combatant)
        if (strcmp(herald_text_at(combatant, "nation"), nation) == 0)
            return herald_text_at(combatant, "name");
    return nation;
}

json_t *notice_of_battle(const struct announcer *announcer, const json_t *entry)
{
    json_auto_t *battle = battle_view(announcer->act);
    document_auto document = {0};
    document_entitle(&document, "Battle open: %s", herald_text_at(battle, "title"));
    document_say(&document, BLOCK_PARAGRAPH, "", "%s directs it.", herald_text_at(entry, "actor"));
    standing_tell_nations(&document, "In it:", json_object_get(battle, "roster"));
    return conclude(announcer, &document, NULL);
}

json_t *notice_of_round(const struct announcer *announcer, const json_t *entry)
{
    json_auto_t *battle = battle_view(announcer->act);
    int64_t round = herald_integer_at(data_of(entry), "round");
    const char *deadline = herald_text_at(data_of(entry), "deadline");
    document_auto document = {0};
    document_entitle(&document, "Round %lld: %s", (long long)round,
                     herald_text_at(battle, "title"));
    standing_tell_deadline(&document, deadline);

    json_auto_t *unmoved = round == announcer->act->battle->round ? standing_unmoved(battle) : NULL;
    standing_tell_nations(&document, "Waiting for:", unmoved);
    return conclude(announcer, &document, is_near(deadline) ? NULL : unmoved);
}

json_t *reminder_of_round(const struct announcer *announcer)
{
    json_auto_t *battle = battle_view(announcer->act);
    document_auto document = {0};
    document_entitle(&document, "Reminder, round %lld: %s", herald_integer_at(battle, "round"),
                     herald_text_at(battle, "title"));
    standing_tell_deadline(&document, herald_text_at(battle, "deadline"));
    json_auto_t *unmoved = standing_unmoved(battle);
    standing_tell_nations(&document, "Waiting for:", unmoved);
    return conclude(announcer, &document, unmoved);
}

/* Gives the nations that it waits for, as {name, players}. */
static json_t *tell_turn(struct document *document, struct act *act, const json_t *turn)
{
    json_t *unready = store_json(
        act->db,
        "SELECT json_group_array(json_object('name', name, 'players', json(("
        "    SELECT json_group_array(user) FROM players WHERE campaign = :campaign AND nation = "
        "n.id))))"
        "  FROM nations n WHERE campaign = :campaign AND id IN (SELECT value FROM json_each(:ids))",
        IN_CAMPAIGN(act), BIND(ids, json_object_get(turn, "not_ready")));
    standing_tell_deadline(document, herald_text_at(turn, "deadline"));
    standing_tell_nations(document, "Waiting for:", unready);
    return unready;
}

json_t *notice_of_turn(const struct announcer *announcer, const json_t *entry)
{
    int64_t number = herald_integer_at(data_of(entry), "turn") + 1;
    json_auto_t *turn = turn_view(announcer->act, number, TURN_BARE);
    document_auto document = {0};
    document_entitle(&document, "Turn %lld has begun", (long long)number);
    json_auto_t *unready = tell_turn(&document, announcer->act, turn);
    bool is_reminded = announcer->reminds && is_near(herald_text_at(turn, "deadline"));
    return conclude(announcer, &document, is_reminded ? NULL : unready);
}

json_t *reminder_of_turn(const struct announcer *announcer)
{
    int64_t number = announcer->act->campaign->turns_ended + 1;
    json_auto_t *turn = turn_view(announcer->act, number, TURN_BARE);
    document_auto document = {0};
    document_entitle(&document, "Reminder, turn %lld", (long long)number);
    json_auto_t *unready = tell_turn(&document, announcer->act, turn);
    return conclude(announcer, &document, unready);
}

json_t *notice_of_hidden_orders(const struct announcer *announcer, const json_t *entry)
{
    json_auto_t *battle = battle_view(announcer->act);
    document_auto document = {0};
    document_entitle(&document, "Secret orders: %s", herald_text_at(battle, "title"));
    document_say(&document, BLOCK_PARAGRAPH, "", "%s has given secret orders for %s.",
                 herald_text_at(entry, "actor"),
                 name_in_roster(battle, herald_text_at(data_of(entry), "nation")));
    return conclude(announcer, &document, NULL);
}

/* Anyone may know who made a secret, and when. */
static char *maker_of_secret(const struct act *act, const json_t *opening)
{
    return store_text(act->db,
                      "SELECT actor FROM entries WHERE campaign = :campaign AND seq = :seq",
                      IN_CAMPAIGN(act), BIND(seq, herald_integer_at(data_of(opening), "secret")));
}

json_t *notice_of_opened_orders(const struct announcer *announcer, const json_t *entry)
{
    json_auto_t *battle = battle_view(announcer->act);
    herald_text_auto *maker = maker_of_secret(announcer->act, entry);
    herald_buffer_auto filed = {0};
    print_count(&filed, (long long)json_array_size(json_object_get(data_of(entry), "filed")),
                "attack");
    document_auto document = {0};
    document_entitle(&document, "Orders opened: %s", herald_text_at(battle, "title"));
    document_say(&document, BLOCK_PARAGRAPH, "",
                 "%s opened the secret orders of %s, which made %s.",
                 herald_text_at(entry, "actor"), maker ? maker : "", filed.bytes);
    return conclude(announcer, &document, NULL);
}

json_t *notice_of_opened_note(const struct announcer *announcer, const json_t *entry)
{
    herald_text_auto *maker = maker_of_secret(announcer->act, entry);
    document_auto document = {0};
    document_entitle(&document, "A secret is opened");
    document_say(&document, BLOCK_PARAGRAPH, "", "%s opened a secret note by %s.",
                 herald_text_at(entry, "actor"), maker ? maker : "");
    return conclude(announcer, &document, NULL);
}

json_t *notice_of_roll(const struct announcer *announcer, const json_t *entry)
{
    const json_t *roll = data_of(entry);
    const json_t *content = json_object_get(roll, "content");
    document_auto document = {0};
    if (content)
        document_entitle(&document, "A secret roll, opened by %s", herald_text_at(entry, "actor"));
    else
        roll_entitle(&document, roll, herald_text_at(entry, "actor"));
    roll_tell(&document, herald_text_at(content ? content : roll, "formula"),
              json_object_get(roll, "result"));
    return conclude(announcer, &document, NULL);
}
