/* The verbs of a battle and of an attack. */
#include "campaign/verbs.h"

#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/roll.h"
#include "campaign/types.h"

struct verb {
    const char *name;
    const struct entry_type *makes;
    bool (*may)(struct act *act); /* for one that is not just a single entry */
};

static const struct verb BATTLE_VERBS[] = {
    {"accept", &ENTRY_BATTLE_ACCEPTED},
    {"decline", &ENTRY_BATTLE_DECLINED},
    {"release", &ENTRY_BATTLE_RELEASED},
    {"close", &ENTRY_BATTLE_CLOSED},
    {"nations", &ENTRY_BATTLE_JOINED},
    {"rounds", &ENTRY_ROUND_BEGUN},
    {"attacks", &ENTRY_ATTACK_FILED},
    {"roll", .may = may_direct},
    {0},
};

static const struct verb ATTACK_VERBS[] = {
    {"answer", &ENTRY_ATTACK_ANSWERED},
    {"seal", &ENTRY_ATTACK_SEALED},
    {"approve", &ENTRY_ATTACK_APPROVED},
    {"reveal", &ENTRY_ATTACK_REVEALED},
    {"roll", .may = may_roll_attack},
    {"reject", .may = may_reject},
    {"withdraw", &ENTRY_ATTACK_WITHDRAWN},
    {"rulings", &ENTRY_ATTACK_RULED},
    {0},
};

static json_t *allowed(struct act *act, const struct verb *verbs)
{
    json_t *names = json_array();
    for (const struct verb *verb = verbs; act->actor.member && verb->name; verb++)
        if (law_allows(act, verb->may ? verb->may : verb->makes->may))
            json_array_append_new(names, json_string(verb->name));
    return names;
}

json_t *verbs_of_battle(struct act *act)
{
    return allowed(act, BATTLE_VERBS);
}

json_t *verbs_of_attack(struct act *act)
{
    return allowed(act, ATTACK_VERBS);
}
