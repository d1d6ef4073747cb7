/* What players do about an attack: file it, answer it, withdraw it. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/people.h"
#include "law/secrets.h"
#include "law/types.h"

#include <herald/resolve.h>
#include <string.h>

enum {
    MAX_UNROLLED = 200
};

bool may_take_part(struct deed *deed)
{
    if (!require_member(deed))
        return false;
    if (deed->battle->side_count && !battle_is_directed_by_actor(deed) &&
        !roster_sides_of_actor(deed))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only this battle's director, or a player of one of its nations, may file "
                    "an attack in it, and %s is neither.",
                    deed->actor.name);
    return require_open_battle(deed);
}

bool require_room_for(struct deed *deed, size_t attacks)
{
    int64_t waiting = deed->battle->unrolled_count;
    return waiting + (int64_t)attacks <= MAX_UNROLLED ||
           deny(deed, HERALD_LIMIT_REACHED, "",
                "%lld attacks already wait in this battle, and it holds at most %d. Its "
                "director must roll or reject some first.",
                (long long)waiting, MAX_UNROLLED);
}

static bool is_due_from_orders(const struct deed *deed)
{
    return json_array_size(deed->campaign->sequel.filings) > 0;
}

/* The author of a set of orders was judged when they gave it. */
static bool may_file(struct deed *deed)
{
    return is_due_from_orders(deed) || (may_take_part(deed) && require_room_for(deed, 1));
}

bool require_next_commitment(struct deed *deed)
{
    const struct commitment *next = &deed->battle->next_commitment;
    return strcmp(herald_text_at(deed->data, "commitment"), next->hash) == 0 ||
           deny(deed, HERALD_STALE_COMMITMENT, "/commitment",
                "That is not the battle's next commitment, which entry %lld published. "
                "Another attack may have taken it: read the battle again, then file.",
                (long long)next->entry);
}

static void note_move_of_attackers(struct deed *deed, const json_t *filing)
{
    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(filing, PARTY_UNITS[ATTACKER]), index, id) {
        const struct unit *unit = find_unit(deed->campaign, json_string_value(id));
        struct combatant *combatant = roster_find(deed->battle, unit->nation);
        if (combatant->move == MOVE_NONE || combatant->move == MOVE_PASSED)
            roster_set_move(deed, combatant, MOVE_ORDERS);
    }
}

static void add_attack(struct deed *deed, const json_t *filing, const struct lineup *lineup,
                       int64_t commitment_entry)
{
    struct battle *battle = deed->battle;
    int64_t id = ++battle->attack_count;
    deed_derive(deed, "attack", json_integer(id));
    struct attack *attack =
        campaign_add(deed->campaign, FACT_ATTACK, (struct fact_key){battle->id, .number = id});
    attack->id = id;
    copy_text(attack->filed_by, deed->actor.name);
    attack->sides[ATTACKER] = lineup->sides[ATTACKER];
    attack->sides[DEFENDER] = lineup->sides[DEFENDER];
    attack->round = battle->round;
    attack->commitment_entry = commitment_entry;
    attack->filing = json_incref(deed->data);
    deed->attack = attack;

    note_move_of_attackers(deed, filing);
    battle->unrolled_count++;
    campaign_change(deed->campaign, &battle->fact);
}

static bool file_from_orders(struct deed *deed)
{
    struct lineup lineup = {0};
    json_auto_t *filing = orders_take_due(deed);
    json_auto_t *input = filing ? attack_input(deed, filing, &lineup) : NULL;
    if (!input)
        return false;
    const struct order_set *set =
        find_order_set(deed->campaign, deed->battle->id, deed->campaign->sequel.orders);
    add_attack(deed, filing, &lineup, set->commitment.entry);
    return true;
}

static bool file_alone(struct deed *deed)
{
    struct battle *battle = deed->battle;
    const char *claim =
        first_field_of(deed->data, (const char *const[]){"orders", "order", "secret", NULL});
    if (claim || !json_object_get(deed->data, "next_commitment"))
        return deny(deed, HERALD_WRONG_STATE, "", "No set of orders has an attack due here.");
    struct lineup lineup = {.own_attackers_only = !battle_is_directed_by_actor(deed)};
    json_auto_t *input = attack_input(deed, deed->data, &lineup);
    if (!input || !require_next_commitment(deed))
        return false;
    add_attack(deed, deed->data, &lineup, battle->next_commitment.entry);
    battle->next_commitment = commitment_in(deed, deed->data);
    return true;
}

static bool file(struct deed *deed)
{
    return is_due_from_orders(deed) ? file_from_orders(deed) : file_alone(deed);
}

static const char *newer_action(const json_t *data)
{
    return strcmp(herald_text_at(data, "action"), "roll") == 0 ? "action" : NULL;
}

const struct entry_type ENTRY_ATTACK_FILED = {
    "attack.filed",  ABOUT_BATTLE,  .text_field = "note",
    .may = may_file, .apply = file, .newer_field = newer_action,
};

static bool may_answer(struct deed *deed)
{
    int64_t side = deed->attack->sides[DEFENDER];
    if (side == NO_SIDE || !(roster_sides_of_actor(deed) & 1U << side))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only a player on the defending side may answer an attack, and %s is not one.",
                    deed->actor.name);
    return require_attack_status(deed, ATTACK_PENDING);
}

static bool answer(struct deed *deed)
{
    const json_t *situation = json_object_get(deed->data, "situation");
    if (!situation)
        return true;
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    const char *action = herald_text_at(deed->attack->filing, "action");
    return rules && (herald_situation_check(rules, action, situation, deed->error) ||
                     herald_fail_within(deed->error, "/situation"));
}

const struct entry_type ENTRY_ATTACK_ANSWERED = {
    "attack.answered", ABOUT_ATTACK, .text_field = "note", .may = may_answer, .apply = answer,
};

static bool may_withdraw(struct deed *deed)
{
    if (strcmp(deed->actor.name, deed->attack->filed_by) != 0)
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only %s, who filed this attack, may withdraw it. Its director can reject it.",
                    deed->attack->filed_by);
    if (herald_flag_at(deed->attack->filing, "secret"))
        return deny(
            deed, HERALD_WRONG_STATE, "",
            "An order that was given in secret cannot be withdrawn. Its director can reject it.");
    return require_member(deed) && require_attack_status(deed, ATTACK_PENDING);
}

static bool withdraw(struct deed *deed)
{
    if (!require_attacks_seed(deed))
        return false;
    attack_finish(deed->campaign, deed->battle, deed->attack, ATTACK_WITHDRAWN);
    return true;
}

const struct entry_type ENTRY_ATTACK_WITHDRAWN = {
    "attack.withdrawn", ABOUT_ATTACK,        .text_field = "reason",
    .needs_text = true, .may = may_withdraw, .apply = withdraw,
};
