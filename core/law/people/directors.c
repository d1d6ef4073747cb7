/* Designating and revoking Battle Directors. */
#include "law/people.h"

#include "law/battles.h"
#include "law/types.h"

#include <string.h>

bool require_director(struct deed *deed)
{
    return deed->actor.director ||
           deny(deed, HERALD_NOT_DIRECTOR, "",
                "Only a Battle Director may do that, and %s is not one. An owner designates them.",
                deed->actor.name);
}

struct person *require_known_director(struct deed *deed, const char *user)
{
    struct person *person = find_person(deed->campaign, user);
    if (person && person->office != OFFICE_NONE)
        return person;
    deny(deed, HERALD_NOT_FOUND, "", "%s has never been a director of this campaign.", user);
    return NULL;
}

void person_stand_down(struct campaign *campaign, struct person *person)
{
    if (person->office != OFFICE_ACTIVE)
        return;
    person->office = OFFICE_REVOKED;
    campaign_change(campaign, &person->fact);

    facts_auto open = battles_open(campaign);
    for_each_fact (battle, battle, open)
        if (strcmp(battle->director, person->fact.key.id) == 0)
            battle_leave_undirected(campaign, battle);
}

static bool designate(struct deed *deed)
{
    const char *user = herald_text_at(deed->data, "user");
    const struct person *known = find_person(deed->campaign, user);
    if (known && known->office == OFFICE_BANNED)
        return deny(deed, HERALD_BANNED, "/user",
                    "%s was revoked for dishonesty, and can never direct in this campaign again.",
                    user);
    if (known && known->office == OFFICE_ACTIVE)
        return deny(deed, HERALD_TAKEN, "/user", "%s is already a Battle Director.", user);

    struct person *person = person_admit(deed->campaign, user);
    person->office = OFFICE_ACTIVE;
    person->revocation_entry = 0;
    return true;
}

const struct entry_type ENTRY_DIRECTOR_DESIGNATED = {
    "director.designated",
    .may = require_owner,
    .apply = designate,
};

/* One who has already stood down can still be banned, or resigning would escape the ban. */
static bool revoke(struct deed *deed)
{
    const char *user = herald_text_at(deed->data, "user");
    bool dishonesty = herald_flag_at(deed->data, "dishonesty");
    struct person *person = require_known_director(deed, user);
    if (!person)
        return false;
    bool active = person->office == OFFICE_ACTIVE;
    bool resigning = active && strcmp(user, deed->actor.name) == 0;
    if (!resigning && !require_owner(deed))
        return false;
    if (person->office == OFFICE_BANNED || !(active || dishonesty))
        return deny(deed, HERALD_WRONG_STATE, "", "%s is no longer a Battle Director.", user);

    person_stand_down(deed->campaign, person);
    person->office = dishonesty ? OFFICE_BANNED : OFFICE_REVOKED;
    person->revocation_entry = deed_entry(deed);
    campaign_change(deed->campaign, &person->fact);
    return true;
}

const struct entry_type ENTRY_DIRECTOR_REVOKED = {
    "director.revoked",
    .text_field = "reason",
    .needs_text = true,
    .apply = revoke,
};
