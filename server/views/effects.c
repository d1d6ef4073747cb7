/* Comparing nations and units with how they stood before. */
#include "views/effects.h"

#include "views/changes.h"
#include "views/unit.h"

static json_t *no_effects(void)
{
    return json_pack("{s:[], s:[], s:[]}", "nations", "units", "technologies");
}

static void add_nation(json_t *effects, const char *id, const char *name, json_t *before,
                       json_t *after)
{
    json_auto_t *old = json_pack("{s:O*}", "stats", before);
    json_auto_t *new = json_pack("{s:O*}", "stats", after);
    json_auto_t *changes = changes_between(old, new);
    if (json_array_size(changes))
        json_array_append_new(
            json_object_get(effects, "nations"),
            json_pack("{s:s, s:s, s:O}", "id", id, "name", name, "changes", changes));
}

/* `before` is NULL for one that is raised. */
static void add_unit(json_t *effects, const char *id, json_t *before, json_t *after)
{
    json_auto_t *changes = unit_changes_between(before, after);
    if (after && json_array_size(changes))
        json_array_append_new(json_object_get(effects, "units"),
                              json_pack("{s:s, s:s, s:s, s:b, s:O}", "id", id, "name",
                                        herald_text_at(after, "name"), "nation",
                                        herald_text_at(after, "nation"), "raised", !before,
                                        "changes", changes));
}

static void add_technology(json_t *effects, struct campaign *campaign, const char *id,
                           const char *nation, const char *seller)
{
    const struct technology *technology = find_technology(campaign, id);
    json_array_append_new(json_object_get(effects, "technologies"),
                          json_pack("{s:s, s:s, s:s, s:s?}", "id", id, "name",
                                    technology ? technology->name : id, "nation", nation, "from",
                                    seller[0] ? seller : NULL));
}

json_t *effects_of_trial(struct act *act, const struct act *copy)
{
    json_t *effects = no_effects();
    struct facts *changed = copy->campaign->changed;
    for_each_fact (nation, nation, changed[FACT_NATION]) {
        const struct nation *before = find_nation(act->campaign, nation->fact.key.id);
        add_nation(effects, nation->fact.key.id, nation->name, before ? before->stats : NULL,
                   nation->stats);
    }
    for_each_fact (unit, unit, changed[FACT_UNIT]) {
        json_auto_t *before = unit_version_of(find_unit(act->campaign, unit->fact.key.id));
        json_auto_t *after = unit_version_of(unit);
        add_unit(effects, unit->fact.key.id, before, after);
    }
    for_each_fact (holding, holding, changed[FACT_HOLDING])
        add_technology(effects, act->campaign, holding->fact.key.id, holding->fact.key.nation,
                       holding->seller);
    return effects;
}

json_t *nation_stats_as_of(struct act *act, const char *nation, int64_t seq)
{
    return store_json(act->db,
                      "SELECT stats FROM nation_versions WHERE campaign = :campaign"
                      "   AND nation = :nation AND seq <= :seq ORDER BY seq DESC LIMIT 1",
                      IN_CAMPAIGN(act), BIND(nation, nation), BIND(seq, seq));
}

struct span {
    int64_t first;
    int64_t last;
};

static void add_nations_within(json_t *effects, struct act *act, struct span span)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT id, name FROM nations n WHERE campaign = :campaign AND EXISTS"
                    " (SELECT 1 FROM nation_versions WHERE campaign = :campaign AND nation = n.id"
                    "     AND seq BETWEEN :first AND :last) ORDER BY id",
                    IN_CAMPAIGN(act), BIND(first, span.first), BIND(last, span.last));
    while (rows_next(&rows)) {
        json_auto_t *before = nation_stats_as_of(act, row_text(&rows, 0), span.first - 1);
        json_auto_t *after = nation_stats_as_of(act, row_text(&rows, 0), span.last);
        add_nation(effects, row_text(&rows, 0), row_text(&rows, 1), before, after);
    }
}

/* Takes a query for the units' ids. */
static json_t *effects_within(struct act *act, struct span span, struct rows query)
{
    rows_auto units = query;
    json_t *effects = no_effects();
    add_nations_within(effects, act, span);
    while (rows_next(&units)) {
        const char *id = row_text(&units, 0);
        json_auto_t *before = unit_version_as_of(act, id, span.first - 1);
        json_auto_t *after = unit_version_as_of(act, id, span.last);
        add_unit(effects, id, before, after);
    }
    return effects;
}

static void add_technologies_within(json_t *effects, struct act *act, struct span span)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT bytes -> 'data' FROM entries INDEXED BY entries_in_order"
                    " WHERE campaign = :campaign AND seq BETWEEN :first AND :last"
                    "   AND type IN ('technology.researched', 'technology.bought') ORDER BY seq",
                    IN_CAMPAIGN(act), BIND(first, span.first), BIND(last, span.last));
    while (rows_next(&rows)) {
        json_auto_t *data = row_json(&rows, 0);
        add_technology(effects, act->campaign, herald_text_at(data, "technology"),
                       herald_text_at(data, "nation"), herald_text_at(data, "from"));
    }
}

json_t *effects_of_entries(struct act *act, int64_t first, int64_t last)
{
    struct span span = {first, last};
    json_t *effects = effects_within(
        act, span,
        store_query(act->db,
                    "SELECT coalesce(key, bytes ->> '$.data.unit') AS unit"
                    "  FROM entries INDEXED BY entries_in_order"
                    "  LEFT JOIN json_each(bytes, '$.data.result.after')"
                    " WHERE campaign = :campaign AND seq BETWEEN :first AND :last AND unit NOT NULL"
                    " GROUP BY unit ORDER BY min(seq), unit",
                    IN_CAMPAIGN(act), BIND(first, first), BIND(last, last)));
    add_technologies_within(effects, act, span);
    return effects;
}

json_t *effects_of_turn(struct act *act, int64_t entry)
{
    return effects_within(
        act, (struct span){entry, entry},
        store_query(act->db,
                    "SELECT unit FROM units u CROSS JOIN unit_versions v"
                    " WHERE u.campaign = :campaign AND v.campaign = :campaign AND v.unit = u.id"
                    "   AND v.seq = :entry ORDER BY v.nation, unit",
                    IN_CAMPAIGN(act), BIND(entry, entry)));
}

struct herald_dice *example_dice(void)
{
    static const unsigned char NO_SEED[32];
    return herald_dice_seeded(NO_SEED);
}

json_t *refusal_view(const struct herald_error *error)
{
    return json_pack("{s:s, s:s}", "code", herald_code_name(error->code), "detail", error->detail);
}
