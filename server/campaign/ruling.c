/* Ruling on a result. */
#include "campaign/ruling.h"

#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/text.h"
#include "campaign/types.h"

static bool may_rule(struct act *act)
{
    return require_battle_director(act) && require_attack_status(act, ATTACK_ROLLED);
}

/* A ruling is all in its text. */
static bool rule(struct act *act, json_t *data)
{
    (void)act;
    (void)data;
    return true;
}

const struct entry_type ENTRY_ATTACK_RULED = {"attack.ruled",       ABOUT_ATTACK,
                                              .text_field = "text", .needs_text = true,
                                              .may = may_rule,      .enact = rule};

#define RULING_VIEWS                                                                               \
    "json_object('id', seq, 'entry', seq, 'by', actor, 'time', time,"                              \
    "  " SQL_TEXT(                                                                                 \
        "text",                                                                                    \
        "e.seq") ") FROM entries e INDEXED BY entries_by_attack"                                   \
                 " WHERE campaign = ?1 AND battle = ?2 AND attack = ?3 AND type = 'attack.ruled'"

json_t *ruling_view(struct act *act, int64_t id)
{
    json_t *view = store_json(act->db, "SELECT " RULING_VIEWS " AND seq = ?4", act->campaign.key,
                              act->battle.id, act->attack.id, id);
    if (!view)
        refuse(act, HERALD_NOT_FOUND, "", "This attack has no such ruling.");
    return view;
}

json_t *ruling_list(struct act *act, const struct listing *listing)
{
    rows_auto rows =
        store_query(act->db, "SELECT seq, " RULING_VIEWS " AND seq > ?4 + 0 ORDER BY seq",
                    act->campaign.key, act->battle.id, act->attack.id, listing->after);
    return page_of(&rows, listing->limit);
}
