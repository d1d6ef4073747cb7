/* The parts of a director's record that are read straight from the entries. */
#include "views/audit.h"

enum {
    AMENDMENTS_SHOWN = 100
};

/* A term runs from their accepting a battle to the first entry that took it from them. */
int64_t audit_units_raised(struct act *act, const char *user)
{
    return store_integer(
        act->db,
        "WITH terms AS MATERIALIZED ("
        "  SELECT battle, seq AS began, min("
        "    (SELECT coalesce(min(seq), 1 << 62) FROM entries INDEXED BY entries_by_attack"
        "      WHERE campaign = :campaign AND battle = a.battle AND attack = 0 AND seq > a.seq"
        "        AND type IN ('battle.released', 'battle.closed')),"
        "    (SELECT coalesce(min(seq), 1 << 62) FROM entries INDEXED BY entries_by_type"
        "      WHERE campaign = :campaign AND seq > a.seq"
        "        AND type IN ('director.revoked', 'member.removed', 'campaign.moved')"
        "        AND (type = 'campaign.moved' OR bytes ->> '$.data.user' = :user))) AS ended"
        "    FROM entries a INDEXED BY entries_by_type"
        "   WHERE campaign = :campaign AND type = 'battle.accepted' AND actor = :user)"
        "SELECT count(DISTINCT r.seq) FROM terms t"
        " CROSS JOIN entries r INDEXED BY entries_by_type"
        " CROSS JOIN combatants c"
        " WHERE r.campaign = :campaign AND r.type = 'unit.raised' AND r.actor = :user"
        "   AND r.seq > began AND r.seq < ended"
        "   AND c.campaign = :campaign AND c.battle = t.battle"
        "   AND c.nation = r.bytes ->> '$.data.nation'"
        "   AND NOT EXISTS (SELECT 1 FROM entries j INDEXED BY entries_by_attack"
        "         WHERE j.campaign = :campaign AND j.battle = t.battle AND j.attack = 0"
        "           AND j.seq > r.seq AND j.type = 'battle.joined'"
        "           AND j.bytes ->> '$.data.nation' = c.nation)",
        IN_CAMPAIGN(act), BIND(user, user));
}

json_t *audit_amendments(struct act *act, const char *user)
{
    json_t *views = json_array();
    rows_auto rows = store_query(
        act->db,
        "SELECT json_object('battle', e.battle, 'attack', e.attack, 'entry', e.seq, 'time', time,"
        "  'action', filing ->> 'action', 'filed_by', filed_by,"
        "  'filed', json_object('situation', json(coalesce(filing -> 'situation', '{}')),"
        "                       'repeat', coalesce(filing ->> 'repeat', 1)),"
        "  'approved', json_object('situation', json(bytes -> '$.data.input.situation'),"
        "                          'repeat', bytes ->> '$.data.input.repeat'),"
        "  'reason', body, 'reason_entry', e.seq)"
        "  FROM entries e INDEXED BY entries_that_amend"
        "  JOIN attacks a ON a.campaign = :campaign AND a.battle = e.battle AND a.id = e.attack"
        "  LEFT JOIN texts t ON t.campaign = :campaign AND t.seq = e.seq"
        " WHERE e.campaign = :campaign AND actor = :user"
        "   AND type = 'attack.approved' AND instr(bytes, '\"data\":{\"amended\":true')"
        " ORDER BY e.seq DESC LIMIT :most",
        IN_CAMPAIGN(act), BIND(user, user), BIND(most, AMENDMENTS_SHOWN));
    while (rows_next(&rows))
        json_array_append_new(views, row_json(&rows, 0));
    return views;
}

json_t *audit_stewardship(struct act *act, const char *user)
{
    return store_json(
        act->db,
        "SELECT json_object("
        "  'stat_edits', count(*) FILTER (WHERE type = 'nation.updated'"
        "                                   AND bytes -> '$.data.stats' NOT NULL),"
        "  'waivers', count(*) FILTER (WHERE bytes ->> '$.data.free'))"
        "  FROM entries INDEXED BY entries_by_type WHERE campaign = :campaign AND actor = :user"
        "   AND type IN ('nation.updated', 'unit.raised', 'technology.researched')",
        IN_CAMPAIGN(act), BIND(user, user));
}
