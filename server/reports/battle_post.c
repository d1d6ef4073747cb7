/* The posts for a round and for a whole battle. */
#include "reports/report.h"

#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/round.h"
#include "reports/dossier.h"
#include "reports/ending.h"
#include "reports/render.h"

enum {
    EVERY_ROUND = -1, /* as in ATTACKS_OF_ROUND */
    MOST_ATTACKS_TOLD = 50,
    MOST_BYTES_READ = 4 << 20,
    MOST_UNITS_NAMED = 3,
    NATIONS_ALWAYS_SHOWN = 4,
};

static void add_nation(struct document *document, const json_t *combatant, enum topic topic)
{
    phrase_auto side = {0};
    phrase_auto players = {0};
    phrase_auto rating = {0};
    phrase_auto modifiers = {0};
    /* A letter, which nobody can mistake for the API's number from 0. */
    phrase_add(&side, "%c", 'A' + (int)herald_integer_at(combatant, "side"));
    phrase_add(&rating, "%lld", herald_integer_at(combatant, "science"));
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(combatant, "players"), index, item)
        phrase_add(&players, "%s%s", index ? ", " : "", json_string_value(item));
    const char *name;
    json_object_foreach (json_object_get(combatant, "modifiers"), name, item) {
        phrase_next(&modifiers, ", ");
        phrase_add_words(&modifiers, name);
        phrase_add(&modifiers, " %+lld", json_integer_value(item));
    }
    document_add_cells(document, BLOCK_ROW, topic,
                       (const char *[]){herald_text_at(combatant, "name"), phrase_text(&side),
                                        players.size ? players.bytes : "none, run by the directors",
                                        phrase_text(&rating),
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

/* `before` and `after` have a number for each side; without `after`, the roster tells. */
static void add_strengths(struct document *document, const json_t *battle, const json_t *before,
                          const json_t *after)
{
    phrase_auto text = {0};
    for (size_t side = 0; side < json_array_size(json_object_get(battle, "sides")); side++) {
        json_int_t now = 0;
        size_t allies = 0;
        size_t index;
        json_t *combatant;
        phrase_next(&text, "; ");
        json_array_foreach (json_object_get(battle, "roster"), index, combatant) {
            if (herald_integer_at(combatant, "side") != (json_int_t)side)
                continue;
            now += herald_integer_at(combatant, "strength");
            if (allies++ < 2)
                phrase_add(&text, "%s",
                           allies == 1 ? herald_text_at(combatant, "name") : " and allies");
        }
        if (json_array_get(before, side))
            phrase_add(&text, " %lld →", json_integer_value(json_array_get(before, side)));
        phrase_add(&text, " %lld", after ? json_integer_value(json_array_get(after, side)) : now);
    }
    if (text.size)
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Strength:", phrase_text(&text));
}

static void tell_attack(struct document *document, const struct dossier *dossier, bool with_dice)
{
    const json_t *attack = dossier->attack;
    const struct outcome *outcome = &dossier->outcome;
    phrase_auto lead = {0};
    phrase_add(&lead, "Attack %lld, ", herald_integer_at(attack, "id"));
    phrase_add_words(&lead, herald_text_at(attack, "action"));
    if (outcome->result)
        phrase_add(&lead, ", %s", herald_text_at(attack, "assurance"));
    dossier_flag_interventions(&lead, dossier);
    phrase_add(&lead, ":");

    phrase_auto text = {0};
    dossier_add_parties(&text, dossier, MOST_UNITS_NAMED);
    phrase_next(&text, " ");
    if (outcome->result)
        outcome_sum_up(&text, outcome);
    else
        dossier_add_fate(&text, dossier);
    document_add(document, BLOCK_PARAGRAPH, TOPIC_ATTACKS, phrase_text(&lead), phrase_text(&text));

    if (outcome->result && with_dice) {
        outcome_list_dice(document, outcome);
        outcome_list_modifiers(document, outcome);
    }
    if (outcome->result)
        outcome_list_losses(document, outcome);
    dossier_tell_interventions(document, dossier, BLOCK_ITEM);
    ending_assure(document, herald_text_at(attack, "assurance"));
}

#define ATTACKS_OF_ROUND " FROM attacks WHERE campaign = ?1 AND battle = ?2 AND ?3 IN (-1, round)"

/* Newest first, and no more than are cheap to read. */
static size_t open_latest(struct dossier *dossiers, struct act *act, const json_t *battle,
                          int64_t round)
{
    size_t budget = store_bytes_parsed(act->db) + MOST_BYTES_READ;
    rows_auto rows =
        store_query(act->db, "SELECT id" ATTACKS_OF_ROUND " ORDER BY round DESC, id DESC LIMIT ?4",
                    act->campaign.key, act->battle.id, round, MOST_ATTACKS_TOLD);
    size_t count = 0;
    while (store_bytes_parsed(act->db) < budget && rows_next(&rows) &&
           attack_load(act, row_integer(&rows, 0)))
        dossiers[count++] = dossier_open(act, json_object_get(battle, "roster"));
    return count;
}

static void count_attacks(struct document *document, struct act *act, int64_t round, size_t told)
{
    rows_auto rows = store_query(
        act->db, "SELECT count(*), status" ATTACKS_OF_ROUND " GROUP BY status ORDER BY 1 DESC, 2",
        act->campaign.key, act->battle.id, round);
    phrase_auto text = {0};
    size_t count = 0;
    while (rows_next(&rows)) {
        phrase_next(&text, ", ");
        phrase_add(&text, "%lld %s", (long long)row_integer(&rows, 0), row_text(&rows, 1));
        count += (size_t)row_integer(&rows, 0);
    }
    phrase_add(&text, text.size ? "." : "none.");
    document->attacks_untold = count - told;
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Attacks:", phrase_text(&text));
}

static void tell_attacks(struct document *document, struct act *act, const json_t *battle,
                         int64_t round)
{
    struct dossier dossiers[MOST_ATTACKS_TOLD];
    size_t count = open_latest(dossiers, act, battle, round);
    count_attacks(document, act, round, count);
    json_int_t heading = 0;
    while (count--) {
        dossier_auto dossier = dossiers[count];
        if (round == EVERY_ROUND && heading != herald_integer_at(dossier.attack, "round")) {
            heading = herald_integer_at(dossier.attack, "round");
            phrase_auto text = {0};
            phrase_add(&text, "Round %lld", heading);
            document_add(document, BLOCK_HEADING, TOPIC_ATTACKS, phrase_text(&text), "");
        }
        tell_attack(document, &dossier, round != EVERY_ROUND);
    }
}

char *report_round(struct act *act, int64_t round, struct posting posting)
{
    json_auto_t *begun = round_view(act, round);
    if (!begun)
        return NULL;
    json_auto_t *next = round < act->battle.round ? round_view(act, round + 1) : NULL;
    json_auto_t *battle = battle_view(act);

    document_auto document = {0};
    phrase_auto title = {0};
    phrase_add(&title, "Round %lld: %s", (long long)round, herald_text_at(battle, "title"));
    document_add(&document, BLOCK_TITLE, TOPIC_FRAME, phrase_text(&title), "");
    tell_attacks(&document, act, battle, round);
    add_strengths(&document, battle, json_object_get(begun, "strength"),
                  json_object_get(next, "strength"));
    ending_sign(&document, act, posting.public_url, act->campaign.seq);
    phrase_add(&document.link, "/rounds/%lld", (long long)round);
    return render(&document, posting.dialect);
}

static void add_standing(struct document *document, const struct act *act, const json_t *battle)
{
    phrase_auto text = {0};
    phrase_add(&text, "The %s%s is %s", act->battle.sealed ? "sealed " : "",
               act->battle.side_count ? "battle" : "scene", herald_text_at(battle, "status"));
    if (act->battle.round)
        phrase_add(&text, ", %s round %lld", act->battle.status == BATTLE_OPEN ? "in" : "after",
                   (long long)act->battle.round);
    if (act->battle.director[0])
        phrase_add(&text, ". Its Battle Director is %s.", act->battle.director);
    else
        phrase_add(&text, ". It has no Battle Director.");
    document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "", phrase_text(&text));
}

char *report_battle(struct act *act, struct posting posting)
{
    json_auto_t *battle = battle_view(act);
    document_auto document = {0};
    phrase_auto title = {0};
    phrase_add(&title, "Battle %lld: %s", (long long)act->battle.id,
               herald_text_at(battle, "title"));
    document_add(&document, BLOCK_TITLE, TOPIC_FRAME, phrase_text(&title), "");
    add_roster(&document, json_object_get(battle, "roster"));
    add_standing(&document, act, battle);
    tell_attacks(&document, act, battle, EVERY_ROUND);
    add_strengths(&document, battle, json_object_get(battle, "opening_strength"), NULL);
    ending_sign(&document, act, posting.public_url, act->campaign.seq);
    return render(&document, posting.dialect);
}
