/* The posts for a round and for a whole battle, which lead with what it cost. */
#include "reports/report.h"

#include "reports/attack_list.h"
#include "reports/ending.h"
#include "reports/losses.h"
#include "views/battle.h"

enum {
    NATIONS_ALWAYS_SHOWN = 4
};

static void add_nation(struct document *document, const json_t *combatant, enum topic topic)
{
    herald_buffer_auto side = {0};
    herald_buffer_auto players = {0};
    herald_buffer_auto rating = {0};
    herald_buffer_auto modifiers = {0};
    /* A letter, which nobody can mistake for the API's number from 0. */
    herald_buffer_print(&side, "%c", 'A' + (int)herald_integer_at(combatant, "side"));
    herald_buffer_print(&rating, "%lld", herald_integer_at(combatant, "science"));
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(combatant, "players"), index, item)
        herald_buffer_print(&players, "%s%s", index ? ", " : "", json_string_value(item));
    const char *name;
    json_object_foreach (json_object_get(combatant, "modifiers"), name, item) {
        print_separator(&modifiers, ", ");
        herald_print_words(&modifiers, name);
        herald_buffer_print(&modifiers, " %+lld", json_integer_value(item));
    }
    document_add_cells(document, BLOCK_ROW, topic,
                       (const char *[]){herald_text_at(combatant, "name"),
                                        herald_buffer_text(&side),
                                        players.size ? players.bytes : "none, run by the directors",
                                        herald_buffer_text(&rating),
                                        modifiers.size ? modifiers.bytes : "none", NULL});
}

static void add_roster(struct document *document, const json_t *roster)
{
    document_add_cells(document, BLOCK_COLUMNS, TOPIC_NATIONS,
                       (const char *[]){"Nation", "Side", "Players", "Rating", "Modifiers", NULL});
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        add_nation(document, combatant, index < NATIONS_ALWAYS_SHOWN ? TOPIC_GIST : TOPIC_NATIONS);
}

static void add_standing(struct document *document, const json_t *battle)
{
    const char *status = herald_text_at(battle, "status");
    const char *director = herald_text_at(battle, "director");
    json_int_t round = herald_integer_at(battle, "round");
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "The %s%s is %s", herald_flag_at(battle, "sealed") ? "sealed " : "",
                        json_array_size(json_object_get(battle, "sides")) ? "battle" : "scene",
                        status);
    if (round)
        herald_buffer_print(&text, ", %s round %lld", strcmp(status, "open") == 0 ? "in" : "after",
                            round);
    if (*director)
        herald_buffer_print(&text, ". Its Battle Director is %s.", director);
    else
        herald_buffer_add_text(&text, ". It has no Battle Director.");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", text.bytes);
}

/* "North, East and West" */
static void print_names(struct herald_buffer *text, const json_t *nations)
{
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        herald_buffer_print(text, "%s%s", list_separator(index, json_array_size(nations)),
                            herald_text_at(nation, "name"));
}

static json_t *those_on_side(const json_t *nations, json_int_t side)
{
    json_t *allies = json_array();
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        if (herald_integer_at(nation, "side") == side)
            json_array_append(allies, nation);
    return allies;
}

static void add_names(struct document *document, const char *lead, const json_t *nations)
{
    if (!json_array_size(nations))
        return;
    herald_buffer_auto text = {0};
    print_names(&text, nations);
    herald_buffer_add_text(&text, ".");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, lead, text.bytes);
}

/* A side that has wholly left goes by those who were on it. */
static void add_winner(struct document *document, const json_t *battle)
{
    const json_t *winner = json_object_get(battle, "winner");
    if (json_is_string(winner))
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Result:", "a draw.");
    if (!json_is_integer(winner))
        return;
    json_int_t side = json_integer_value(winner);
    json_auto_t *present = those_on_side(json_object_get(battle, "roster"), side);
    json_auto_t *departed = those_on_side(json_object_get(battle, "departed"), side);
    add_names(document, "Winner:", json_array_size(present) ? present : departed);
}

static void add_ending(struct document *document, const json_t *battle)
{
    add_winner(document, battle);
    if (*herald_text_at(battle, "note"))
        document_add(document, BLOCK_QUOTE, TOPIC_NOTES,
                     "Closing note:", herald_text_at(battle, "note"));
    if (*herald_text_at(battle, "reason"))
        document_add(document, BLOCK_QUOTE, TOPIC_NOTES,
                     "Declined:", herald_text_at(battle, "reason"));
}

static void add_title(struct document *document, const char *noun, int64_t number,
                      const json_t *battle)
{
    herald_buffer_auto title = {0};
    herald_buffer_print(&title, "%s %lld: %s", noun, (long long)number,
                        herald_text_at(battle, "title"));
    document_add(document, BLOCK_TITLE, TOPIC_FRAME, title.bytes, "");
}

/* The list of attacks is read before the first snapshot is let go. */
static bool tell_fighting(struct document *document, struct act *act, const json_t *battle,
                          int64_t round, bool unabridged)
{
    json_auto_t *attacks = attacks_listed(act, round);
    json_auto_t *losses = losses_count(act, battle, round);
    if (!losses)
        return false;
    losses_tell(document, losses);
    json_auto_t *nations = nations_ever_in(battle);
    attacks_tell(document, act, attacks, nations, round, unabridged);
    return true;
}

bool report_round(struct document *document, struct act *act, const char *public_url, int64_t round,
                  bool unabridged)
{
    if (round == EVERY_ROUND)
        return herald_fail(act->error, HERALD_NOT_FOUND, "", "Rounds are numbered from 1.");
    json_auto_t *battle = battle_view(act);
    add_title(document, "Round", round, battle);
    ending_sign(document, act, public_url, act->campaign->seq);
    herald_buffer_print(&document->link, "/rounds/%lld", (long long)round);
    return tell_fighting(document, act, battle, round, unabridged);
}

bool report_battle(struct document *document, struct act *act, const char *public_url,
                   bool unabridged)
{
    json_auto_t *battle = battle_view(act);
    add_title(document, "Battle", act->battle->id, battle);
    add_ending(document, battle);
    add_roster(document, json_object_get(battle, "roster"));
    add_names(document, "Left the battle:", json_object_get(battle, "departed"));
    add_standing(document, battle);
    ending_sign(document, act, public_url, act->campaign->seq);
    return tell_fighting(document, act, battle, EVERY_ROUND, unabridged);
}
