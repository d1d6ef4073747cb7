/* Asking the law about roles, apart from any one request. */
#include "api/roles.h"

#include "api/problem.h"
#include "api/route.h"
#include "campaign/battle.h"
#include "campaign/member.h"
#include "campaign/nation.h"
#include "campaign/technology.h"
#include "campaign/unit.h"
#include "campaign/upkeep.h"

#include <string.h>

bool is_owner(struct call *call)
{
    return require_owner(&call->act);
}

bool is_owner_or_the_user(struct call *call)
{
    return strcmp(segment(call, "user"), call->user.name) == 0 || is_owner(call);
}

bool is_battle_director(struct call *call)
{
    return require_battle_director(&call->act);
}

bool is_unit_keeper(struct call *call)
{
    unit_auto unit = {0};
    return unit_load(&call->act, segment(call, "unit"), &unit) &&
           require_upkeep(&call->act, unit.nation);
}

bool is_unit_reviewer(struct call *call)
{
    unit_auto unit = {0};
    return unit_load(&call->act, segment(call, "unit"), &unit) &&
           require_reviewer(&call->act, unit.nation);
}

/* One who has no nation and no office does nobody's upkeep. */
static bool is_any_keeper(struct act *act)
{
    if (act->actor.owner || act->actor.director)
        return true;
    json_auto_t *member = require_member(act) ? member_view(act, act->actor.name) : NULL;
    return member && (json_array_size(json_object_get(member, "nations")) ||
                      refuse(act, HERALD_FORBIDDEN, "",
                             "Only a nation's players, an owner or a Battle Director may record "
                             "that, and %s is none of these.",
                             act->actor.name));
}

bool is_keeper_of_named_nation(struct call *call)
{
    struct act *act = &call->act;
    const char *nation = herald_text_at(call->body, "nation");
    return nation_require(act, nation, "/nation") ? require_upkeep(act, nation)
                                                  : is_any_keeper(act);
}

bool is_keeper_or_seller(struct call *call)
{
    struct act *act = &call->act;
    const char *nation = segment(call, "nation");
    if (!json_object_get(call->body, "from"))
        return require_upkeep(act, nation);
    const char *seller = herald_text_at(call->body, "from");
    return nation_require(act, seller, "/from") ? require_sale(act, nation, seller)
                                                : is_any_keeper(act);
}

/* The law looks these up for itself, but only in a request that is sound. */
static bool locate_the_rest(struct call *call)
{
    struct act *act = &call->act;
    const char *nation = segment(call, "nation");
    const char *technology = segment(call, "technology");
    const char *id = segment(call, "unit");
    unit_auto unit = {0};
    return (!nation || nation_require(act, nation, "")) &&
           (!technology || technology_require(act, technology, "")) &&
           (!id || unit_load(act, id, &unit));
}

/* A route that names no role has that of the entry which it records; and any other write to a
 * campaign is for its members. */
static bool has_role(struct call *call)
{
    const struct route *route = call->route;
    if (route->role)
        return route->role(call);
    if (route->records && route->records->may)
        return !segment(call, "campaign") || route->records->may(&call->act);
    return !route_writes(route) || !segment(call, "campaign") || require_member(&call->act);
}

void prefer_earlier_refusal(struct call *call)
{
    struct herald_error earlier = {HERALD_OK};
    call->act.error = &earlier;
    bool allowed = call_locate(call) && locate_the_rest(call) && has_role(call);
    call->act.error = &call->error;

    unsigned status = allowed ? 0 : problem_status(earlier.code);
    if (status == 404 || (status == 403 && call->user.name[0]))
        call_replace_error(call, &earlier);
}
