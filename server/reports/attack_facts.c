/* Gathering an attack's facts. No statement's cost grows with entries about other things. */
#include "reports/attack_facts.h"

#include "reports/snapshot.h"
#include "views/house_rules.h"
#include "views/warnings.h"
#include "views/workings.h"

static json_t *combatant_of(const json_t *roster, const char *nation)
{
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        if (strcmp(herald_text_at(combatant, "nation"), nation) == 0)
            return combatant;
    return NULL;
}

/* A unit goes by the name that it fought under, which is the one in the result's prose, and
 * by the nation that it had then. */
static void read_units(struct attack_facts *facts, struct act *act, const json_t *roster)
{
    json_auto_t *ids = json_array();
    json_array_extend(ids, json_object_get(facts->attack, "attackers"));
    json_array_extend(ids, json_object_get(facts->attack, "defenders"));
    int64_t ended = herald_integer_at(facts->attack, "entry");
    rows_auto unit = store_query(
        act->db,
        "SELECT u.id, name, (SELECT nation FROM unit_versions WHERE campaign = :campaign"
        "         AND unit = u.id AND seq <= :until ORDER BY seq DESC LIMIT 1)"
        "  FROM json_each(:ids) j CROSS JOIN units u ON campaign = :campaign AND u.id = j.value",
        BIND(ids, ids), IN_CAMPAIGN(act), BIND(until, ended ? ended : act->campaign->seq));
    while (rows_next(&unit)) {
        const char *id = row_text(&unit, 0);
        json_object_set_new(facts->bare_names, id, json_string(row_text(&unit, 1)));
        json_object_set(facts->nations, id, combatant_of(roster, row_text(&unit, 2)));
    }
    json_object_update_new(facts->bare_names,
                           herald_unit_names(json_object_get(facts->attack, "input")));
    json_object_update(facts->names, facts->bare_names);
}

/* Those made before it ended, and any later one that corrects it. */
static json_t *edits_of(struct act *act, const struct attack_facts *facts)
{
    int64_t ended = herald_integer_at(facts->attack, "entry");
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('entry', seq, 'by', actor, 'data', bytes -> 'data',"
        "         'reason', body, 'corrects', json(iif(seq > :until, 'true', 'false'))))"
        "  FROM (SELECT e.seq, actor, bytes, body"
        "          FROM (SELECT seq FROM json_each(:units) j"
        "                 CROSS JOIN entry_units ON campaign = :campaign AND unit = j.key"
        "                 WHERE seq > :filed AND seq <= :until"
        "                 UNION"
        "                SELECT seq FROM entries INDEXED BY entries_by_correction"
        "                 WHERE campaign = :campaign AND type = 'unit.edited'"
        "                   AND bytes ->> '$.data.corrects' = :ended AND seq <= :head"
        "                   AND bytes ->> '$.data.unit' IN (SELECT key FROM json_each(:units))) s"
        "         CROSS JOIN entries e ON e.campaign = :campaign AND e.seq = s.seq"
        "          LEFT JOIN texts t ON t.campaign = :campaign AND t.seq = e.seq"
        "         WHERE +type IN ('unit.edited', 'unit.reviewed') ORDER BY e.seq)",
        IN_CAMPAIGN(act), BIND(units, facts->names),
        BIND(filed, herald_integer_at(facts->attack, "filed_entry")), BIND(ended, ended),
        BIND(until, ended ? ended : act->campaign->seq), BIND(head, act->campaign->seq));
}

/* Changes to a rating that one of its units fights at, until approval fixed those. A unit fights at
 * the rating of whoever researched its technology. */
static json_t *ratings_of(struct act *act, const struct attack_facts *facts)
{
    const json_t *attack = facts->attack;
    int64_t approved = herald_integer_at(json_object_get(attack, "approval"), "entry");
    int64_t until = approved ? approved : herald_integer_at(attack, "entry");
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('entry', seq, 'by', actor, 'nation', nation,"
        "         'technology', technology, 'adjustment', adjustment))"
        "  FROM (SELECT seq, actor, n.name AS nation, t.name AS technology,"
        "               bytes ->> '$.data.science_adjustment' AS adjustment"
        "          FROM entries e INDEXED BY entries_by_type"
        "         CROSS JOIN nations n ON n.campaign = :campaign AND n.id = bytes ->> "
        "'$.data.nation'"
        "          LEFT JOIN technologies t"
        "            ON t.campaign = :campaign AND t.id = bytes ->> '$.data.technology'"
        "         WHERE e.campaign = :campaign"
        "           AND type IN ('technology.researched', 'nation.updated')"
        "           AND seq > :filed AND seq <= :until AND (t.military OR adjustment NOT NULL)"
        "           AND n.id IN (SELECT coalesce(origin, u.nation) FROM json_each(:units) j"
        "                         CROSS JOIN units u ON u.campaign = :campaign AND u.id = j.key"
        "                          LEFT JOIN holdings USING (campaign, nation, technology))"
        "         ORDER BY seq)",
        IN_CAMPAIGN(act), BIND(units, facts->names),
        BIND(filed, herald_integer_at(attack, "filed_entry")),
        BIND(until, until ? until : act->campaign->seq));
}

static bool ratings_matter(const json_t *roster)
{
    return json_object_size(json_object_get(json_array_get(roster, 0), "modifiers")) > 0;
}

/* Whoever was put out of the campaign after sealing could not reveal, and is not to blame. */
static void excuse_the_removed(struct act *act, const json_t *attack)
{
    size_t index;
    json_t *seal;
    json_array_foreach (json_object_get(attack, "seals"), index, seal) {
        bool removed = store_exists(
            act->db,
            "SELECT 1 FROM entries INDEXED BY entries_by_type"
            " WHERE campaign = :campaign AND type = 'member.removed' AND seq > :sealed"
            "   AND seq < :ended AND bytes ->> '$.data.user' = :user AND actor <> :user",
            IN_CAMPAIGN(act), BIND(sealed, herald_integer_at(seal, "entry")),
            BIND(ended, herald_integer_at(attack, "entry")),
            BIND(user, herald_text_at(seal, "by")));
        json_object_set_new(seal, "removed", json_boolean(removed));
    }
}

void facts_take_outcome(struct attack_facts *facts, const struct herald_rules *rules,
                        const json_t *nations)
{
    json_t *attack = facts->attack;
    bool lacks_steps = herald_flag_at(attack, "lacks_steps");
    if (herald_has_namesakes(json_object_get(attack, "input"))) {
        json_t *input = herald_namesakes_apart(json_object_get(attack, "input"), nations);
        json_object_set_new(attack, "input", input);
        if (!lacks_steps)
            json_object_set_new(
                attack, "result",
                herald_result_retold(rules, input, json_object_get(attack, "result")));
    }
    const json_t *input = json_object_get(attack, "input");
    json_object_update_new(facts->names, herald_unit_names(input));
    facts->outcome = (struct outcome){rules, input, json_object_get(attack, "result"), facts->names,
                                      lacks_steps};
}

struct attack_facts facts_read(struct act *act, const json_t *listed, const json_t *roster,
                               enum detail detail)
{
    struct attack_facts facts = {json_copy((json_t *)listed), json_object(), json_object(),
                                 json_object()};
    read_attack_entries(act, facts.attack, detail);
    read_units(&facts, act, roster);
    facts.edits = edits_of(act, &facts);
    if (ratings_matter(roster))
        facts.ratings = ratings_of(act, &facts);
    if (json_object_get(facts.attack, "withheld"))
        excuse_the_removed(act, facts.attack);

    const json_t *input = json_object_get(facts.attack, "input");
    const json_t *approval = json_object_get(facts.attack, "approval");
    json_auto_t *nations = herald_has_namesakes(input) ? nations_of_units(act, input) : NULL;
    if (json_object_get(facts.attack, "result"))
        facts.rules = act_rules_as_of(act, herald_integer_at(approval, "rules_entry"));
    json_object_set_new(facts.attack, "modifiers", modifiers_of_attack(act, facts.attack));
    snapshot_let_go(act->db);
    if (facts.rules)
        facts_take_outcome(&facts, facts.rules, nations);
    return facts;
}

void facts_close(struct attack_facts *facts)
{
    json_decref(facts->attack);
    json_decref(facts->bare_names);
    json_decref(facts->names);
    json_decref(facts->nations);
    json_decref(facts->edits);
    json_decref(facts->ratings);
    herald_rules_release(facts->rules);
}
