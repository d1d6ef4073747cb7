/* Gathering an attack's facts, and saying who fought. */
#include "reports/dossier.h"

#include "campaign/attack.h"
#include "campaign/house_rules.h"
#include "campaign/muster.h"
#include "campaign/unit.h"

#include <string.h>

static json_t *combatant_of(const json_t *roster, const char *nation)
{
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        if (strcmp(herald_text_at(combatant, "nation"), nation) == 0)
            return combatant;
    return NULL;
}

/* A unit goes by the name that it fought under, which is the one in the result's prose. */
static void name_units(struct dossier *dossier, struct act *act, const json_t *roster,
                       enum party party)
{
    const json_t *input = json_object_get(dossier->attack, "input");
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(dossier->attack, PARTY_UNITS[party]), index, item) {
        const char *id = json_string_value(item);
        rows_auto unit =
            store_query(act->db, "SELECT name, nation FROM units WHERE campaign = ?1 AND id = ?2",
                        act->campaign.key, id);
        if (!rows_next(&unit))
            return;
        const json_t *fought = json_array_get(json_object_get(input, PARTY_UNITS[party]), index);
        const char *name = fought ? herald_text_at(fought, "name") : row_text(&unit, 0);
        json_object_set_new(dossier->names, id, json_string(name));
        json_object_set(dossier->nations, id, combatant_of(roster, row_text(&unit, 1)));
    }
}

#define IS_CORRECTION SQL_BOOLEAN("?4 AND seq > ?4")

/* Those made before it ended, and any later one that corrects it. */
static json_t *edits_of(struct act *act, const struct dossier *dossier)
{
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('entry', seq, 'by', actor, 'data', bytes -> 'data',"
        "         'reason', body, 'corrects', " IS_CORRECTION "))"
        "  FROM (SELECT e.seq, actor, bytes, body FROM entries e INDEXED BY entries_by_type"
        "          LEFT JOIN texts t ON t.campaign = ?1 AND t.seq = e.seq"
        "         WHERE e.campaign = ?1 AND type IN ('unit.edited', 'unit.reviewed') AND e.seq > ?3"
        "           AND bytes ->> '$.data.unit' IN (SELECT key FROM json_each(?2))"
        "           AND (?4 = 0 OR e.seq < ?4 OR bytes ->> '$.data.corrects' = ?4)"
        "         ORDER BY e.seq)",
        act->campaign.key, dossier->names, herald_integer_at(dossier->attack, "filed_entry"),
        herald_integer_at(dossier->attack, "entry"));
}

/* Changes to a rating that one of its units fights at, until approval fixed those. */
static json_t *ratings_of(struct act *act, const struct dossier *dossier)
{
    const json_t *attack = dossier->attack;
    int64_t approved = herald_integer_at(json_object_get(attack, "approval"), "entry");
    int64_t until = approved ? approved : herald_integer_at(attack, "entry");
    return store_json(
        act->db,
        "SELECT json_group_array(json_object('entry', seq, 'by', actor, 'nation', nation,"
        "         'technology', technology, 'adjustment', adjustment))"
        "  FROM (SELECT seq, actor, n.name AS nation, t.name AS technology,"
        "               bytes ->> '$.data.science_adjustment' AS adjustment"
        "          FROM entries e INDEXED BY entries_by_type"
        "         CROSS JOIN nations n ON n.campaign = ?1 AND n.id = bytes ->> '$.data.nation'"
        "          LEFT JOIN technologies t"
        "            ON t.campaign = ?1 AND t.id = bytes ->> '$.data.technology'"
        "         WHERE e.campaign = ?1 AND type IN ('technology.researched', 'nation.updated')"
        "           AND seq > ?3 AND seq < ?4 AND (t.military OR adjustment NOT NULL)"
        "           AND n.id IN (SELECT " SQL_UNIT_RATED_AS " FROM units u WHERE campaign = ?1"
        "                           AND id IN (SELECT key FROM json_each(?2)))"
        "         ORDER BY seq)",
        act->campaign.key, dossier->names, herald_integer_at(attack, "filed_entry"),
        until ? until : INT64_MAX);
}

static bool ratings_matter(const json_t *roster)
{
    return json_object_size(json_object_get(json_array_get(roster, 0), "modifiers")) > 0;
}

struct dossier dossier_open(struct act *act, const json_t *roster)
{
    struct dossier dossier = {attack_view(act), json_object(), json_object()};
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        name_units(&dossier, act, roster, party);
    dossier.edits = edits_of(act, &dossier);
    if (ratings_matter(roster))
        dossier.ratings = ratings_of(act, &dossier);

    const json_t *result = json_object_get(dossier.attack, "result");
    const json_t *approval = json_object_get(dossier.attack, "approval");
    if (result)
        dossier.rules = house_rules_as_of(act, herald_integer_at(approval, "rules_entry"));
    if (dossier.rules)
        dossier.outcome = (struct outcome){dossier.rules, json_object_get(dossier.attack, "input"),
                                           result, dossier.names};
    return dossier;
}

void dossier_close(struct dossier *dossier)
{
    json_decref(dossier->attack);
    json_decref(dossier->names);
    json_decref(dossier->nations);
    json_decref(dossier->edits);
    json_decref(dossier->ratings);
    rulebook_put_down(&dossier->rules);
}

static const json_t *nation_of(const struct dossier *dossier, const json_t *unit)
{
    return unit ? json_object_get(dossier->nations, json_string_value(unit)) : NULL;
}

/* A nation is named once, after the last of its units in a row. */
static void add_party(struct phrase *phrase, const struct dossier *dossier, const json_t *units,
                      size_t most)
{
    size_t count = json_array_size(units);
    size_t named = count < most ? count : most;
    for (size_t index = 0; index < named; index++) {
        const json_t *unit = json_array_get(units, index);
        const char *separator = index + 1 == count ? " and " : ", ";
        phrase_add(phrase, "%s%s", index ? separator : "",
                   herald_text_at(dossier->names, json_string_value(unit)));

        const json_t *nation = nation_of(dossier, unit);
        if (index + 1 < named && nation == nation_of(dossier, json_array_get(units, index + 1)))
            continue;
        bool played = json_array_size(json_object_get(nation, "players"));
        if (nation)
            phrase_add(phrase, " (%s%s)", herald_text_at(nation, "name"),
                       played ? "" : ", run by the directors");
    }
    if (named < count)
        phrase_add(phrase, " and %zu more", count - named);
}

void dossier_add_parties(struct phrase *phrase, const struct dossier *dossier, size_t most)
{
    phrase_auto parties = {0};
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const json_t *units = json_object_get(dossier->attack, PARTY_UNITS[party]);
        if (json_array_size(units))
            phrase_next(&parties, " against ");
        add_party(&parties, dossier, units, most);
    }
    phrase_next(&parties, ".");
    phrase_add(phrase, "%s", phrase_text(&parties));
}

void dossier_add_fate(struct phrase *phrase, const struct dossier *dossier)
{
    const json_t *attack = dossier->attack;
    const char *status = herald_text_at(attack, "status");
    const char *reason = herald_text_at(attack, "reason");
    if (strcmp(status, "pending") == 0)
        phrase_add(phrase, "Pending: it waits for the Battle Director, and has not been rolled.");
    else if (strcmp(status, "approved") == 0)
        phrase_add(phrase, "Approved by %s, and not yet rolled.",
                   herald_text_at(json_object_get(attack, "approval"), "by"));
    else if (strcmp(status, "lapsed") == 0)
        phrase_add(phrase, "It lapsed unrolled when the campaign was restored or moved, and may be "
                           "filed again.");
    else
        phrase_add(phrase, "It was %s by %s, and not rolled.%s%s", status,
                   herald_text_at(attack, "ended_by"), *reason ? " Reason: " : "", reason);

    size_t index;
    json_t *seal;
    json_array_foreach (json_object_get(attack, "seals"), index, seal)
        if (herald_json_lists(json_object_get(attack, "withheld"), herald_text_at(seal, "side")))
            phrase_add(phrase, " The secret of %s was not revealed.", herald_text_at(seal, "by"));
}
