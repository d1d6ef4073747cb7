/* Finding what waits. SQL narrows the search to what is unfinished; the law's verbs decide. */
#include "views/inbox.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "views/verbs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An item's place in the order, written CAMPAIGN:BATTLE:ATTACK. A battle's own has attack 0.
 * A campaign's webhooks come first: they have battle 0, and their keys stand for the attack. */
struct place {
    char campaign[ID_SIZE];
    int64_t battle;
    int64_t attack;
};

struct inbox {
    struct act *act;
    json_t *items; /* up to one more than `limit`, which shows that there is a next page */
    size_t limit;
    struct place last; /* of the last item within `limit` */
};

static struct place place_from(const char *cursor)
{
    struct place place = {0};
    size_t length = strcspn(cursor, ":");
    if (!cursor[length])
        return place;
    snprintf(place.campaign, ID_SIZE, "%.*s", (int)length, cursor);
    char *end;
    place.battle = strtoll(cursor + length + 1, &end, 10);
    place.attack = strtoll(end + 1, NULL, 10);
    return place;
}

static bool has_room(const struct inbox *inbox)
{
    return json_array_size(inbox->items) <= inbox->limit;
}

/* Takes `item`. */
static void append(struct inbox *inbox, json_t *item, int64_t battle, int64_t attack)
{
    json_array_append_new(inbox->items, item);
    if (!has_room(inbox))
        return;
    inbox->last = (struct place){.battle = battle, .attack = attack};
    memcpy(inbox->last.campaign, inbox->act->campaign->id, ID_SIZE);
}

/* Takes `since`. */
static void add_item(struct inbox *inbox, const char *kind, json_t *verbs, char *since)
{
    const struct act *act = inbox->act;
    int64_t attack = act->attack ? act->attack->id : 0;
    json_t *item = store_json(
        act->db,
        "SELECT json_object('kind', :kind, 'campaign', c.id, 'campaign_name', c.name, 'battle', "
        "b.id,"
        "  'battle_title', title, 'attack', a.id, 'action', filing ->> 'action',"
        "  'filed_by', filed_by, 'since', coalesce(:since, requested_at), 'verbs', json(:verbs))"
        "  FROM campaigns c JOIN battles b ON b.campaign = key"
        "  LEFT JOIN attacks a ON a.campaign = key AND a.battle = b.id AND a.id = :attack"
        " WHERE key = :campaign AND b.id = :battle",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, attack), BIND(kind, kind),
        BIND(since, since), BIND(verbs, verbs));
    append(inbox, item, act->battle->id, attack);
    free(since);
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

static void consider_battle(struct inbox *inbox)
{
    json_auto_t *verbs = verbs_of_battle(inbox->act);
    if (herald_json_lists(verbs, "accept"))
        add_item(inbox, "accept", verbs, undirected_since(inbox->act));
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

static void consider_attack(struct inbox *inbox)
{
    struct act *act = inbox->act;
    json_auto_t *verbs = verbs_of_attack(act);
    const char *kind = kind_of_attack(act, verbs);
    if (!kind)
        return;
    const char *last_step = strcmp(kind, "roll") == 0 ? "attack.revealed" : "attack.filed";
    add_item(inbox, kind, verbs, latest_time(act, "attack.approved", last_step));
}

static void search_attacks(struct inbox *inbox, int64_t after)
{
    struct act *act = inbox->act;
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
    while (has_room(inbox) && rows_next(&attacks) && act_take_attack(act, row_integer(&attacks, 0)))
        consider_attack(inbox);
}

static void search_battles(struct inbox *inbox, struct place after)
{
    struct act *act = inbox->act;
    rows_auto battles = store_query(act->db,
                                    "SELECT id FROM battles INDEXED BY battles_under_way"
                                    " WHERE campaign = :campaign AND id >= :first"
                                    "   AND status IN ('requested', 'open')"
                                    "   AND (director IS NULL OR unrolled_count) ORDER BY id",
                                    IN_CAMPAIGN(act), BIND(first, after.battle));
    while (has_room(inbox) && rows_next(&battles) &&
           act_take_battle(act, row_integer(&battles, 0))) {
        bool begun = act->battle->id == after.battle;
        if (!begun)
            consider_battle(inbox);
        search_attacks(inbox, begun ? after.attack : 0);
    }
}

static void search_webhooks(struct inbox *inbox, int64_t after)
{
    const struct act *act = inbox->act;
    rows_auto webhooks = store_query(
        act->db,
        "SELECT w.key, json_object('kind', 'webhook', 'campaign', c.id, 'campaign_name', c.name,"
        "  'battle', NULL, 'battle_title', NULL, 'attack', NULL, 'action', NULL, 'filed_by', NULL,"
        "  'webhook', w.id, 'disabled', json(iif(url IS NULL, 'true', 'false')),"
        "  'detail', last_error, 'since', coalesce(last_failure_at, c.time), 'verbs', json('[]'))"
        "  FROM campaigns c JOIN webhooks w ON w.campaign = c.key"
        " WHERE c.key = :campaign AND w.key > :after AND (failures OR url IS NULL) ORDER BY w.key",
        IN_CAMPAIGN(act), BIND(after, after));
    while (has_room(inbox) && rows_next(&webhooks))
        append(inbox, row_json(&webhooks, 1), 0, row_integer(&webhooks, 0));
}

static void search_campaign(struct inbox *inbox, struct place after)
{
    if (inbox->act->actor.owner && !after.battle)
        search_webhooks(inbox, after.attack);
    search_battles(inbox, after);
}

static json_t *page_from(const struct inbox *inbox)
{
    if (has_room(inbox))
        return json_pack("{s:o, s:n}", "items", inbox->items, "next");
    json_array_remove(inbox->items, inbox->limit);
    const struct place *last = &inbox->last;
    return json_pack("{s:o, s:o}", "items", inbox->items, "next",
                     json_sprintf("%s:%lld:%lld", last->campaign, (long long)last->battle,
                                  (long long)last->attack));
}

json_t *inbox_list(struct act *act, const char *user, const struct listing *listing)
{
    struct inbox inbox = {act, json_array(), (size_t)listing->limit};
    struct place after = place_from(listing->after);
    rows_auto campaigns =
        store_query(act->db,
                    "SELECT id FROM members CROSS JOIN campaigns ON key = campaign"
                    " WHERE user = :user AND id >= :first ORDER BY id",
                    BIND(user, user), BIND(first, after.campaign));
    while (has_room(&inbox) && rows_next(&campaigns) &&
           act_open(act, row_text(&campaigns, 0), user)) {
        bool begun = strcmp(act->campaign->id, after.campaign) == 0;
        search_campaign(&inbox, begun ? after : (struct place){0});
    }
    return page_from(&inbox);
}
