/* Taking up a campaign, and what is in hand within it. */
#include "ledger/act.h"

#include "law/attacks.h"
#include "law/forces.h"
#include "ledger/ledger.h"

static void take_up(struct act *act, struct stored_campaign *stored)
{
    act->stored = stored;
    act->campaign = &stored->campaign;
    act->key = stored->projection.key;
    act->campaign->steps_run = 0;
}

static bool load(struct act *act, const char *id, const char *user)
{
    /* Either may belong to what is put down. */
    char campaign[ID_SIZE + 1];
    struct actor actor = {0};
    copy_text(campaign, id);
    copy_text(actor.name, user);
    act_close(act);

    struct stored_campaign *stored = act->ledger
                                         ? campaign_cache_take(&act->ledger->cache, campaign)
                                         : stored_campaign_open(act->db, campaign);
    if (!stored)
        return false;
    take_up(act, stored);
    act_become(act, actor.name);
    return true;
}

bool act_open(struct act *act, const char *campaign, const char *user)
{
    if (load(act, campaign, user) && (act->actor.member || !act->campaign->is_private))
        return true;
    return refuse(act, HERALD_NOT_FOUND, "",
                  "There is no such campaign. Check its id; a private one is seen only by its "
                  "members, signed in.");
}

bool act_open_as_host(struct act *act, const char *campaign, const char *user)
{
    return load(act, campaign, user) ||
           refuse(act, HERALD_NOT_FOUND, "", "There is no campaign \"%s\".", campaign);
}

bool act_open_copy(struct act *copy, const struct act *act)
{
    *copy = (struct act){act->db, act->error};
    return act_open_as_host(copy, act->campaign->id, act->actor.name);
}

void act_open_new(struct act *act)
{
    act_close(act);
    take_up(act, stored_campaign_new(act->db));
    act_become(act, act->actor.name);
}

void act_become(struct act *act, const char *user)
{
    struct actor stranger = {0};
    copy_text(stranger.name, user);
    act->actor = act->campaign ? law_actor(act->campaign, stranger.name) : stranger;
}

/* One that has ended can be large, and is seldom wanted again. */
static void put_down_attack(struct act *act)
{
    struct attack *attack = act->attack;
    if (attack && attack_has_ended(attack) && !attack->fact.changed)
        campaign_forget(act->campaign, &attack->fact);
    act->attack = NULL;
    replace_json(&act->fresh, NULL);
}

void act_close(struct act *act)
{
    put_down_attack(act);
    if (act->stored && act->ledger)
        campaign_cache_put_back(&act->ledger->cache, act->stored);
    else
        stored_campaign_free(act->stored);
    act->stored = NULL;
    act->campaign = NULL;
    act->battle = NULL;
}

bool act_take_battle(struct act *act, int64_t id)
{
    put_down_attack(act);
    struct deed deed = act_deed(act);
    bool found = deed_take_battle(&deed, id);
    act->battle = deed.battle;
    return found;
}

bool act_take_attack(struct act *act, int64_t id)
{
    put_down_attack(act);
    struct deed deed = act_deed(act);
    bool found = deed_take_attack(&deed, id);
    act->attack = deed.attack;
    return found;
}

struct deed act_deed(const struct act *act)
{
    return (struct deed){act->campaign, act->error, act->actor, act->battle, act->attack};
}

bool act_require(struct act *act, bool (*condition)(struct deed *deed))
{
    struct deed deed = act_deed(act);
    return condition(&deed);
}

bool act_allows(const struct act *act, bool (*condition)(struct deed *deed))
{
    struct deed deed = act_deed(act);
    return law_allows(&deed, condition);
}

const struct nation *act_nation(struct act *act, const char *id, const char *pointer)
{
    struct deed deed = act_deed(act);
    return require_nation(&deed, id, pointer);
}

const struct technology *act_technology(struct act *act, const char *id, const char *pointer)
{
    struct deed deed = act_deed(act);
    return require_technology(&deed, id, pointer);
}

const struct unit *act_unit(struct act *act, const char *id)
{
    struct deed deed = act_deed(act);
    return require_unit(&deed, id, HERALD_NOT_FOUND);
}

const struct herald_rules *act_rules(struct act *act)
{
    return campaign_rules(act->campaign, act->error);
}

struct herald_rules *act_rules_as_of(struct act *act, int64_t rules_entry)
{
    return act->campaign->source->find_rules(act->campaign, rules_entry, act->error);
}
