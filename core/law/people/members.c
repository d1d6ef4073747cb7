/* Joining and leaving a campaign. */
#include "law/people.h"

#include "law/forces.h"
#include "law/types.h"

#include <string.h>

bool require_member(struct deed *deed)
{
    return deed->actor.member || deny(deed, HERALD_FORBIDDEN, "",
                                      "Only a member of this campaign may do that, and %s is not "
                                      "one. An owner can add or invite them.",
                                      deed->actor.name);
}

bool require_owner(struct deed *deed)
{
    return deed->actor.owner ||
           deny(deed, HERALD_FORBIDDEN, "",
                "Only an owner of this campaign may do that, and %s is not one.", deed->actor.name);
}

struct person *require_known_member(struct deed *deed, const char *user)
{
    struct person *person = find_person(deed->campaign, user);
    if (person && person->member)
        return person;
    deny(deed, HERALD_NOT_FOUND, "", "%s is not a member of this campaign.", user);
    return NULL;
}

struct person *person_admit(struct campaign *campaign, const char *user)
{
    struct person *person = find_person(campaign, user);
    if (!person)
        person = campaign_add(campaign, FACT_PERSON, (struct fact_key){.id = user});
    person->member = true;
    campaign_change(campaign, &person->fact);
    return person;
}

void person_dismiss(struct campaign *campaign, struct person *person)
{
    person_stand_down(campaign, person);
    facts_auto nations = campaign_facts(campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        nation_drop_player(campaign, nation, person->fact.key.id);
    person->member = false;
    person->owner = false;
    campaign_change(campaign, &person->fact);
}

static bool require_another_owner(struct deed *deed, const char *user)
{
    if (deed->actor.owner && strcmp(user, deed->actor.name) != 0)
        return true;
    facts_auto people = campaign_facts(deed->campaign, FACT_PERSON, (struct fact_key){0});
    for_each_fact (person, person, people)
        if (person->owner && strcmp(person->fact.key.id, user) != 0)
            return true;
    return deny(deed, HERALD_LAST_OWNER, "",
                "%s is the campaign's last owner. Make another member an owner first.", user);
}

/* For one who is already a member, this gives or takes away ownership. */
static bool add(struct deed *deed)
{
    struct actor added = law_actor(deed->campaign, herald_text_at(deed->data, "user"));
    bool owner = herald_flag_at(deed->data, "owner");
    if (added.member && (!json_object_get(deed->data, "owner") || owner == added.owner))
        return deny(deed, HERALD_TAKEN, "/user", "%s is already %s of this campaign.", added.name,
                    added.owner ? "an owner" : "a member");
    if (!owner && !require_another_owner(deed, added.name))
        return false;
    person_admit(deed->campaign, added.name)->owner = owner;
    return true;
}

const struct entry_type ENTRY_MEMBER_ADDED = {"member.added", .may = require_owner, .apply = add};

/* The invite itself is outside the log; what the law can see is that an owner stands behind it. */
static bool join(struct deed *deed)
{
    const char *user = deed->actor.name;
    const char *inviter = herald_text_at(deed->data, "invited_by");
    const char *id = herald_text_at(deed->data, "nation");
    if (!law_actor(deed->campaign, inviter).owner)
        return deny(deed, HERALD_FORBIDDEN, "",
                    "This invite is from %s, who is not an owner of the campaign. Ask an owner "
                    "for a new one.",
                    inviter);
    if (deed->actor.member && (!id[0] || nation_is_played_by(deed->campaign, id, user)))
        return deny(deed, HERALD_TAKEN, "", "%s has already joined.", user);

    person_admit(deed->campaign, user);
    if (!id[0])
        return true;
    struct nation *nation = require_nation(deed, id, "/nation");
    return nation && nation_add_player(deed, nation, user);
}

const struct entry_type ENTRY_MEMBER_JOINED = {"member.joined", .apply = join};

static bool remove_member(struct deed *deed)
{
    const char *user = herald_text_at(deed->data, "user");
    struct person *person = require_known_member(deed, user);
    if (!person)
        return false;
    bool leaving = strcmp(user, deed->actor.name) == 0;
    if (!(leaving || require_owner(deed)) || !require_another_owner(deed, user))
        return false;
    person_dismiss(deed->campaign, person);
    return true;
}

const struct entry_type ENTRY_MEMBER_REMOVED = {"member.removed", .apply = remove_member};
