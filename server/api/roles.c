/* Asking the law about roles, apart from any one request. */
#include "api/roles.h"

#include "api/problem.h"
#include "api/route.h"
#include "law/battles.h"
#include "law/forces.h"
#include "law/people.h"
#include "ledger/upkeep.h"
#include "views/member.h"

#include <string.h>

bool is_owner(struct call *call)
{
    return act_require(&call->act, require_owner);
}

bool is_owner_or_the_user(struct call *call)
{
    return strcmp(segment(call, "user"), call->user.name) == 0 || is_owner(call);
}

bool is_steward(struct call *call)
{
    const struct nation *nation = act_nation(&call->act, segment(call, "nation"), "");
    struct deed deed = act_deed(&call->act);
    return nation && require_steward(&deed, nation);
}

bool is_owner_or_steward(struct call *call)
{
    return json_object_get(call->body, "stats") ? is_steward(call) : is_owner(call);
}

bool is_battle_director(struct call *call)
{
    return act_require(&call->act, require_battle_director);
}

/* Whether the caller has to ask for the entry, and so has a role in it. */
static bool would_ask(struct call *call, const struct entry_type *type)
{
    json_auto_t *request = json_is_object(call->body) ? request_of(call) : NULL;
    json_auto_t *changes = request ? json_pack("[o]", upkeep_change(type, request)) : NULL;
    return upkeep_needs_request(&call->act, changes);
}

static const struct nation *nation_of_unit(struct call *call)
{
    const struct unit *unit = act_unit(&call->act, segment(call, "unit"));
    return unit ? act_nation(&call->act, unit->nation, "") : NULL;
}

bool is_unit_keeper(struct call *call)
{
    const struct nation *nation = nation_of_unit(call);
    struct deed deed = act_deed(&call->act);
    return nation && (require_unit_upkeep(&deed, nation, segment(call, "unit")) ||
                      would_ask(call, &ENTRY_UNIT_EDITED));
}

bool is_unit_reviewer(struct call *call)
{
    const struct nation *nation = nation_of_unit(call);
    struct deed deed = act_deed(&call->act);
    return nation && require_reviewer(&deed, nation);
}

static bool plays_a_nation(struct act *act)
{
    json_auto_t *member =
        act_allows(act, require_member) ? member_view(act, act->actor.name) : NULL;
    return json_array_size(json_object_get(member, "nations"));
}

/* One who has no nation and no office does nobody's upkeep. */
static bool is_any_keeper(struct act *act)
{
    if (act->actor.owner || act->actor.director || plays_a_nation(act))
        return true;
    return act_require(act, require_member) &&
           refuse(act, HERALD_FORBIDDEN, "",
                  "Only a nation's players, an owner or a Battle Director may record that, and %s "
                  "is none of these.",
                  act->actor.name);
}

bool is_keeper_of_named_nation(struct call *call)
{
    struct act *act = &call->act;
    const struct nation *nation = act_nation(act, herald_text_at(call->body, "nation"), "/nation");
    struct deed deed = act_deed(act);
    if (!nation)
        return is_any_keeper(act);
    return require_unit_upkeep(&deed, nation, "") || would_ask(call, &ENTRY_UNIT_RAISED);
}

bool is_keeper_or_seller(struct call *call)
{
    struct act *act = &call->act;
    const struct nation *nation = act_nation(act, segment(call, "nation"), "");
    if (!nation)
        return false;
    struct deed deed = act_deed(act);
    if (!json_object_get(call->body, "from"))
        return require_upkeep(&deed, nation) || would_ask(call, &ENTRY_TECHNOLOGY_RESEARCHED);
    const struct nation *seller = act_nation(act, herald_text_at(call->body, "from"), "/from");
    if (!seller)
        return is_any_keeper(act);
    return require_sale(&deed, nation, seller) || would_ask(call, &ENTRY_TECHNOLOGY_BOUGHT);
}

bool is_keeper_or_player(struct call *call)
{
    const struct nation *nation = act_nation(&call->act, segment(call, "nation"), "");
    struct deed deed = act_deed(&call->act);
    return nation && (herald_json_lists(nation->players, call->user.name) ||
                      require_unit_upkeep(&deed, nation, ""));
}

bool is_player_of_named_nation(struct call *call)
{
    struct act *act = &call->act;
    const struct nation *nation = act_nation(act, herald_text_at(call->body, "nation"), "/nation");
    struct deed deed = act_deed(act);
    if (nation)
        return require_player(&deed, nation);
    return plays_a_nation(act) ||
           refuse(act, HERALD_FORBIDDEN, "",
                  "Only a nation's players may do that, and %s plays none.", act->actor.name);
}

bool is_spokesman(struct call *call)
{
    json_auto_t *subject = json_pack("{s:s?}", "nation", segment(call, "nation"));
    struct deed deed = act_deed(&call->act);
    deed.data = subject;
    return may_speak_in_battle(&deed) && require_spokesman(&deed);
}

/* The law looks these up for itself, but only in a request that is sound. */
static bool locate_the_rest(struct call *call)
{
    struct act *act = &call->act;
    const char *nation = segment(call, "nation");
    const char *technology = segment(call, "technology");
    const char *id = segment(call, "unit");
    return (!nation || act_nation(act, nation, "")) &&
           (!technology || act_technology(act, technology, "")) && (!id || act_unit(act, id));
}

/* A route that names no role has that of the entry which it records; and any other write to a
 * campaign is for its members. */
static bool has_role(struct call *call)
{
    const struct route *route = call->route;
    if (route->role)
        return route->role(call);
    if (!call->act.campaign || !route_writes(route))
        return true;
    bool has_condition = route->records && route->records->may;
    return act_require(&call->act, has_condition ? route->records->may : require_member);
}

static bool bars(const struct call *call, const struct herald_error *refusal)
{
    unsigned status = problem_status(refusal->code);
    return status == 404 || (status == 403 && call->user.name[0]);
}

bool find_bar(struct call *call, struct herald_error *bar)
{
    bar->code = HERALD_OK;
    call->act.error = bar;
    bool allowed = locate_the_rest(call) && has_role(call);
    call->act.error = &call->error;
    return !allowed && bars(call, bar);
}

void prefer_earlier_refusal(struct call *call)
{
    struct herald_error earlier = {HERALD_OK};
    call->act.error = &earlier;
    bool located = call_locate(call);
    call->act.error = &call->error;
    if (located ? find_bar(call, &earlier) : bars(call, &earlier))
        call_replace_error(call, &earlier);
}
