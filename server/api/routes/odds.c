/* The routes for odds, which all run on workers. */
#include "api/route.h"
#include "api/unofficial_call.h"
#include "law/attacks.h"
#include "projection/rules_cache.h"
#include "views/attack.h"

#include <herald/resolve.h>

/* The snapshot ends first, as a long one would hold back the writer's checkpoints. */
static bool reply_odds(struct call *call, const struct herald_rules *rules, const json_t *input)
{
    return call_end_snapshot(call) && rules && input &&
           reply_json(call, herald_odds_while(rules, input, call_is_awaited, call, &call->error));
}

static bool reply_odds_of_order(struct call *call, const json_t *order)
{
    struct deed deed = act_deed(&call->act);
    json_auto_t *input = attack_input(&deed, order, &(struct lineup){0});
    return reply_odds(call, call->act.campaign->rules, input);
}

static bool weigh_unofficially(struct call *call)
{
    unofficial_auto fight = {0};
    return call_unofficial(call, &fight) && reply_odds(call, fight.rules, fight.request);
}

static bool weigh_before_filing(struct call *call)
{
    return reply_odds_of_order(call, call->body);
}

/* Once approved, an attack's odds are those of its frozen input, even after the roll. */
static bool weigh_attack(struct call *call)
{
    struct act *act = &call->act;
    json_auto_t *attack = attack_view(act);
    const json_t *input = json_object_get(attack, "input");
    if (!input)
        return reply_odds_of_order(call, act->attack->filing);
    rules_auto *rules = act_rules_as_of(act, act->attack->rules_entry);
    return reply_odds(call, rules, input);
}

const struct route ODDS_ROUTES[] = {
    {"POST", "/v1/systems/{system}/odds", weigh_unofficially, "Get the odds of any fight",
     .access = ANYONE, .lane = SLOW, .body = "resolve-request", .reply = "odds"},
    {"POST", "/v1/rulesets/odds", weigh_unofficially, "Get the odds of a fight under a ruleset",
     .access = ANYONE, .lane = SLOW, .body = "ruleset-resolve-request", .reply = "odds"},
    {"POST", "/v1/dice/odds", weigh_unofficially, "Get the odds of any dice", .access = ANYONE,
     .lane = SLOW, .body = "formula-request", .reply = "odds"},
    {"POST", BATTLE "/odds", weigh_before_filing, "Get the odds of an attack before filing it",
     .access = ANYONE, .lane = SLOW, .body = "attack-request", .reply = "odds"},
    {"GET", ATTACK "/odds", weigh_attack, "Get the odds of a filed attack", .access = ANYONE,
     .lane = SLOW, .reply = "odds"},
    {0},
};
