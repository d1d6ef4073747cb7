/* The stored state of an attack. */
#include "campaign/attack.h"

#include "campaign/battle.h"
#include "campaign/muster.h"

#include <string.h>

static const char *const STATUSES[] = {
    [ATTACK_PENDING] = "pending",   [ATTACK_APPROVED] = "approved",   [ATTACK_ROLLED] = "rolled",
    [ATTACK_REJECTED] = "rejected", [ATTACK_WITHDRAWN] = "withdrawn", [ATTACK_LAPSED] = "lapsed",
};

static void load_seals(struct act *act)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT side, user, hash, secret FROM seals"
                                 " WHERE campaign = ?1 AND battle = ?2 AND attack = ?3",
                                 act->campaign.key, act->battle.id, act->attack.id);
    while (rows_next(&rows)) {
        struct seal *seal = &act->attack.seals[row_integer(&rows, 0) ? DEFENDER : ATTACKER];
        row_copy(&rows, 1, seal->user);
        row_copy(&rows, 2, seal->hash);
        row_copy(&rows, 3, seal->secret);
    }
}

bool attack_load(struct act *act, int64_t id)
{
    act_close(act);
    rows_auto rows = store_query(
        act->db,
        "SELECT status, round, filed_by, attacker_side, defender_side, commitment_entry,"
        "       rules_entry, filing, input"
        "  FROM attacks WHERE campaign = ?1 AND battle = ?2 AND id = ?3",
        act->campaign.key, act->battle.id, id);
    if (!rows_next(&rows))
        return refuse(act, HERALD_NOT_FOUND, "", "Battle %lld has no such attack; it has had %lld.",
                      (long long)act->battle.id, (long long)act->battle.attack_count);

    struct attack *attack = &act->attack;
    attack->id = id;
    while (attack->status < ATTACK_LAPSED &&
           strcmp(STATUSES[attack->status], row_text(&rows, 0)) != 0)
        attack->status++;
    attack->round = row_integer(&rows, 1);
    row_copy(&rows, 2, attack->filed_by);
    attack->sides[ATTACKER] = row_integer(&rows, 3);
    attack->sides[DEFENDER] = row_integer(&rows, 4);
    attack->commitment_entry = row_integer(&rows, 5);
    attack->rules_entry = row_integer(&rows, 6);
    attack->filing = row_json(&rows, 7);
    attack->input = row_json(&rows, 8);
    if (act->battle.sealed)
        load_seals(act);
    return true;
}

json_t *attack_unrolled_ids(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(id) FROM"
                      " (SELECT id FROM attacks INDEXED BY attacks_unrolled"
                      "   WHERE campaign = ?1 AND battle = ?2"
                      "     AND status IN ('pending', 'approved') ORDER BY status, id)",
                      act->campaign.key, act->battle.id);
}

const char *attack_status_name(const struct act *act)
{
    return STATUSES[act->attack.status];
}

bool require_attack_status(struct act *act, enum attack_status status)
{
    return act->attack.status == status ||
           refuse(act, HERALD_WRONG_STATE, "", "Attack %lld is %s; that needs one that is %s.%s",
                  (long long)act->attack.id, attack_status_name(act), STATUSES[status],
                  act->attack.status == ATTACK_ROLLED
                      ? " A result is final: mend a mistake by an edit to the unit."
                      : "");
}

void attack_save(struct act *act)
{
    const struct attack *attack = &act->attack;
    store_run(act->db,
              "UPDATE attacks SET status = ?4, round = ?5, rules_entry = ?6, input = ?7"
              " WHERE campaign = ?1 AND battle = ?2 AND id = ?3",
              act->campaign.key, act->battle.id, attack->id, attack_status_name(act), attack->round,
              attack->rules_entry, attack->input);
}

void attack_hold_units(struct act *act, bool held)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *id;
        json_array_foreach (json_object_get(act->attack.filing, PARTY_UNITS[party]), index, id)
            store_run(act->db,
                      "UPDATE units SET held_battle = ?3, held_attack = ?4"
                      " WHERE campaign = ?1 AND id = ?2",
                      act->campaign.key, json_string_value(id), held ? act->battle.id : 0,
                      held ? act->attack.id : 0);
    }
}

void attack_finish(struct act *act, enum attack_status status)
{
    if (act->attack.status == ATTACK_APPROVED)
        attack_hold_units(act, false);
    json_decref(act->attack.input);
    act->attack.input = NULL;
    act->attack.status = status;
    attack_save(act);

    act->battle.unrolled_count--;
    battle_save(act);
}
