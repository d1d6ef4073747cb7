/* The revision of what a path names. */
#include "api/resource.h"

static struct revision of_campaign(struct call *call)
{
    return revision_of_campaign(call->act.db, call->act.campaign->id);
}

static struct revision of_house_rules(struct call *call)
{
    return revision_of_house_rules(&call->act);
}

static struct revision of_nation(struct call *call)
{
    return revision_of_nation(&call->act, segment(call, "nation"));
}

static struct revision of_technology(struct call *call)
{
    return revision_of_technology(&call->act, segment(call, "technology"));
}

static struct revision of_unit(struct call *call)
{
    return revision_of_unit(&call->act, segment(call, "unit"));
}

static struct revision of_battle(struct call *call)
{
    return revision_of_battle(&call->act);
}

static struct revision of_attack(struct call *call)
{
    return revision_of_attack(&call->act);
}

static struct revision of_unrolled_attack(struct call *call)
{
    return call->act.attack->status == ATTACK_ROLLED ? (struct revision){""} : of_attack(call);
}

const struct resource THE_CAMPAIGN = {"the campaign's settings", of_campaign};
const struct resource THE_HOUSE_RULES = {"the house rules", of_house_rules};
const struct resource THE_NATION = {"this nation", of_nation};
const struct resource THE_TECHNOLOGY = {"this technology", of_technology};
const struct resource THE_UNIT = {"this unit", of_unit};
const struct resource THE_BATTLE = {"this battle", of_battle};
const struct resource THE_ATTACK = {"this attack", of_attack};
const struct resource THE_UNROLLED_ATTACK = {"this attack", of_unrolled_attack};
