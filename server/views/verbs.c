/* The verbs of a battle and of an attack. */
#include "views/verbs.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "law/secrets.h"
#include "law/types.h"
#include "ledger/directing.h"

struct verb {
    const char *name;
    const struct entry_type *makes;
    bool (*may)(struct deed *deed); /* for one that asks more than a single entry's `may` */
};

/* Approval's own check, on the attack as it was filed. */
static bool lines_up(struct deed *deed, struct lineup *lineup)
{
    lineup->unheld_only = true;
    json_auto_t *input = attack_input(deed, deed->attack->filing, lineup);
    return input != NULL;
}

/* An amendment can mend the terms of an attack, but not units that are held, retired or spent. */
static bool can_approve(struct deed *deed)
{
    struct lineup lineup = {0};
    return ENTRY_ATTACK_APPROVED.may(deed) &&
           (lines_up(deed, &lineup) || lineup.fault == FAULT_IN_TERMS);
}

static bool can_roll(struct deed *deed)
{
    return may_roll_attack(deed) &&
           (deed->attack->status != ATTACK_PENDING || lines_up(deed, &(struct lineup){0}));
}

static const struct verb BATTLE_VERBS[] = {
    {"accept", &ENTRY_BATTLE_ACCEPTED},
    {"decline", &ENTRY_BATTLE_DECLINED},
    {"release", &ENTRY_BATTLE_RELEASED},
    {"close", &ENTRY_BATTLE_CLOSED},
    {"nations", &ENTRY_BATTLE_JOINED},
    {"rounds", &ENTRY_ROUND_BEGUN},
    {"attacks", &ENTRY_ATTACK_FILED},
    {"roll", .may = may_direct},
    {"forces", &ENTRY_FORCES_COMMITTED},
    {"pass", &ENTRY_ROUND_PASSED},
    {"orders", &ENTRY_ORDERS_GIVEN},
    {"orders/open", .may = may_open_orders},
    {0},
};

static const struct verb ATTACK_VERBS[] = {
    {"answer", &ENTRY_ATTACK_ANSWERED},
    {"seal", &ENTRY_ATTACK_SEALED},
    {"approve", .may = can_approve},
    {"reveal", &ENTRY_ATTACK_REVEALED},
    {"roll", .may = can_roll},
    {"reject", .may = may_reject},
    {"withdraw", &ENTRY_ATTACK_WITHDRAWN},
    {"rulings", &ENTRY_ATTACK_RULED},
    {"dispute", &ENTRY_ATTACK_DISPUTED},
    {"verdict", &ENTRY_ATTACK_JUDGED},
    {0},
};

static json_t *allowed(struct act *act, const struct verb *verbs)
{
    json_t *names = json_array();
    for (const struct verb *verb = verbs; act->actor.member && verb->name; verb++)
        if (act_allows(act, verb->may ? verb->may : verb->makes->may))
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
