/* Secret orders that were opened, and could no longer be made. */
#include "reports/attack_list.h"

#include "reports/snapshot.h"

void unfiled_orders_tell(struct document *document, struct act *act, int64_t round)
{
    json_auto_t *orders = store_json(
        act->db,
        "SELECT json_group_array(json_object('nation', name, 'order', number, 'cause', cause))"
        "  FROM (SELECT n.name, u.value ->> 'order' AS number, u.value ->> 'summary' AS cause"
        "          FROM entries o INDEXED BY entries_by_attack"
        "         CROSS JOIN json_each(o.bytes, '$.data.unfiled') u"
        "         CROSS JOIN entries h INDEXED BY entries_in_order"
        "         CROSS JOIN nations n"
        "         WHERE o.campaign = :campaign AND o.battle = :battle AND o.attack = 0"
        "           AND o.type = 'orders.opened' AND o.seq <= :head"
        "           AND h.campaign = :campaign AND h.seq = o.bytes ->> '$.data.secret'"
        "           AND :round IN (0, h.bytes ->> '$.data.round')"
        "           AND n.campaign = :campaign AND n.id = h.bytes ->> '$.data.nation'"
        "         ORDER BY o.seq, u.key)",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(head, act->campaign->seq),
        BIND(round, round));
    snapshot_let_go(act->db);

    document_add(document, BLOCK_HEADING, TOPIC_ATTACKS, "Orders that could not be filed", "");
    size_t index;
    json_t *order;
    json_array_foreach (orders, index, order) {
        herald_buffer_auto lead = {0};
        herald_buffer_print(&lead, "%s, order %lld:", herald_text_at(order, "nation"),
                            herald_integer_at(order, "order"));
        document_add(document, BLOCK_ITEM, TOPIC_ATTACKS, lead.bytes,
                     herald_text_at(order, "cause"));
    }
}
