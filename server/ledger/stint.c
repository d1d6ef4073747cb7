/* Holding one request to its share of the writer. */
#include "ledger/stint.h"

#include "law/types.h"
#include "ledger/quota.h"

enum {
    ENOUGH_BYTES = 4 << 20,
    ENOUGH_ENTRIES = 2000,
    ENOUGH_STEPS = STINT_MOST_STEPS / 2, /* so that the next request still fits */
};

struct stint stint_begin(const struct act *act)
{
    return (struct stint){act->stored->projection.log_bytes + ENOUGH_BYTES,
                          act->campaign->seq + ENOUGH_ENTRIES};
}

bool stint_is_over(const struct act *act, struct stint stint)
{
    return act->stored->projection.log_bytes >= stint.log_bytes ||
           act->campaign->seq >= stint.seq || act->campaign->steps_run >= ENOUGH_STEPS;
}

static bool is_made_in_bulk(const struct entry_type *type)
{
    return type == &ENTRY_ATTACK_FILED || type == &ENTRY_ACTION_FILED ||
           type == &ENTRY_UNIT_RAISED || type == &ENTRY_TECHNOLOGY_RESEARCHED;
}

bool stint_allows(struct act *act, const struct entry_type *type)
{
    if (act->campaign->steps_run < STINT_MOST_STEPS || !is_made_in_bulk(type))
        return true;
    refuse(act, HERALD_LIMIT_REACHED, "",
           "This is too much work for the ruleset at once, so nothing was done. Send it in smaller "
           "parts, or make the ruleset's \"require\" lines and prices simpler.");
    if (act->meter)
        act->meter->refusal = *act->error;
    return false;
}
