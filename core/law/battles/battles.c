/* Requesting a battle, who directs it, and closing it. */
#include "law/battles.h"

#include "law/attacks.h"
#include "law/forces.h"
#include "law/people.h"
#include "law/secrets.h"
#include "law/types.h"

#include <string.h>

struct facts battles_open(struct campaign *campaign)
{
    struct facts battles = campaign_facts(campaign, FACT_BATTLE, (struct fact_key){0});
    size_t kept = 0;
    for_each_fact (battle, battle, battles)
        if (battle->status == BATTLE_OPEN)
            battles.items[kept++] = &battle->fact;
    battles.count = kept;
    return battles;
}

void battle_leave_undirected(struct campaign *campaign, struct battle *battle)
{
    battle->director[0] = '\0';
    campaign_change(campaign, &battle->fact);
}

bool battle_is_directed_by_actor(const struct deed *deed)
{
    return deed->actor.director && strcmp(deed->actor.name, deed->battle->director) == 0;
}

bool require_battle_director(struct deed *deed)
{
    if (battle_is_directed_by_actor(deed))
        return true;
    if (!deed->battle->director[0])
        return deny(deed, HERALD_NOT_DIRECTOR, "",
                    "Only this battle's director may do that, and it has none. A neutral Battle "
                    "Director must accept it first.");
    return deny(deed, HERALD_NOT_DIRECTOR, "",
                "Only this battle's director, %s, may do that while they hold the office; %s "
                "may not.",
                deed->battle->director, deed->actor.name);
}

static bool require_status(struct deed *deed, enum battle_status status)
{
    const struct battle *battle = deed->battle;
    return battle->status == status ||
           deny(deed, HERALD_WRONG_STATE, "", "Battle %lld is %s; that needs one that is %s.",
                (long long)battle->id, BATTLE_STATUS_NAMES[battle->status],
                BATTLE_STATUS_NAMES[status]);
}

bool require_open_battle(struct deed *deed)
{
    return require_status(deed, BATTLE_OPEN);
}

bool may_direct(struct deed *deed)
{
    return require_battle_director(deed) && require_open_battle(deed);
}

/* Each of its nations is at war while it is open. */
static void set_status(struct deed *deed, enum battle_status status)
{
    struct battle *battle = deed->battle;
    battle->status = status;
    campaign_change(deed->campaign, &battle->fact);
    for (size_t index = 0; index < battle->combatant_count; index++) {
        struct nation *nation = find_nation(deed->campaign, battle->combatants[index].nation);
        if (nation && status == BATTLE_OPEN)
            nation_enter_battle(nation, battle->id);
        else if (nation)
            nation_leave_battle(nation, battle->id);
    }
}

static bool request(struct deed *deed)
{
    int64_t id = ++deed->campaign->battle_count;
    deed_derive(deed, "battle", json_integer(id));
    struct battle *battle =
        campaign_add(deed->campaign, FACT_BATTLE, (struct fact_key){.number = id});
    battle->id = id;
    battle->sealed = herald_flag_at(deed->data, "sealed");
    copy_text(battle->requested_by, deed->actor.name);
    deed->battle = battle;
    if (!roster_draw_up(deed, json_object_get(deed->data, "sides")))
        return false;

    return !battle->side_count || deed->actor.director || roster_sides_of_actor(deed) ||
           deny(deed, HERALD_FORBIDDEN, "",
                "Only a Battle Director, or a player of one of its nations, may request a "
                "battle, and %s is neither.",
                deed->actor.name);
}

const struct entry_type ENTRY_BATTLE_REQUESTED = {
    "battle.requested",
    .may = require_member,
    .apply = request,
};

bool require_neutral_director(struct deed *deed)
{
    if (!require_director(deed))
        return false;
    return !roster_sides_of_actor(deed) ||
           deny(deed, HERALD_NOT_NEUTRAL, "",
                "%s plays a nation in this battle, so another Battle Director must do that.",
                deed->actor.name);
}

static bool may_accept(struct deed *deed)
{
    if (!require_neutral_director(deed))
        return false;
    if (deed->battle->status != BATTLE_OPEN)
        return require_status(deed, BATTLE_REQUESTED);
    return !deed->battle->director[0] ||
           deny(deed, HERALD_WRONG_STATE, "",
                "%s directs this battle already. They or an owner must release it first.",
                deed->battle->director);
}

/* A takeover keeps the commitment, so changing director cannot change the dice. */
static bool accept_battle(struct deed *deed)
{
    struct battle *battle = deed->battle;
    if (battle->status == BATTLE_REQUESTED) {
        battle->next_commitment = commitment_in(deed, deed->data);
        battle->opening_entry = deed_entry(deed);
    } else {
        deed_derive(deed, "next_commitment", json_string(battle->next_commitment.hash));
    }
    copy_text(battle->director, deed->actor.name);
    set_status(deed, BATTLE_OPEN);
    return true;
}

const struct entry_type ENTRY_BATTLE_ACCEPTED = {
    "battle.accepted",
    ABOUT_BATTLE,
    .may = may_accept,
    .apply = accept_battle,
};

static bool may_decline(struct deed *deed)
{
    const struct actor *actor = &deed->actor;
    bool requester = actor->member && strcmp(actor->name, deed->battle->requested_by) == 0;
    return (requester || require_neutral_director(deed)) && require_status(deed, BATTLE_REQUESTED);
}

static bool decline(struct deed *deed)
{
    set_status(deed, BATTLE_DECLINED);
    return true;
}

const struct entry_type ENTRY_BATTLE_DECLINED = {
    "battle.declined",     ABOUT_BATTLE,       .text_field = "reason",
    .text_is_newer = true, .may = may_decline, .apply = decline,
};

static bool may_release(struct deed *deed)
{
    if (!(deed->actor.owner || require_battle_director(deed)) || !require_open_battle(deed))
        return false;
    return deed->battle->director[0] ||
           deny(deed, HERALD_WRONG_STATE, "", "This battle has no director to release it from.");
}

static bool release(struct deed *deed)
{
    battle_leave_undirected(deed->campaign, deed->battle);
    return true;
}

const struct entry_type ENTRY_BATTLE_RELEASED = {
    "battle.released",
    ABOUT_BATTLE,
    .may = may_release,
    .apply = release,
};

static bool require_none_revealed(struct deed *deed)
{
    facts_auto unrolled = attacks_unrolled(deed->campaign, deed->battle);
    for_each_fact (attack, attack, unrolled)
        if (seals_all_revealed(attack))
            return deny(deed, HERALD_WRONG_STATE, "",
                        "The secrets of attack %lld are all revealed, so a director must roll it "
                        "before the battle can close.",
                        (long long)attack->id);
    return true;
}

bool may_close(struct deed *deed)
{
    bool in_directors_stead = deed->actor.owner && !deed->battle->director[0];
    return (in_directors_stead || require_battle_director(deed)) && require_open_battle(deed) &&
           (!deed->battle->sealed || require_none_revealed(deed));
}

static bool check_winner(struct deed *deed)
{
    const json_t *winner = json_object_get(deed->data, "winner");
    int64_t sides = deed->battle->side_count;
    if (winner && !sides)
        return deny(deed, HERALD_INVALID, "/winner", "A scene has no sides, and so no winner.");
    return !json_is_integer(winner) || json_integer_value(winner) < sides ||
           deny(deed, HERALD_INVALID, "/winner", "The sides are numbered from 0 to %lld.",
                (long long)sides - 1);
}

static bool close_battle(struct deed *deed)
{
    if (deed->battle->unrolled_count)
        return deny(deed, HERALD_WRONG_STATE, "",
                    "A battle's unrolled attacks are rejected before it closes.");
    if (!require_orders_opened(deed) || !check_winner(deed))
        return false;
    round_end(deed->campaign, deed->battle);
    deed->battle->next_commitment.hash[0] = '\0';
    set_status(deed, BATTLE_CLOSED);
    return true;
}

static const char *names_a_winner(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"winner", NULL});
}

const struct entry_type ENTRY_BATTLE_CLOSED = {
    "battle.closed",  ABOUT_BATTLE,          .text_field = "note",          .text_is_newer = true,
    .may = may_close, .apply = close_battle, .newer_field = names_a_winner,
};
