/* Disputing what went into a roll, and a second director's verdict. Nothing here rolls again. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/forces.h"
#include "law/types.h"

#include <string.h>

const char *const DISPUTE_NAMES[DISPUTE_COUNT] = {"none", "open", "upheld", "mistaken"};

/* A nation that has left the battle keeps its stake in what was rolled there. */
static bool plays_departed_nation(struct deed *deed)
{
    const char *nation;
    json_t *side;
    json_object_foreach (deed->battle->departed, nation, side)
        if (nation_is_played_by(deed->campaign, nation, deed->actor.name))
            return true;
    return false;
}

static bool may_dispute(struct deed *deed)
{
    if (!roster_sides_of_actor(deed) && !plays_departed_nation(deed))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only a player in this battle may dispute a result, and %s is not one.",
                    deed->actor.name);
    if (!require_attack_status(deed, ATTACK_ROLLED))
        return false;
    return deed->attack->dispute == DISPUTE_NONE ||
           deny(deed, HERALD_WRONG_STATE, "",
                "This result has been disputed already, and can be only once.");
}

static bool set_dispute(struct deed *deed, enum dispute dispute)
{
    deed->attack->dispute = dispute;
    campaign_change(deed->campaign, &deed->attack->fact);
    return true;
}

static bool dispute(struct deed *deed)
{
    return set_dispute(deed, DISPUTE_OPEN);
}

const struct entry_type ENTRY_ATTACK_DISPUTED = {
    "attack.disputed",  ABOUT_ATTACK,       .text_field = "reason",
    .needs_text = true, .may = may_dispute, .apply = dispute,
};

static bool may_judge(struct deed *deed)
{
    if (!require_neutral_director(deed))
        return false;
    if (plays_departed_nation(deed))
        return deny(deed, HERALD_NOT_NEUTRAL, "",
                    "%s plays a nation that fought in this battle, so another Battle Director "
                    "must give the verdict.",
                    deed->actor.name);
    if (strcmp(deed->actor.name, deed->attack->rolled_by) == 0)
        return deny(deed, HERALD_NOT_NEUTRAL, "",
                    "%s rolled this attack, so another Battle Director must give the verdict.",
                    deed->actor.name);
    return deed->attack->dispute == DISPUTE_OPEN ||
           deny(deed, HERALD_WRONG_STATE, "", "No dispute of this attack waits for a verdict.");
}

static bool judge(struct deed *deed)
{
    return set_dispute(deed, index_of_name(DISPUTE_NAMES, herald_text_at(deed->data, "verdict")));
}

const struct entry_type ENTRY_ATTACK_JUDGED = {
    "attack.judged",    ABOUT_ATTACK,     .text_field = "reason",
    .needs_text = true, .may = may_judge, .apply = judge,
};
