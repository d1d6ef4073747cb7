/* What players do about an attack: file it, answer it, withdraw it. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/people.h"
#include "law/types.h"

#include <herald/resolve.h>
#include <string.h>

enum {
    MAX_UNROLLED = 200
};

static bool may_file(struct deed *deed)
{
    if (!require_member(deed))
        return false;
    if (deed->battle->side_count && !battle_is_directed_by_actor(deed) &&
        !roster_sides_of_actor(deed))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only this battle's director, or a player of one of its nations, may file "
                    "an attack in it, and %s is neither.",
                    deed->actor.name);
    if (!require_open_battle(deed))
        return false;
    return deed->battle->unrolled_count < MAX_UNROLLED ||
           deny(deed, HERALD_LIMIT_REACHED, "",
                "%d attacks already wait in this battle, which is the most it holds. Its "
                "director must roll or reject some first.",
                MAX_UNROLLED);
}

static bool require_next_commitment(struct deed *deed)
{
    const struct commitment *next = &deed->battle->next_commitment;
    return strcmp(herald_text_at(deed->data, "commitment"), next->hash) == 0 ||
           deny(deed, HERALD_STALE_COMMITMENT, "/commitment",
                "That is not the battle's next commitment, which entry %lld published. "
                "Another attack may have taken it: read the battle again, then file.",
                (long long)next->entry);
}

static void note_move_of_attackers(struct deed *deed)
{
    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(deed->data, PARTY_UNITS[ATTACKER]), index, id) {
        const struct unit *unit = find_unit(deed->campaign, json_string_value(id));
        struct combatant *combatant = roster_find(deed->battle, unit->nation);
        if (combatant->move == MOVE_NONE || combatant->move == MOVE_PASSED)
            roster_set_move(deed, combatant, MOVE_ORDERS);
    }
}

static bool file(struct deed *deed)
{
    struct battle *battle = deed->battle;
    struct lineup lineup = {.own_attackers_only = !battle_is_directed_by_actor(deed)};
    json_auto_t *input = attack_input(deed, deed->data, &lineup);
    if (!input || !require_next_commitment(deed))
        return false;

    int64_t id = ++battle->attack_count;
    deed_derive(deed, "attack", json_integer(id));
    struct attack *attack =
        campaign_add(deed->campaign, FACT_ATTACK, (struct fact_key){battle->id, .number = id});
    attack->id = id;
    copy_text(attack->filed_by, deed->actor.name);
    attack->sides[ATTACKER] = lineup.sides[ATTACKER];
    attack->sides[DEFENDER] = lineup.sides[DEFENDER];
    attack->round = battle->round;
    attack->commitment_entry = battle->next_commitment.entry;
    attack->filing = json_incref(deed->data);
    deed->attack = attack;

    note_move_of_attackers(deed);
    battle->next_commitment = commitment_in(deed, deed->data);
    battle->unrolled_count++;
    campaign_change(deed->campaign, &battle->fact);
    return true;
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
