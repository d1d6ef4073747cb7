/* The rounds that wait: for a nation's orders, or for a director to open the secret ones. */
#include "views/inbox_section.h"

#include "law/forces.h"
#include "law/secrets.h"
#include "views/verbs.h"

enum column {
    BATTLE,
    DEADLINE,
    IS_DUE_WITHIN_A_DAY,
    IS_OVERDUE,
};

static json_t *fields_of_round(struct act *act, const struct rows *round, int64_t since_entry)
{
    json_auto_t *verbs = verbs_of_battle(act);
    char *since =
        store_text(act->db, "SELECT time FROM entries WHERE campaign = :campaign AND seq = :seq",
                   IN_CAMPAIGN(act), BIND(seq, since_entry));
    json_t *fields = inbox_fields_of_battle(act, verbs, since);
    json_object_update_new(fields, json_pack("{s:s?}", "deadline", row_text(round, DEADLINE)));
    return fields;
}

/* Places within a battle: the director's item is 1, and then each combatant's in turn. */
static void consider_round(struct inbox *inbox, struct act *act, const struct rows *round,
                           int64_t after)
{
    const struct battle *battle = act->battle;
    bool all_have_moved = true;
    for (size_t index = 0; index < battle->combatant_count; index++)
        all_have_moved &= battle->combatants[index].move != MOVE_NONE;
    if (after < 1 && (all_have_moved || row_integer(round, IS_OVERDUE)) &&
        act_allows(act, may_open_orders))
        inbox_add(inbox, "open-orders",
                  fields_of_round(act, round, orders_next_to_open(battle)->secret_orders),
                  (struct inbox_place){battle->id, 1});
    if (!row_integer(round, IS_DUE_WITHIN_A_DAY))
        return;

    for (size_t index = 0; index < battle->combatant_count && inbox_has_room(inbox); index++) {
        const struct combatant *combatant = &battle->combatants[index];
        struct inbox_place place = {battle->id, (int64_t)index + 2};
        if (place.second <= after || combatant->move != MOVE_NONE ||
            !nation_is_played_by(act->campaign, combatant->nation, act->actor.name))
            continue;
        json_t *fields = fields_of_round(act, round, battle->round_entry);
        json_object_set_new(fields, "nation", json_string(combatant->nation));
        inbox_add(inbox, "orders", fields, place);
    }
}

void inbox_search_rounds(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    rows_auto round = store_query(
        act->db,
        "SELECT b.id, deadline, unixepoch(deadline, '-1 day') <= unixepoch(), unixepoch(deadline) "
        "<= unixepoch()"
        "  FROM battles b INDEXED BY battles_under_way"
        "  LEFT JOIN rounds r ON r.campaign = :campaign AND r.battle = b.id AND r.id = b.round"
        " WHERE b.campaign = :campaign AND b.id >= :first AND status IN ('requested', 'open')"
        "   AND (deadline NOT NULL OR EXISTS (SELECT 1 FROM combatants WHERE campaign = :campaign"
        "                                       AND battle = b.id AND secret_orders))"
        " ORDER BY b.id",
        IN_CAMPAIGN(act), BIND(first, after.first));
    while (inbox_has_room(inbox) && rows_next(&round) &&
           act_take_battle(act, row_integer(&round, BATTLE)))
        consider_round(inbox, act, &round, act->battle->id == after.first ? after.second : 0);
}
