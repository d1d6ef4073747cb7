/* Plain rolls, which need no battle and change nothing: made at once, or in secret. */
#include "law/secrets.h"

#include "law/campaign.h"
#include "law/people.h"
#include "law/types.h"

#include <herald/resolve.h>

static json_t *request_for(const json_t *terms)
{
    return json_pack("{s:s, s:{s:s}}", "action", "roll", "situation", "formula",
                     herald_text_at(terms, "formula"));
}

bool plain_roll_check(struct deed *deed, const json_t *terms)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    json_auto_t *request = request_for(terms);
    if (!rules)
        return false;
    if (herald_check(rules, request, deed->error))
        return true;
    copy_text(deed->error->pointer, "/formula");
    return false;
}

json_t *plain_roll(struct deed *deed, const json_t *terms, const char *seed,
                   const struct commitment *commitment)
{
    if (!plain_roll_check(deed, terms))
        return NULL;
    json_auto_t *request = request_for(terms);
    struct herald_dice *dice =
        campaign_dice(deed, commitment, seed, herald_text_at(terms, "nonce"));
    json_t *result =
        dice ? herald_resolve(deed->campaign->rules, request, dice, deed->error) : NULL;
    herald_dice_free(dice);
    return result;
}

/* As with an attack, a director's own nonce proves nothing to anyone else. */
static bool roll_as(struct deed *deed, const json_t *terms, const struct commitment *commitment,
                    bool official)
{
    if (!require_seed(deed, commitment->hash, commitment->entry))
        return false;
    json_t *result = plain_roll(deed, terms, herald_text_at(deed->data, "seed"), commitment);
    if (!result)
        return false;
    bool committed = !official && herald_text_at(terms, "nonce")[0];
    deed_derive_result(deed, "result", result);
    deed_derive(deed, "assurance", json_string(committed ? "committed" : "signed"));
    return true;
}

static bool may_roll(struct deed *deed)
{
    return deed->campaign->player_rolls ? require_member(deed) : require_director(deed);
}

static bool roll(struct deed *deed)
{
    deed_derive(deed, "official", json_boolean(deed->actor.director));
    return roll_as(deed, deed->data, &deed->campaign->next_commitment, deed->actor.director) &&
           campaign_commit_next(deed);
}

const struct entry_type ENTRY_ROLL_MADE = {
    "roll.made",
    .text_field = "note",
    .may = may_roll,
    .apply = roll,
};

static bool hide(struct deed *deed)
{
    secret_hide(deed, SECRET_ROLL)->commitment = deed->campaign->next_commitment;
    return campaign_commit_next(deed);
}

const struct entry_type ENTRY_ROLL_HIDDEN = {"roll.hidden", .may = require_director, .apply = hide};

static bool open_roll(struct deed *deed)
{
    struct secret *roll =
        require_secret(deed, SECRET_ROLL, herald_integer_at(deed->data, "secret"));
    return roll && secret_open(deed, roll) &&
           roll_as(deed, json_object_get(deed->data, "content"), &roll->commitment, true);
}

const struct entry_type ENTRY_ROLL_OPENED = {
    "roll.opened",
    .text_field = "note",
    .may = require_director,
    .apply = open_roll,
};
