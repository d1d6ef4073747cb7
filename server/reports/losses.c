/* Adding up the rolls of a battle. Only the units before and after each are read. */
#include "reports/losses.h"

#include "projection/rules_cache.h"
#include "reports/outcome.h"
#include "reports/snapshot.h"
#include "views/round.h"

/* The part of a battle that is counted. */
struct span {
    int64_t round;
    int64_t first_entry;
    int64_t last_entry;
    json_t *opening; /* each side's strength; NULL if the battle never began */
    json_t *closing; /* NULL if the span runs until now */
};

static void span_release(struct span *span)
{
    json_decref(span->opening);
    json_decref(span->closing);
}

static bool find_round(struct span *span, struct act *act, const json_t *battle)
{
    json_auto_t *begun = round_view(act, span->round);
    if (!begun)
        return false;
    span->first_entry = herald_integer_at(begun, "entry");
    span->opening = json_incref(json_object_get(begun, "strength"));
    if (span->round == herald_integer_at(battle, "round"))
        return true;
    json_auto_t *next = round_view(act, span->round + 1);
    span->last_entry = herald_integer_at(next, "entry");
    span->closing = json_incref(json_object_get(next, "strength"));
    return true;
}

static void add_to(json_t *object, const char *key, json_int_t amount)
{
    json_object_set_new(object, key, json_integer(herald_integer_at(object, key) + amount));
}

static void add_loss(json_t *row, json_int_t lost)
{
    add_to(row, "lost", lost > 0 ? lost : 0);
    add_to(row, "regained", lost < 0 ? -lost : 0);
}

json_int_t strength_lost(const struct herald_rules *rules, const json_t *unit, const json_t *after)
{
    return herald_stats_strength(rules, json_object_get(unit, "stats")) -
           herald_stats_strength(rules, json_object_get(after, herald_text_at(unit, "id")));
}

/* How each stat that the rules count casualties in has changed, if it has. */
static json_t *casualties_of(const struct herald_rules *rules, const json_t *unit,
                             const json_t *after)
{
    const json_t *before = json_object_get(unit, "stats");
    const json_t *now = json_object_get(after, herald_text_at(unit, "id"));
    json_t *casualties = json_object();
    const char *name;
    json_t *stat;
    json_object_foreach (json_object_get(herald_stats_schema(rules), "properties"), name, stat) {
        json_int_t change = herald_integer_at(now, name) - herald_integer_at(before, name);
        if (change && herald_flag_at(stat, "x-casualty"))
            add_to(casualties, name, change);
    }
    return casualties;
}

/* Where the rules have no kinds, each unit is its own. */
static json_t *row_of_kind(json_t *nation, const struct herald_rules *rules, const json_t *unit)
{
    herald_buffer_auto kind = {0};
    herald_print_kind(&kind, rules, json_object_get(unit, "stats"));
    const char *title = kind.size ? kind.bytes : herald_text_at(unit, "name");
    json_t *kinds = json_object_get(nation, "kinds");
    if (!json_object_get(kinds, title))
        json_object_set_new(kinds, title,
                            json_pack("{s:s, s:i, s:i, s:{}}", "kind", title, "lost", 0, "regained",
                                      0, "casualties"));
    return json_object_get(kinds, title);
}

static void count_unit(json_t *nation, const struct herald_rules *rules, const json_t *unit,
                       const json_t *after)
{
    json_int_t lost = strength_lost(rules, unit, after);
    json_auto_t *casualties = casualties_of(rules, unit, after);
    if (!nation || (!lost && !json_object_size(casualties)))
        return;
    json_t *row = row_of_kind(nation, rules, unit);
    add_loss(nation, lost);
    add_loss(row, lost);
    const char *name;
    json_t *change;
    json_object_foreach (casualties, name, change)
        add_to(json_object_get(row, "casualties"), name, json_integer_value(change));
}

/* {entry, rules_entry, input, after, nations: whose each unit was then} */
static json_t *read_roll(struct act *act, int64_t attack)
{
    return store_json(
        act->db,
        "SELECT json_object('entry', r.seq, 'rules_entry', a.bytes ->> '$.data.rules_entry',"
        "  'input', a.bytes -> '$.data.input', 'after', r.bytes -> '$.data.result.after',"
        "  'nations', json((SELECT json_group_object(j.atom, ("
        "       SELECT nation FROM unit_versions WHERE campaign = :campaign AND unit = j.atom"
        "          AND seq <= r.seq ORDER BY seq DESC LIMIT 1))"
        "     FROM json_tree(a.bytes, '$.data.input') j WHERE j.key = 'id')))"
        "  FROM entries a INDEXED BY entries_by_attack"
        " CROSS JOIN entries r INDEXED BY entries_by_attack USING (campaign, battle, attack)"
        " WHERE a.campaign = :campaign AND a.battle = :battle AND a.attack = :attack"
        "   AND a.type = 'attack.approved' AND r.type = 'attack.rolled'",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, attack));
}

/* An attack belongs to the round that it was approved in, and its losses are listed there. But they
 * leave a side's strength when it is rolled, which may be later. */
static void count_attack(json_t *nations, json_t *sides, struct act *act, const struct span *span,
                         const json_t *attack)
{
    json_auto_t *roll = read_roll(act, herald_integer_at(attack, "id"));
    rules_auto *rules = act_rules_as_of(act, herald_integer_at(roll, "rules_entry"));
    snapshot_let_go(act->db);
    if (!roll || !rules)
        return;
    int64_t entry = herald_integer_at(roll, "entry");
    const json_t *after = json_object_get(roll, "after");
    json_auto_t *units = units_exposed(rules, json_object_get(roll, "input"));
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit) {
        const char *owner =
            herald_text_at(json_object_get(roll, "nations"), herald_text_at(unit, "id"));
        json_t *nation = json_object_get(nations, owner);
        if (span->round == EVERY_ROUND || span->round == herald_integer_at(attack, "round"))
            count_unit(nation, rules, unit, after);
        if (entry > span->first_entry && entry <= span->last_entry)
            add_loss(json_array_get(sides, (size_t)herald_integer_at(nation, "side")),
                     strength_lost(rules, unit, after));
    }
}

static json_t *rolled_attacks(struct act *act, const struct span *span)
{
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('id', id, 'round', round)) FROM attacks"
        " WHERE campaign = :campaign AND battle = :battle AND status = 'rolled'"
        "   AND (:round IN (0, round) OR id IN ("
        "        SELECT attack FROM entries INDEXED BY entries_by_battle"
        "         WHERE campaign = :campaign AND battle = :battle AND seq BETWEEN :first AND :last"
        "           AND type = 'attack.rolled'))",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(round, span->round),
        BIND(first, span->first_entry), BIND(last, span->last_entry));
}

json_t *nations_ever_in(const json_t *battle)
{
    json_t *nations = json_array();
    json_array_extend(nations, json_object_get(battle, "roster"));
    json_array_extend(nations, json_object_get(battle, "departed"));
    return nations;
}

/* By id, each with its kinds by title. */
static json_t *unharmed_nations(const json_t *battle)
{
    json_auto_t *roster = nations_ever_in(battle);
    json_t *nations = json_object();
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant) {
        const char *id = herald_text_at(combatant, "nation");
        json_object_set_new(nations, id,
                            json_pack("{s:s, s:s, s:I, s:i, s:i, s:{}}", "nation", id, "name",
                                      herald_text_at(combatant, "name"), "side",
                                      herald_integer_at(combatant, "side"), "lost", 0, "regained",
                                      0, "kinds"));
    }
    return nations;
}

static json_t *unharmed_sides(const json_t *battle, const struct span *span)
{
    json_t *sides = json_array();
    for (size_t side = 0; side < json_array_size(json_object_get(battle, "sides")); side++)
        json_array_append_new(sides,
                              json_pack("{s:O?, s:I, s:i, s:i, s:i}", "opening",
                                        json_array_get(span->opening, side), "closing",
                                        json_integer_value(json_array_get(span->closing, side)),
                                        "lost", 0, "regained", 0, "other_changes", 0));
    size_t index;
    json_t *combatant;
    json_array_foreach (span->closing ? NULL : json_object_get(battle, "roster"), index, combatant)
        add_to(json_array_get(sides, (size_t)herald_integer_at(combatant, "side")), "closing",
               herald_integer_at(combatant, "strength"));
    return sides;
}

/* Whatever the rolls do not account for: units raised, edited or retired, allies, other battles. */
static void find_other_changes(json_t *side)
{
    if (json_is_integer(json_object_get(side, "opening")))
        add_to(side, "other_changes",
               herald_integer_at(side, "closing") - herald_integer_at(side, "opening") +
                   herald_integer_at(side, "lost") - herald_integer_at(side, "regained"));
}

static json_t *members_of(json_t *object)
{
    json_t *members = json_array();
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member)
        json_array_append(members, member);
    return members;
}

json_t *losses_count(struct act *act, const json_t *battle, int64_t round)
{
    __attribute__((cleanup(span_release))) struct span span = {round,
                                                               .last_entry = act->campaign->seq};
    if (round == EVERY_ROUND)
        span.opening = json_incref(json_object_get(battle, "opening_strength"));
    else if (!find_round(&span, act, battle))
        return NULL;

    json_auto_t *nations = unharmed_nations(battle);
    json_t *sides = unharmed_sides(battle, &span);
    json_auto_t *attacks = rolled_attacks(act, &span);
    size_t index;
    json_t *item;
    json_array_foreach (attacks, index, item)
        count_attack(nations, sides, act, &span, item);
    json_array_foreach (sides, index, item)
        find_other_changes(item);

    json_t *listed = members_of(nations);
    json_array_foreach (listed, index, item)
        json_object_set_new(item, "kinds", members_of(json_object_get(item, "kinds")));
    return json_pack("{s:o, s:o}", "nations", listed, "sides", sides);
}
