/* Nations, technologies, holdings and units in the tables. */
#include "projection/fact_tables.h"

#include "law/forces.h"

#include <herald/memory.h>

static void read_players(struct projection *projection, struct nation *nation)
{
    nation->players = json_array();
    rows_auto row =
        store_query(projection->db,
                    "SELECT user FROM players"
                    " WHERE campaign = :campaign AND nation = :nation ORDER BY position",
                    IN_CAMPAIGN(projection), BIND(nation, nation->fact.key.id));
    while (rows_next(&row))
        json_array_append_new(nation->players, json_string(row_text(&row, 0)));
}

static void read_open_battles(struct projection *projection, struct nation *nation)
{
    rows_auto row = store_query(
        projection->db,
        "SELECT id FROM battles b INDEXED BY battles_under_way CROSS JOIN combatants c"
        " WHERE b.campaign = :campaign AND status IN ('requested', 'open') AND status = 'open'"
        "   AND c.campaign = :campaign AND c.battle = b.id AND c.nation = :nation",
        IN_CAMPAIGN(projection), BIND(nation, nation->fact.key.id));
    while (rows_next(&row))
        nation_enter_battle(nation, row_integer(&row, 0));
}

static void read_nations(struct projection *projection, struct campaign *campaign,
                         struct fact_range range)
{
    enum {
        ID,
        NAME,
        ADJUSTMENT,
        SCIENCE,
        STATS,
        HOLDS,
        READY_TURN,
        ACTION_COUNT
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT id, name, science_adjustment, science, stats, holds, ready_turn, action_count"
        "  FROM nations WHERE campaign = :campaign AND id BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(first, range.first.id), BIND(last, range.last.id));
    while (rows_next(&row)) {
        struct nation *nation =
            campaign_recall(campaign, FACT_NATION, (struct fact_key){.id = row_text(&row, ID)});
        if (!nation)
            continue;
        replace_text(&nation->name, row_text(&row, NAME));
        nation->science_adjustment = row_integer(&row, ADJUSTMENT);
        nation->science = row_integer(&row, SCIENCE);
        nation->stats = row_json(&row, STATS);
        nation->holds = row_json(&row, HOLDS);
        nation->ready_turn = row_integer(&row, READY_TURN);
        nation->action_count = row_integer(&row, ACTION_COUNT);
        read_players(projection, nation);
        read_open_battles(projection, nation);
    }
}

static void save_players(struct projection *projection, const struct nation *nation)
{
    const char *id = nation->fact.key.id;
    store_run(projection->db, "DELETE FROM players WHERE campaign = :campaign AND nation = :nation",
              IN_CAMPAIGN(projection), BIND(nation, id));
    store_run(projection->db,
              "INSERT INTO players (campaign, nation, user, position)"
              " SELECT :campaign, :nation, value, key + 1 FROM json_each(:players)",
              IN_CAMPAIGN(projection), BIND(nation, id), BIND(players, nation->players));
}

static void save_nation(struct projection *projection, const void *fact)
{
    const struct nation *nation = fact;
    store_run(projection->db,
              "INSERT INTO nations (campaign, id, name, science_adjustment, science, stats, holds,"
              "                     ready_turn, action_count)"
              " VALUES (:campaign, :id, :name, :adjustment, :science, :stats, :holds,"
              "         :ready_turn, :actions)"
              " ON CONFLICT DO UPDATE SET name = :name, science_adjustment = :adjustment,"
              "    science = :science, stats = :stats, holds = :holds, ready_turn = :ready_turn,"
              "    action_count = :actions",
              IN_CAMPAIGN(projection), BIND(id, nation->fact.key.id), BIND(name, nation->name),
              BIND(adjustment, nation->science_adjustment), BIND(science, nation->science),
              BIND(stats, nation->stats), BIND(holds, nation->holds),
              BIND(ready_turn, nation->ready_turn), BIND(actions, nation->action_count));
    save_players(projection, nation);
}

const struct fact_table NATION_TABLE = {read_nations, save_nation};

static void read_technologies(struct projection *projection, struct campaign *campaign,
                              struct fact_range range)
{
    enum {
        ID,
        NAME,
        MILITARY,
        GRANTS
    };
    rows_auto row = store_query(projection->db,
                                "SELECT id, name, military, grants FROM technologies"
                                " WHERE campaign = :campaign AND id BETWEEN :first AND :last",
                                IN_CAMPAIGN(projection), BIND(first, range.first.id),
                                BIND(last, range.last.id));
    while (rows_next(&row)) {
        struct technology *technology =
            campaign_recall(campaign, FACT_TECHNOLOGY, (struct fact_key){.id = row_text(&row, ID)});
        if (!technology)
            continue;
        replace_text(&technology->name, row_text(&row, NAME));
        technology->military = row_integer(&row, MILITARY);
        technology->grants = row_json(&row, GRANTS);
    }
}

static void save_technology(struct projection *projection, const void *fact)
{
    const struct technology *technology = fact;
    store_run(projection->db,
              "INSERT INTO technologies (campaign, id, name, military, grants)"
              " VALUES (:campaign, :id, :name, :military, :grants)"
              " ON CONFLICT DO UPDATE SET name = :name",
              IN_CAMPAIGN(projection), BIND(id, technology->fact.key.id),
              BIND(name, technology->name), BIND(military, technology->military),
              BIND(grants, technology->grants));
}

const struct fact_table TECHNOLOGY_TABLE = {read_technologies, save_technology};

static void read_holdings(struct projection *projection, struct campaign *campaign,
                          struct fact_range range)
{
    enum {
        TECHNOLOGY,
        SELLER,
        ORIGIN
    };
    const char *nation = range.first.nation;
    rows_auto row = store_query(
        projection->db,
        "SELECT technology, seller, origin FROM holdings"
        " WHERE campaign = :campaign AND nation = :nation AND technology BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(nation, nation), BIND(first, range.first.id),
        BIND(last, range.last.id));
    while (rows_next(&row)) {
        struct fact_key key = {.nation = nation, .id = row_text(&row, TECHNOLOGY)};
        struct holding *holding = campaign_recall(campaign, FACT_HOLDING, key);
        if (!holding)
            continue;
        row_copy(&row, SELLER, holding->seller);
        row_copy(&row, ORIGIN, holding->origin);
    }
}

static void save_holding(struct projection *projection, const void *fact)
{
    const struct holding *holding = fact;
    if (holding->fact.removed) {
        store_run(projection->db,
                  "DELETE FROM holdings"
                  " WHERE campaign = :campaign AND nation = :nation AND technology = :technology",
                  IN_CAMPAIGN(projection), BIND(nation, holding->fact.key.nation),
                  BIND(technology, holding->fact.key.id));
        return;
    }
    store_run(projection->db,
              "REPLACE INTO holdings (campaign, nation, technology, seller, origin)"
              " VALUES (:campaign, :nation, :technology, nullif(:seller, ''), :origin)",
              IN_CAMPAIGN(projection), BIND(nation, holding->fact.key.nation),
              BIND(technology, holding->fact.key.id), BIND(seller, holding->seller),
              BIND(origin, holding->origin));
}

const struct fact_table HOLDING_TABLE = {read_holdings, save_holding};

static void read_units(struct projection *projection, struct campaign *campaign,
                       struct fact_range range)
{
    enum {
        ID,
        NATION,
        NAME,
        TECHNOLOGY,
        RETIRED,
        HELD_BATTLE,
        HELD_ATTACK,
        STRENGTH,
        STATS,
        OWN_STATS,
        ALTERED_BY,
        LOCATION,
        DETAILS
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT id, nation, name, technology, retired, held_battle, held_attack, strength, stats,"
        "       nullif(own_stats, stats), altered_by, location, details"
        "  FROM units WHERE campaign = :campaign AND id BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(first, range.first.id), BIND(last, range.last.id));
    while (rows_next(&row)) {
        struct unit *unit =
            campaign_recall(campaign, FACT_UNIT, (struct fact_key){.id = row_text(&row, ID)});
        if (!unit)
            continue;
        row_copy(&row, NATION, unit->nation);
        replace_text(&unit->name, row_text(&row, NAME));
        row_copy(&row, TECHNOLOGY, unit->technology);
        unit->retired = row_integer(&row, RETIRED);
        unit->hold = (struct hold){row_integer(&row, HELD_BATTLE), row_integer(&row, HELD_ATTACK)};
        unit->strength = row_integer(&row, STRENGTH);
        unit->altered_by = row_integer(&row, ALTERED_BY);
        if (row_text(&row, LOCATION))
            unit->location = herald_copy_text(row_text(&row, LOCATION));
        unit->details = row_json(&row, DETAILS);
        unit->stats = row_json(&row, STATS);
        unit->own_stats =
            row_text(&row, OWN_STATS) ? row_json(&row, OWN_STATS) : json_incref(unit->stats);
    }
}

/* OR FAIL spares SQLite a journal for each statement, which costs more the more a step has written.
 * A failure undoes the whole step anyway. */
static bool update_unit(struct projection *projection, const struct unit *unit)
{
    return store_run(
               projection->db,
               "UPDATE OR FAIL units"
               "   SET name = :name, technology = nullif(:technology, ''), retired = :retired,"
               "       strength = :strength, held_battle = :battle, held_attack = :attack,"
               "       stats = :stats, own_stats = coalesce(:own_stats, :stats),"
               "       altered_by = :altered_by, location = :location, details = :details"
               " WHERE campaign = :campaign AND id = :id AND +nation = :nation",
               IN_CAMPAIGN(projection), BIND(id, unit->fact.key.id), BIND(nation, unit->nation),
               BIND(name, unit->name), BIND(technology, unit->technology),
               BIND(retired, unit->retired), BIND(strength, unit->strength),
               BIND(battle, unit->hold.battle), BIND(attack, unit->hold.attack),
               BIND(stats, unit->stats), BIND(altered_by, unit->altered_by),
               BIND(location, unit->location), BIND(details, unit->details),
               BIND(own_stats, unit->own_stats == unit->stats ? NULL : unit->own_stats)) > 0;
}

static void save_unit(struct projection *projection, const void *fact)
{
    const struct unit *unit = fact;
    if (update_unit(projection, unit))
        return;
    /* It is new, or has passed to another nation. */
    store_run(projection->db,
              "INSERT INTO units (campaign, id, nation, name, strength, stats, own_stats)"
              " VALUES (:campaign, :id, :nation, '', 0, '', '')"
              " ON CONFLICT DO UPDATE SET nation = :nation",
              IN_CAMPAIGN(projection), BIND(id, unit->fact.key.id), BIND(nation, unit->nation));
    update_unit(projection, unit);
}

const struct fact_table UNIT_TABLE = {read_units, save_unit};
