/* What players do about an attack: file it, answer it, withdraw it. */
#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/house_rules.h"
#include "campaign/member.h"
#include "campaign/muster.h"
#include "campaign/roster.h"
#include "campaign/types.h"

#include <herald/resolve.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_UNROLLED = 200
};

static bool may_file(struct act *act)
{
    if (!require_member(act))
        return false;
    if (act->battle.side_count && !battle_is_directed_by_actor(act) && !roster_has_actor(act))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "Only this battle's director, or a player of one of its nations, may file "
                      "an attack in it, and %s is neither.",
                      act->actor.name);
    if (!require_open_battle(act))
        return false;
    return act->battle.unrolled_count < MAX_UNROLLED ||
           refuse(act, HERALD_LIMIT_REACHED, "",
                  "%d attacks already wait in this battle, which is the most it holds. Its "
                  "director must roll or reject some first.",
                  MAX_UNROLLED);
}

static bool take_commitment(struct act *act, json_t *data)
{
    const char *commitment = act->battle.next_commitment;
    const char *expected = herald_text_at(data, "commitment");
    if (expected[0] && strcmp(expected, commitment) != 0)
        return refuse(act, HERALD_STALE_COMMITMENT, "/commitment",
                      "That is not the battle's next commitment, which entry %lld published. "
                      "Another attack may have taken it: read the battle again, then file.",
                      (long long)act->battle.commitment_entry);
    json_object_update_missing_new(data,
                                   json_pack("{s:s, s:s}", "commitment", commitment, "nonce", ""));
    return true;
}

static bool file(struct act *act, json_t *data)
{
    struct battle *battle = &act->battle;
    rules_auto *rules = house_rules_in_force(act);
    struct muster muster = {rules, .own_attackers_only = !battle_is_directed_by_actor(act)};
    json_auto_t *input = rules ? muster_input(act, data, &muster) : NULL;
    if (!input || !take_commitment(act, data) ||
        !law_derive(act, data, "attack", json_integer(battle->attack_count + 1)))
        return false;

    act_close(act);
    struct attack *attack = &act->attack;
    *attack = (struct attack){
        .id = ++battle->attack_count,
        .round = battle->round,
        .sides = {muster.sides[ATTACKER], muster.sides[DEFENDER]},
        .commitment_entry = battle->commitment_entry,
        .filing = json_incref(data),
    };
    snprintf(attack->filed_by, ID_SIZE, "%s", act->actor.name);
    law_commit_next(act, data);
    store_run(act->db,
              "INSERT INTO attacks (campaign, battle, id, status, round, filed_by, attacker_side,"
              "                     defender_side, commitment_entry, filing)"
              " VALUES (?1, ?2, ?3, 'pending', ?4, ?5, ?6, ?7, ?8, ?9)",
              act->campaign.key, battle->id, attack->id, attack->round, attack->filed_by,
              attack->sides[ATTACKER], attack->sides[DEFENDER], attack->commitment_entry, data);
    battle->unrolled_count++;
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_ATTACK_FILED = {"attack.filed", ABOUT_BATTLE, .text_field = "note",
                                              .may = may_file, .enact = file};

static bool may_answer(struct act *act)
{
    int64_t side = act->attack.sides[DEFENDER];
    if (side == NO_SIDE || !(roster_sides_of_actor(act) & 1U << side))
        return refuse(
            act, HERALD_FORBIDDEN, "",
            "Only a player on the defending side may answer an attack, and %s is not one.",
            act->actor.name);
    return require_attack_status(act, ATTACK_PENDING);
}

static bool answer(struct act *act, json_t *data)
{
    const json_t *situation = json_object_get(data, "situation");
    if (!situation)
        return true;
    rules_auto *rules = house_rules_in_force(act);
    return rules && (herald_situation_check(rules, herald_text_at(act->attack.filing, "action"),
                                            situation, act->error) ||
                     herald_fail_within(act->error, "/situation"));
}

const struct entry_type ENTRY_ATTACK_ANSWERED = {
    "attack.answered", ABOUT_ATTACK, .text_field = "note", .may = may_answer, .enact = answer};

static bool may_withdraw(struct act *act)
{
    if (strcmp(act->actor.name, act->attack.filed_by) != 0)
        return refuse(
            act, HERALD_FORBIDDEN, "",
            "Only %s, who filed this attack, may withdraw it. Its director can reject it.",
            act->attack.filed_by);
    return require_member(act) && require_attack_status(act, ATTACK_PENDING);
}

static bool withdraw(struct act *act, json_t *data)
{
    if (!law_reveal_seed(act, data))
        return false;
    attack_finish(act, ATTACK_WITHDRAWN);
    return true;
}

const struct entry_type ENTRY_ATTACK_WITHDRAWN = {"attack.withdrawn",     ABOUT_ATTACK,
                                                  .text_field = "reason", .needs_text = true,
                                                  .may = may_withdraw,    .enact = withdraw};
