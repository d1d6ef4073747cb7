/* Requesting a battle, and who directs it. */
#include "campaign/battle.h"

#include "campaign/attack.h"
#include "campaign/director.h"
#include "campaign/member.h"
#include "campaign/roster.h"
#include "campaign/types.h"

#include <stdio.h>
#include <string.h>

static const char *const STATUSES[] = {
    [BATTLE_REQUESTED] = "requested",
    [BATTLE_OPEN] = "open",
    [BATTLE_DECLINED] = "declined",
    [BATTLE_CLOSED] = "closed",
};

bool battle_load(struct act *act, int64_t id)
{
    act_close(act);
    rows_auto rows = store_query(
        act->db,
        "SELECT status, requested_by, director, sealed, side_count, round, attack_count,"
        "       unrolled_count, next_commitment, commitment_entry"
        "  FROM battles WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, id);
    if (!rows_next(&rows))
        return refuse(act, HERALD_NOT_FOUND, "",
                      "This campaign has no such battle. They are numbered from 1.");

    struct battle *battle = &act->battle;
    *battle = (struct battle){.id = id};
    while (battle->status < BATTLE_CLOSED &&
           strcmp(STATUSES[battle->status], row_text(&rows, 0)) != 0)
        battle->status++;
    row_copy(&rows, 1, battle->requested_by);
    row_copy(&rows, 2, battle->director);
    battle->sealed = row_integer(&rows, 3);
    battle->side_count = row_integer(&rows, 4);
    battle->round = row_integer(&rows, 5);
    battle->attack_count = row_integer(&rows, 6);
    battle->unrolled_count = row_integer(&rows, 7);
    row_copy(&rows, 8, battle->next_commitment);
    battle->commitment_entry = row_integer(&rows, 9);
    return true;
}

void battle_save(struct act *act)
{
    const struct battle *battle = &act->battle;
    store_run(act->db,
              "UPDATE battles SET status = ?3, director = nullif(?4, ''), side_count = ?5,"
              "       round = ?6, attack_count = ?7, unrolled_count = ?8,"
              "       next_commitment = nullif(?9, ''), commitment_entry = ?10"
              " WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, battle->id, STATUSES[battle->status], battle->director,
              battle->side_count, battle->round, battle->attack_count, battle->unrolled_count,
              battle->next_commitment, battle->commitment_entry);
}

bool battle_is_directed_by_actor(const struct act *act)
{
    return act->actor.director && strcmp(act->actor.name, act->battle.director) == 0;
}

bool require_battle_director(struct act *act)
{
    if (battle_is_directed_by_actor(act))
        return true;
    if (!act->battle.director[0])
        return refuse(act, HERALD_NOT_DIRECTOR, "",
                      "Only this battle's director may do that, and it has none. A neutral Battle "
                      "Director must accept it first.");
    return refuse(act, HERALD_NOT_DIRECTOR, "",
                  "Only this battle's director, %s, may do that while they hold the office; %s "
                  "may not.",
                  act->battle.director, act->actor.name);
}

static bool require_status(struct act *act, enum battle_status status)
{
    return act->battle.status == status ||
           refuse(act, HERALD_WRONG_STATE, "", "Battle %lld is %s; that needs one that is %s.",
                  (long long)act->battle.id, STATUSES[act->battle.status], STATUSES[status]);
}

bool require_open_battle(struct act *act)
{
    return require_status(act, BATTLE_OPEN);
}

bool may_direct(struct act *act)
{
    return require_battle_director(act) && require_open_battle(act);
}

static bool request(struct act *act, json_t *data)
{
    int64_t id = 1 + store_integer(act->db, "SELECT max(id) FROM battles WHERE campaign = ?1",
                                   act->campaign.key);
    store_run(act->db,
              "INSERT INTO battles (campaign, id, title, thread_url, sealed, requested_by,"
              "                     requested_at)"
              " VALUES (?1, ?2, ?3 ->> 'title', ?3 ->> 'thread_url', ?4, ?5, ?6)",
              act->campaign.key, id, data, herald_flag_at(data, "sealed"), act->actor.name,
              act->campaign.time);
    if (!law_derive(act, data, "battle", json_integer(id)) || !battle_load(act, id) ||
        !roster_draw_up(act, json_object_get(data, "sides")))
        return false;

    if (act->battle.side_count && !act->actor.director && !roster_has_actor(act))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "Only a Battle Director, or a player of one of its nations, may request a "
                      "battle, and %s is neither.",
                      act->actor.name);
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_REQUESTED = {"battle.requested", .may = require_member,
                                                  .enact = request};

static bool require_neutral_director(struct act *act)
{
    if (!require_director(act))
        return false;
    return !roster_has_actor(act) ||
           refuse(act, HERALD_NOT_NEUTRAL, "",
                  "%s plays a nation in this battle, so another Battle Director must take it.",
                  act->actor.name);
}

static bool may_accept(struct act *act)
{
    if (!require_neutral_director(act))
        return false;
    if (act->battle.status != BATTLE_OPEN)
        return require_status(act, BATTLE_REQUESTED);
    return !act->battle.director[0] ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "%s directs this battle already. They or an owner must release it first.",
                  act->battle.director);
}

/* A takeover keeps the commitment, so changing director cannot change the dice. */
static bool accept_battle(struct act *act, json_t *data)
{
    struct battle *battle = &act->battle;
    if (battle->status == BATTLE_REQUESTED) {
        law_commit_next(act, data);
        json_auto_t *strength = roster_strength(act);
        store_run(act->db,
                  "UPDATE battles SET opening_strength = ?3 WHERE campaign = ?1 AND id = ?2",
                  act->campaign.key, battle->id, strength);
    } else if (!law_derive(act, data, "next_commitment", json_string(battle->next_commitment))) {
        return false;
    }
    battle->status = BATTLE_OPEN;
    snprintf(battle->director, ID_SIZE, "%s", act->actor.name);
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_ACCEPTED = {"battle.accepted", ABOUT_BATTLE, .may = may_accept,
                                                 .enact = accept_battle};

static bool may_decline(struct act *act)
{
    bool requester = act->actor.member && strcmp(act->actor.name, act->battle.requested_by) == 0;
    return (requester || require_neutral_director(act)) && require_status(act, BATTLE_REQUESTED);
}

static bool decline(struct act *act, json_t *data)
{
    (void)data;
    act->battle.status = BATTLE_DECLINED;
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_DECLINED = {"battle.declined", ABOUT_BATTLE,
                                                 .may = may_decline, .enact = decline};

static bool may_release(struct act *act)
{
    if (!(act->actor.owner || require_battle_director(act)) || !require_open_battle(act))
        return false;
    return act->battle.director[0] ||
           refuse(act, HERALD_WRONG_STATE, "", "This battle has no director to release it from.");
}

static bool release(struct act *act, json_t *data)
{
    (void)data;
    act->battle.director[0] = '\0';
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_RELEASED = {"battle.released", ABOUT_BATTLE,
                                                 .may = may_release, .enact = release};

bool may_close(struct act *act)
{
    bool in_directors_stead = act->actor.owner && !act->battle.director[0];
    if (!(in_directors_stead || require_battle_director(act)) || !require_open_battle(act))
        return false;
    int64_t revealed =
        !act->battle.sealed
            ? 0
            : store_integer(act->db,
                            "SELECT a.id FROM attacks a JOIN seals s ON s.campaign = a.campaign"
                            "   AND s.battle = a.battle AND s.attack = a.id"
                            " WHERE a.campaign = ?1 AND a.battle = ?2 AND a.status = 'approved'"
                            " GROUP BY a.id HAVING count(s.secret) = count(*)",
                            act->campaign.key, act->battle.id);
    return !revealed || refuse(act, HERALD_WRONG_STATE, "",
                               "The secrets of attack %lld are all revealed, so a director must "
                               "roll it before the battle can close.",
                               (long long)revealed);
}

static bool close_battle(struct act *act, json_t *data)
{
    (void)data;
    struct battle *battle = &act->battle;
    if (battle->unrolled_count)
        return refuse(act, HERALD_WRONG_STATE, "",
                      "A battle's unrolled attacks are rejected before it closes.");
    if (act->scribe) {
        char unused_seed[HERALD_HEX_SIZE];
        act->scribe->yield_seed(act, battle->next_commitment, unused_seed);
    }

    json_auto_t *roster = roster_view(act);
    store_run(act->db, "UPDATE battles SET final_roster = ?3 WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, battle->id, roster);
    battle->status = BATTLE_CLOSED;
    battle->next_commitment[0] = '\0';
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_CLOSED = {"battle.closed", ABOUT_BATTLE, .may = may_close,
                                               .enact = close_battle};

bool battle_close(struct act *act)
{
    if (!may_close(act))
        return false;
    json_auto_t *rejection =
        json_pack("{s:s, s:b}", "reason", "The battle was closed.", "closing", true);
    json_auto_t *unrolled = attack_unrolled_ids(act);
    size_t index;
    json_t *id;
    json_array_foreach (unrolled, index, id)
        if (!attack_load(act, json_integer_value(id)) ||
            !law_submit(act, &ENTRY_ATTACK_REJECTED, rejection))
            return false;
    return law_submit(act, &ENTRY_BATTLE_CLOSED, NULL);
}
