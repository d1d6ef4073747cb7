/* Ending a turn, and a player's word that their nation is ready for that. */
#include "law/turns.h"

#include "law/campaign.h"
#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

#include <herald/ruleset.h>

int64_t turn_number(const struct campaign *campaign)
{
    return campaign->turns_ended + 1;
}

static bool require_no_nation(struct deed *deed)
{
    facts_auto nations = campaign_facts(deed->campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        if (herald_json_lists(nation->players, deed->actor.name))
            return deny(deed, HERALD_NOT_NEUTRAL, "",
                        "The end of a turn throws dice here, and %s plays %s. A Battle Director "
                        "who plays no nation must end it.",
                        deed->actor.name, nation->name);
    return true;
}

static bool may_end(struct deed *deed)
{
    if (!require_director(deed))
        return false;
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    return rules && (!herald_block_throws_dice(rules, HERALD_EACH_TURN) || require_no_nation(deed));
}

static bool require_current(struct deed *deed)
{
    int64_t current = turn_number(deed->campaign);
    return herald_integer_at(deed->data, "turn") == current ||
           deny(deed, HERALD_WRONG_STATE, "/turn", "The campaign is in turn %lld, not turn %lld.",
                (long long)current, herald_integer_at(deed->data, "turn"));
}

/* Uses up the campaign's seed, and commits it to the next. */
static struct herald_dice *draw_dice(struct deed *deed)
{
    struct commitment used = deed->campaign->next_commitment;
    if (!require_seed(deed, used.hash, used.entry) || !campaign_commit_next(deed))
        return NULL;
    return campaign_dice(deed, &used, herald_text_at(deed->data, "seed"),
                         herald_text_at(deed->data, "nonce"));
}

static bool end(struct deed *deed)
{
    if (!require_current(deed) || !require_real_deadline(deed) || !require_turn_unheld(deed))
        return false;
    struct herald_dice *dice = NULL;
    if (herald_block_throws_dice(deed->campaign->rules, HERALD_EACH_TURN)) {
        dice = draw_dice(deed);
        if (!dice)
            return false;
    } else {
        deed_derive(deed, "seed", NULL);
        deed_derive(deed, "next_commitment", NULL);
    }
    json_t *result = turn_run(deed, NULL, dice);
    herald_dice_free(dice);
    if (!result)
        return false;
    deed_derive_result(deed, "result", result);
    deed->campaign->turns_ended++;
    return true;
}

const struct entry_type ENTRY_TURN_ENDED = {
    "turn.ended",
    .text_field = "note",
    .may = may_end,
    .apply = end,
};

static bool declare_readiness(struct deed *deed)
{
    struct nation *nation = require_nation(deed, herald_text_at(deed->data, "nation"), "/nation");
    if (!nation || !require_player(deed, nation) || !require_current(deed))
        return false;
    int64_t turn = turn_number(deed->campaign);
    bool ready = herald_flag_at(deed->data, "ready");
    if (ready == (nation->ready_turn == turn))
        return deny(deed, HERALD_WRONG_STATE, "", "That is how %s stands already.", nation->name);
    nation->ready_turn = ready ? turn : 0;
    campaign_change(deed->campaign, &nation->fact);
    return true;
}

const struct entry_type ENTRY_TURN_READIED = {
    "turn.readied",
    .may = require_member,
    .apply = declare_readiness,
};
