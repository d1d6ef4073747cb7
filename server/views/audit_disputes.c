/* The disputes of a director's rolls, and the verdicts that they gave on those of others. */
#include "views/audit.h"

enum {
    DISPUTES_SHOWN = 100
};

static json_t *disputes_involving(struct act *act, const char *user)
{
    return store_json(
        act->db,
        "SELECT json_group_array(json(dispute)) FROM ("
        "  SELECT json_object('battle', d.battle, 'attack', d.attack, 'entry', d.seq,"
        "    'time', d.time, 'action', filing ->> 'action', 'filed_by', filed_by,"
        "    'rolled_by', rolled_by, 'by', d.actor, 'reason_entry', d.seq,"
        "    'reason', (SELECT body FROM texts WHERE campaign = :campaign AND seq = d.seq),"
        "    'verdict', json(iif(v.seq IS NULL, NULL, json_object('verdict', a.dispute,"
        "      'by', v.actor, 'entry', v.seq, 'time', v.time, 'reason_entry', v.seq,"
        "      'reason', (SELECT body FROM texts WHERE campaign = :campaign AND seq = v.seq)))))"
        "         AS dispute"
        "    FROM entries d INDEXED BY entries_by_type"
        "   CROSS JOIN attacks a"
        "      ON a.campaign = :campaign AND a.battle = d.battle AND a.id = d.attack"
        "    LEFT JOIN entries v INDEXED BY entries_by_attack ON v.campaign = :campaign"
        "     AND v.battle = d.battle AND v.attack = d.attack AND v.type = 'attack.judged'"
        "   WHERE d.campaign = :campaign AND d.type = 'attack.disputed'"
        "     AND :user IN (rolled_by, v.actor) ORDER BY d.seq DESC LIMIT :most)",
        IN_CAMPAIGN(act), BIND(user, user), BIND(most, DISPUTES_SHOWN));
}

json_t *audit_disputes(struct act *act, const char *user)
{
    json_t *record = store_json(
        act->db,
        "SELECT json_object('disputes', count(*),"
        "  'mistaken', count(*) FILTER (WHERE dispute = 'mistaken'),"
        "  'verdicts', (SELECT count(*) FROM entries INDEXED BY entries_by_type"
        "                WHERE campaign = :campaign AND type = 'attack.judged' AND actor = :user))"
        "  FROM entries d INDEXED BY entries_by_type"
        " CROSS JOIN attacks a ON a.campaign = :campaign AND a.battle = d.battle AND a.id = "
        "d.attack"
        " WHERE d.campaign = :campaign AND type = 'attack.disputed' AND rolled_by = :user",
        IN_CAMPAIGN(act), BIND(user, user));
    json_object_set_new(record, "disputed", disputes_involving(act, user));
    return record;
}
