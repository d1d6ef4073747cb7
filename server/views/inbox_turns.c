/* What waits between battles: requests and actions for a director, and the turn for a player. */
#include "views/inbox_section.h"

#include "law/turns.h"
#include "views/nation_action.h"
#include "views/request.h"
#include "views/turn.h"

#include <herald/ruleset.h>

void inbox_search_requests(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    if (!act->actor.director)
        return;
    rows_auto rows = store_query(
        act->db,
        "SELECT id, json_object('request', id, 'nation', nations ->> 0, 'filed_by', actor,"
        "                       'since', time)"
        "  FROM requests r INDEXED BY requests_waiting"
        " CROSS JOIN entries e INDEXED BY entries_in_order"
        " WHERE r.campaign = :campaign AND status = 'pending' AND id > :after"
        "   AND e.campaign = :campaign AND seq = filed_entry ORDER BY id",
        IN_CAMPAIGN(act), BIND(after, after.first));
    while (inbox_has_room(inbox) && rows_next(&rows)) {
        const struct request *request = find_request(act->campaign, row_integer(&rows, 0));
        json_auto_t *verbs = request ? request_verbs(act, request) : NULL;
        if (!herald_json_lists(verbs, "approve"))
            continue;
        json_t *fields = row_json(&rows, 1);
        json_object_set(fields, "verbs", verbs);
        inbox_add(inbox, "request", fields, (struct inbox_place){row_integer(&rows, 0)});
    }
}

/* One item for each nation, however many of its actions wait. Its place is that of the first. */
void inbox_search_actions(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    enum {
        FIRST_ENTRY,
        NATION,
        NUMBER,
        FIELDS
    };
    if (!act->actor.director)
        return;
    rows_auto rows = store_query(
        act->db,
        "SELECT seq, nation, number,"
        "       json_object('nation', nation, 'count', count, 'filed_by', actor, 'since', time)"
        "  FROM (SELECT nation, min(filed_entry) AS first, number, count(*) AS count"
        "          FROM actions INDEXED BY actions_waiting"
        "         WHERE campaign = :campaign AND status = 'pending' GROUP BY nation)"
        " CROSS JOIN entries INDEXED BY entries_in_order"
        " WHERE campaign = :campaign AND seq = first AND first > :after ORDER BY first",
        IN_CAMPAIGN(act), BIND(after, after.first));
    while (inbox_has_room(inbox) && rows_next(&rows)) {
        const struct action *action =
            find_action(act->campaign, row_text(&rows, NATION), row_integer(&rows, NUMBER));
        json_auto_t *verbs = action ? action_verbs(act, action) : NULL;
        if (!herald_json_lists(verbs, "roll"))
            continue;
        json_t *fields = row_json(&rows, FIELDS);
        json_object_set(fields, "verbs", verbs);
        inbox_add(inbox, "action", fields, (struct inbox_place){row_integer(&rows, FIRST_ENTRY)});
    }
}

/* Every campaign is in a turn, but most never end one. */
static bool plays_by_turns(struct act *act)
{
    if (act->campaign->turns_ended)
        return true;
    const struct herald_rules *rules = act->campaign->version > 1 ? act_rules(act) : NULL;
    return rules && herald_rules_have_block(rules, HERALD_EACH_TURN);
}

/* An item's place is that of its nation among those that the actor plays. */
void inbox_search_turn(struct inbox *inbox, struct act *act, struct inbox_place after)
{
    if (!plays_by_turns(act))
        return;
    json_int_t number = turn_number(act->campaign);
    rows_auto rows = store_query(act->db,
                                 "SELECT nation, ready_turn FROM players p CROSS JOIN nations n"
                                 " WHERE p.campaign = :campaign AND user = :user"
                                 "   AND n.campaign = :campaign AND n.id = nation ORDER BY nation",
                                 IN_CAMPAIGN(act), BIND(user, act->actor.name));
    for (int64_t place = 1; inbox_has_room(inbox) && rows_next(&rows); place++) {
        if (place <= after.first || row_integer(&rows, 1) == number)
            continue;
        json_auto_t *turn = turn_view(act, number, TURN_BARE);
        json_t *fields = json_pack("{s:s, s:I, s:O?, s:O?, s:[s]}", "nation", row_text(&rows, 0),
                                   "turn", number, "deadline", json_object_get(turn, "deadline"),
                                   "since", json_object_get(turn, "begun_at"), "verbs", "ready");
        inbox_add(inbox, "turn", fields, (struct inbox_place){place});
    }
}
