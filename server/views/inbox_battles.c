/* The battles and attacks that wait. SQL narrows the search to what is unfinished; the law's verbs
 * decide. */
#include "views/inbox_section.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "views/verbs.h"

#include <stdlib.h>
#include <string.h>

json_t *inbox_fields_of_battle(struct act *act, const json_t *verbs, char *since)
{
    json_t *fields = store_json(
        act->db,
        "SELECT json_object('battle', b.id, 'battle_title', title, 'attack', a.id,"
        "  'action', filing ->> 'action', 'filed_by', filed_by,"
        "  'since', coalesce(:since, requested_at), 'verbs', json(:verbs))"
        "  FROM battles b"
        "  LEFT JOIN attacks a ON a.campaign = :campaign AND a.battle = b.id AND a.id = :attack"
        " WHERE b.campaign = :campaign AND b.id = :battle",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id),
        BIND(attack, act->attack ? act->attack->id : 0), BIND(since, since), BIND(verbs, verbs));
    free(since);
    return fields;
}

/* Takes `since`. */
static void add_item(struct inbox *inbox, struct act *act, const char *kind, const json_t *verbs,
                     char *since)
{
    struct inbox_place place = {act->battle->id, act->attack ? act->attack->id : 0};
    inbox_add(inbox, kind, inbox_fields_of_battle(act, verbs, since), place);
}

/* The time of the first entry that took the battle from its last director; NULL if it had none. */
static char *undirected_since(struct act *act)
{
    return store_text(
        act->db,
        "WITH accepted AS (SELECT seq, actor FROM entries INDEXED BY entries_by_attack"
        "   WHERE campaign = :campaign AND battle = :battle AND attack = 0 AND type = "
        "'battle.accepted'"
        "   ORDER BY seq DESC LIMIT 1)"
        "SELECT min(time) FROM accepted CROSS JOIN entries e INDEXED BY entries_by_type"
        " WHERE campaign = :campaign AND e.seq > accepted.seq"
        "   AND type IN ('battle.released', 'director.revoked', 'member.removed', 'campaign.moved')"
        "   AND (battle = :battle OR bytes ->> '$.data.user' = accepted.actor"
        "        OR type = 'campaign.moved')",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id));
}

static void consider_battle(struct inbox *inbox, struct act *act)
{
    json_auto_t *verbs = verbs_of_battle(act);
    if (herald_json_lists(verbs, "accept"))
        add_item(inbox, act, "accept", verbs, undirected_since(act));
}

/* NULL if the attack in hand has no entry of either type. */
static char *latest_time(struct act *act, const char *type, const char *other_type)
{
    return store_text(act->db,
                      "SELECT max(time) FROM entries INDEXED BY entries_by_attack"
                      " WHERE campaign = :campaign AND battle = :battle AND attack = :attack"
                      "   AND type IN (:type, :other_type)",
                      IN_CAMPAIGN(act), BIND(battle, act->battle->id),
                      BIND(attack, act->attack->id), BIND(type, type),
                      BIND(other_type, other_type));
}

/* The law lets a side answer again, but nobody waits for that. */
static bool is_answered(struct act *act)
{
    return store_exists(
        act->db,
        "SELECT 1 FROM entries INDEXED BY entries_by_attack WHERE campaign = :campaign"
        "   AND battle = :battle AND attack = :attack AND type = 'attack.answered'",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, act->attack->id));
}

/* The most pressing thing that the attack in hand asks of the actor, or NULL. */
static const char *kind_of_attack(struct act *act, const json_t *verbs)
{
    if (herald_json_lists(verbs, "reveal"))
        return "reveal";
    if (act->attack->status == ATTACK_APPROVED)
        return herald_json_lists(verbs, "roll") ? "roll" : NULL;
    /* Even one that cannot be approved as things stand waits for its director's word. */
    if (herald_json_lists(verbs, "reject"))
        return "approve";
    if (herald_json_lists(verbs, "seal"))
        return "seal";
    return herald_json_lists(verbs, "answer") && !is_answered(act) ? "answer" : NULL;
}

static void consider_attack(struct inbox *inbox, struct act *act)
{
    json_auto_t *verbs = verbs_of_attack(act);
    const char *kind = kind_of_attack(act, verbs);
    if (!kind)
        return;
    const char *last_step = strcmp(kind, "roll") == 0 ? "attack.revealed" : "attack.filed";
    add_item(inbox, act, kind, verbs, latest_time(act, "attack.approved", last_step));
}

static void search_attacks(struct inbox *inbox, struct act *act, int64_t after)
{
    /* Only to save work: but for a secret, an onlooker has nothing to do with any of them. */
    struct deed deed = act_deed(act);
    if (!act->battle->sealed && !battle_is_directed_by_actor(&deed) &&
        !roster_sides_of_actor(&deed))
        return;
    rows_auto attacks =
        store_query(act->db,
                    "SELECT id FROM attacks INDEXED BY attacks_unrolled"
                    " WHERE campaign = :campaign AND battle = :battle AND id > :after"
                    "   AND status IN ('pending', 'approved') ORDER BY id",
                    IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(after, after));
    while (inbox_has_room(inbox) && rows_next(&attacks) &&
           act_take_attack(act, row_integer(&attacks, 0)))
        consider_attack(inbox, act);
}

static void search_webhooks(struct inbox *inbox, struct act *act, int64_t after)
{
    rows_auto webhooks = store_query(
        act->db,
        "SELECT w.key, json_object('webhook', w.id, 'detail', last_error,"
        "  'disabled', json(iif(url IS NULL, 'true', 'false')),"
        "  'since', coalesce(last_failure_at, c.time))"
        "  FROM campaigns c JOIN webhooks w ON w.campaign = c.key"
        " WHERE c.key = :campaign AND w.key > :after AND (failures OR url IS NULL) ORDER BY w.key",
        IN_CAMPAIGN(act), BIND(after, after));
    while (inbox_has_room(inbox) && rows_next(&webhooks))
        inbox_add(inbox, "webhook", row_json(&webhooks, 1),
                  (struct inbox_place){0, row_integer(&webhooks, 0)});
}

/* Failing webhooks come first: they have battle 0, and their keys stand for the attack. */
void inbox_search_battles(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    if (act->actor.owner && !after.first)
        search_webhooks(inbox, act, after.second);
    rows_auto battles = store_query(act->db,
                                    "SELECT id FROM battles INDEXED BY battles_under_way"
                                    " WHERE campaign = :campaign AND id >= :first"
                                    "   AND status IN ('requested', 'open')"
                                    "   AND (director IS NULL OR unrolled_count) ORDER BY id",
                                    IN_CAMPAIGN(act), BIND(first, after.first));
    while (inbox_has_room(inbox) && rows_next(&battles) &&
           act_take_battle(act, row_integer(&battles, 0))) {
        bool begun = act->battle->id == after.first;
        if (!begun)
            consider_battle(inbox, act);
        search_attacks(inbox, act, begun ? after.second : 0);
    }
}

void inbox_search_disputes(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    rows_auto disputed = store_query(
        act->db,
        "SELECT battle, id FROM attacks INDEXED BY attacks_disputed WHERE campaign = :campaign"
        "   AND dispute = 'open' AND (battle, id) > (:battle, :attack) ORDER BY battle, id",
        IN_CAMPAIGN(act), BIND(battle, after.first), BIND(attack, after.second));
    while (act->actor.director && inbox_has_room(inbox) && rows_next(&disputed) &&
           act_take_battle(act, row_integer(&disputed, 0)) &&
           act_take_attack(act, row_integer(&disputed, 1))) {
        json_auto_t *verbs = verbs_of_attack(act);
        if (herald_json_lists(verbs, "verdict"))
            add_item(inbox, act, "dispute", verbs,
                     latest_time(act, "attack.disputed", "attack.disputed"));
    }
}
