/* Turns and actions take their dice from the campaign's own commitment. */
#include "ledger/turn_drafts.h"

#include "law/turns.h"

#include <herald/ruleset.h>

static void assume_current_turn(struct draft *draft)
{
    json_int_t current = turn_number(draft->act->campaign);
    json_object_update_missing_new(draft->data, json_pack("{s:I}", "turn", current));
}

bool draft_end_of_turn(struct draft *draft)
{
    const struct herald_rules *rules = act_rules(draft->act);
    if (!rules)
        return false;
    assume_current_turn(draft);
    if (herald_block_throws_dice(rules, HERALD_EACH_TURN)) {
        draft_reveal_seed(draft, draft->act->campaign->next_commitment.hash);
        draft_draw_seed(draft, draft->data);
    }
    return true;
}

bool draft_readiness(struct draft *draft)
{
    assume_current_turn(draft);
    json_object_update_missing_new(draft->data, json_pack("{s:b}", "ready", true));
    return true;
}

bool draft_action(struct draft *draft)
{
    const char *commitment = draft->act->campaign->next_commitment.hash;
    json_object_update_missing_new(draft->data,
                                   json_pack("{s:s, s:s}", "commitment", commitment, "nonce", ""));
    draft_draw_seed(draft, draft->data);
    return true;
}

bool draft_end_of_action(struct draft *draft)
{
    struct deed deed = act_deed(draft->act);
    const struct action *action = require_waiting_action(&deed, draft->data);
    if (action)
        draft_reveal_seed(draft, herald_text_at(action->filing, "commitment"));
    return action != NULL;
}
