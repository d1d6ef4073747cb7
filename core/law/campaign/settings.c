/* Founding a campaign, changing its settings, and moving it on to a newer law. */
#include "law/campaign.h"

#include "law/people.h"
#include "law/types.h"

#include <string.h>

bool campaign_commit_next(struct deed *deed)
{
    if (deed->campaign->version < 2)
        return true;
    if (!json_object_get(deed->data, "next_commitment"))
        return deny(deed, HERALD_INVALID, "/next_commitment",
                    "The campaign needs a commitment for its next dice outside a battle.");
    deed->campaign->next_commitment = commitment_in(deed, deed->data);
    return true;
}

struct herald_dice *campaign_dice(const struct deed *deed, const struct commitment *commitment,
                                  const char *seed, const char *nonce)
{
    struct herald_draw draw = {
        .seed = seed,
        .campaign = deed->campaign->id,
        .attack = commitment->entry,
        .nonce = nonce,
        .attacker_secret = "",
        .defender_secret = "",
    };
    return law_version(deed->campaign->version)->draw_dice(&draw, deed->error);
}

static void set_settings(struct campaign *campaign, const json_t *data)
{
    if (json_object_get(data, "visibility"))
        campaign->is_private = strcmp(herald_text_at(data, "visibility"), "private") == 0;
    if (json_object_get(data, "upkeep"))
        campaign->upkeep = index_of_name(UPKEEP_NAMES, herald_text_at(data, "upkeep"));
    if (json_object_get(data, "player_rolls"))
        campaign->player_rolls = herald_flag_at(data, "player_rolls");
}

static const char *newer_setting(const json_t *data)
{
    if (index_of_name(UPKEEP_NAMES, herald_text_at(data, "upkeep")) == UPKEEP_REQUESTS)
        return "upkeep";
    return first_field_of(data, (const char *const[]){"ruleset", "player_rolls", NULL});
}

static bool may_create(struct deed *deed)
{
    return !deed->campaign->seq ||
           deny(deed, HERALD_WRONG_STATE, "", "A campaign is created once, by its first entry.");
}

/* Its id and its version are in the entry's envelope, and its keeper has set them. */
static bool create(struct deed *deed)
{
    struct campaign *campaign = deed->campaign;
    copy_text(campaign->system, herald_text_at(deed->data, "system"));
    if (!json_object_get(deed->data, "ruleset") &&
        !herald_system_find(herald_text_at(deed->data, "system"),
                            herald_integer_at(deed->data, "rules_version"), deed->error)) {
        deed->error->code = HERALD_NEEDS_NEWER;
        return herald_fail_within(deed->error, "/system");
    }
    copy_text(campaign->public_key, herald_text_at(deed->data, "public_key"));
    set_settings(campaign, deed->data);
    person_admit(campaign, deed->actor.name)->owner = true;
    return rules_adopt(deed, 0) && campaign_commit_next(deed);
}

const struct entry_type ENTRY_CAMPAIGN_CREATED = {
    "campaign.created",
    .may = may_create,
    .apply = create,
    .newer_field = newer_setting,
};

static bool update(struct deed *deed)
{
    set_settings(deed->campaign, deed->data);
    return true;
}

const struct entry_type ENTRY_CAMPAIGN_UPDATED = {
    "campaign.updated",
    .may = require_owner,
    .apply = update,
    .newer_field = newer_setting,
};

/* The host makes it, in the name of whoever first uses something new. */
static bool upgrade(struct deed *deed)
{
    int64_t version = herald_integer_at(deed->data, "version");
    if (version <= deed->campaign->version)
        return deny(deed, HERALD_WRONG_STATE, "/version",
                    "The campaign is at version %d of the law already.", deed->campaign->version);
    deed->campaign->version = (int)version;
    return campaign_commit_next(deed);
}

const struct entry_type ENTRY_LAW_UPGRADED = {"law.upgraded", .apply = upgrade};
