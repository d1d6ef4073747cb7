/* Raising and editing units. */
#include "campaign/unit.h"

#include "campaign/holding.h"
#include "campaign/house_rules.h"
#include "campaign/naming.h"
#include "campaign/nation.h"
#include "campaign/revision.h"
#include "campaign/round.h"
#include "campaign/technology.h"
#include "campaign/types.h"
#include "campaign/upkeep.h"

#include <stdio.h>
#include <stdlib.h>

bool unit_refuse_missing(struct act *act, enum herald_code code, const char *id)
{
    return refuse(act, code, "",
                  "This campaign has no unit with the id \"%s\". Its list of units has their ids.",
                  id);
}

bool unit_refuse_held(struct act *act, const char *id, int64_t battle, int64_t attack)
{
    return refuse(
        act, HERALD_UNIT_HELD, "",
        "%s is held by attack %lld of battle %lld, which is approved. That must be rolled "
        "or rejected first.",
        id, (long long)attack, (long long)battle);
}

bool unit_load(struct act *act, const char *id, struct unit *unit)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT id, nation, technology, held_battle, held_attack, own_stats, stats"
                    "  FROM units WHERE campaign = ?1 AND id = ?2",
                    act->campaign.key, id);
    if (!rows_next(&rows))
        return unit_refuse_missing(act, HERALD_NOT_FOUND, id);
    row_copy(&rows, 0, unit->id);
    row_copy(&rows, 1, unit->nation);
    row_copy(&rows, 2, unit->technology);
    unit->held_battle = row_integer(&rows, 3);
    unit->held_attack = row_integer(&rows, 4);
    unit->own_stats = row_json(&rows, 5);
    unit->stats = row_json(&rows, 6);
    return true;
}

void unit_release(struct unit *unit)
{
    json_decref(unit->own_stats);
    json_decref(unit->stats);
}

/* Puts back what was given wherever a grant covers it, so that a grant ends with its technology. */
static void uncover(json_t *stats, json_t *grants, const json_t *given)
{
    const char *stat;
    json_t *grant;
    json_object_foreach (grants, stat, grant) {
        json_t *own = json_object_get(given, stat);
        if (json_is_object(grant))
            uncover(json_object_get(stats, stat), grant, own);
        else if (own)
            json_object_set(stats, stat, own);
        else
            json_object_del(stats, stat);
    }
}

/* What a grant covers comes back when the grant ends, so it must be sound too. */
static bool check_covered(struct act *act, const struct herald_rules *rules, json_t *grants,
                          const json_t *given)
{
    json_auto_t *covered = json_object();
    const char *stat;
    json_t *grant;
    json_object_foreach (grants, stat, grant)
        json_object_set(covered, stat, json_object_get(given, stat));
    return herald_grants_check(rules, covered, act->error);
}

/* Defaults are filled in for good, or a full strength would follow the losses down. */
static bool outfit(struct act *act, const struct herald_rules *rules, const struct unit *unit,
                   const json_t *given)
{
    json_auto_t *grants = technology_grants(act, unit->technology);
    if (!check_covered(act, rules, grants, given))
        return herald_fail_within(act->error, "/stats");
    json_auto_t *granted = herald_json_merge(given, grants);
    json_auto_t *stats = herald_stats_complete(rules, granted, act->error);
    if (!stats)
        return herald_fail_within(act->error, "/stats");

    json_auto_t *own_stats = json_deep_copy(stats);
    uncover(own_stats, grants, given);
    store_run(act->db,
              "UPDATE units SET technology = nullif(?3, ''), own_stats = ?4, stats = ?5,"
              "       strength = ?6 WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, unit->id, unit->technology, own_stats, stats,
              herald_stats_strength(rules, stats));
    return true;
}

bool unit_amend(struct act *act, struct unit *unit, const json_t *patch)
{
    if (unit->held_battle)
        return unit_refuse_held(act, unit->id, unit->held_battle, unit->held_attack);
    rules_auto *rules = house_rules_in_force(act);
    if (!rules)
        return false;
    round_remember_unit(act, unit->id);
    json_auto_t *given = herald_json_merge(unit->own_stats, patch);
    return outfit(act, rules, unit, given);
}

void unit_suffer(struct act *act, const struct herald_rules *rules, const char *id,
                 const json_t *before, const json_t *after)
{
    if (json_equal(before, after))
        return;
    round_remember_unit(act, id);
    json_auto_t *changes = herald_stats_changing(rules, after);
    store_run(act->db,
              "UPDATE units SET own_stats = json_patch(own_stats, ?3),"
              "       stats = json_patch(stats, ?3), strength = ?4 WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, id, changes, herald_stats_strength(rules, after));
}

bool unit_refit_all(struct act *act, const struct herald_rules *rules)
{
    json_auto_t *ids = store_json(act->db,
                                  "SELECT json_group_array(id) FROM"
                                  " (SELECT id FROM units WHERE campaign = ?1 ORDER BY id)",
                                  act->campaign.key);
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        unit_auto unit = {0};
        if (unit_load(act, json_string_value(id), &unit) &&
            outfit(act, rules, &unit, unit.own_stats))
            continue;
        struct herald_error fault = *act->error;
        return refuse(act, HERALD_INVALID, "/rules",
                      "Under these rules the unit \"%s\" would be invalid at %s: %s Change that "
                      "unit first.",
                      json_string_value(id), fault.pointer, fault.detail);
    }
    return true;
}

static bool build_on(struct act *act, struct unit *unit, const char *technology)
{
    snprintf(unit->technology, ID_SIZE, "%s", technology);
    return !technology[0] || (technology_require(act, technology, "/technology") &&
                              holding_require(act, unit->nation, technology, "/technology"));
}

static bool raise_unit(struct act *act, json_t *data)
{
    struct unit unit = {0};
    snprintf(unit.nation, ID_SIZE, "%s", herald_text_at(data, "nation"));
    struct naming naming = {"unit", "SELECT name FROM units WHERE campaign = ?1 AND id = ?2",
                            unit.nation};
    if (!nation_require(act, unit.nation, "/nation") || !require_upkeep(act, unit.nation) ||
        !naming_settle(act, data, naming) ||
        !build_on(act, &unit, herald_text_at(data, "technology")))
        return false;

    snprintf(unit.id, ID_SIZE, "%s", act->made);
    store_run(act->db,
              "INSERT INTO units (campaign, id, nation, name, strength, own_stats, stats)"
              " VALUES (?1, ?2, ?3, ?4, 0, '', '')",
              act->campaign.key, unit.id, unit.nation, herald_text_at(data, "name"));
    rules_auto *rules = house_rules_in_force(act);
    return rules && outfit(act, rules, &unit, json_object_get(data, "stats"));
}

const struct entry_type ENTRY_UNIT_RAISED = {"unit.raised", .enact = raise_unit};

static bool edit(struct act *act, json_t *data)
{
    if (json_is_null(json_object_get(data, "retired")))
        json_object_set_new(data, "retired", json_false());

    unit_auto unit = {0};
    if (!unit_load(act, herald_text_at(data, "unit"), &unit) || !require_upkeep(act, unit.nation))
        return false;
    if (json_object_get(data, "technology") &&
        !build_on(act, &unit, herald_text_at(data, "technology")))
        return false;
    if (!unit_amend(act, &unit, json_object_get(data, "stats")))
        return false;

    if (!act->has_text && nation_is_at_war(act, unit.nation))
        return refuse(act, HERALD_REASON_REQUIRED, "/reason",
                      "%s is in an open battle, so an edit to its units needs a reason.",
                      unit.nation);
    int64_t mistake = herald_integer_at(data, "corrects");
    if (mistake > act->campaign.seq)
        return refuse(act, HERALD_INVALID, "/corrects",
                      "The log has no such entry. Give the seq of the one that this edit mends.");
    if (mistake && !round_mend_unit(act, &unit, json_object_get(data, "stats"), mistake))
        return false;

    store_run(
        act->db,
        "UPDATE units SET name = coalesce(?3 ->> 'name', name),"
        "       retired = coalesce(?3 ->> 'retired', retired) WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, unit.id, data);
    return true;
}

const struct entry_type ENTRY_UNIT_EDITED = {"unit.edited", .text_field = "reason", .enact = edit};

#define UNIT_MEMBERS                                                                               \
    "'id', id, 'nation', nation, 'name', name, 'technology', technology,"                          \
    "  'science', " SQL_UNIT_SCIENCE ", 'stats', json(stats), 'strength', strength,"               \
    "  'retired', json(iif(retired, 'true', 'false')), 'held_by',"                                 \
    "  json(iif(held_battle, json_object('battle', held_battle, 'attack', held_attack), NULL))"

char *unit_view_text(struct act *act, const char *id, struct revision *revision)
{
    *revision = revision_of_unit(act, id);
    char *view = store_text(act->db,
                            "SELECT json_object(" UNIT_MEMBERS ", 'revision', ?3) FROM units u"
                            " WHERE campaign = ?1 AND id = ?2",
                            act->campaign.key, id, revision->text);
    if (!view)
        unit_refuse_missing(act, HERALD_NOT_FOUND, id);
    return view;
}

json_t *unit_view(struct act *act, const char *id)
{
    struct revision revision;
    char *text = unit_view_text(act, id, &revision);
    json_t *view = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    return view;
}

static json_t *view_of_row(void *act, const struct rows *rows)
{
    return with_revision(row_json(rows, 1), revision_of_unit(act, row_text(rows, 0)));
}

json_t *unit_list(struct act *act, const struct listing *listing)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT id, json_object(" UNIT_MEMBERS ") FROM units u"
                    " WHERE campaign = ?1 AND id > ?2 AND nation = coalesce(?3, nation)"
                    "   AND (?4 IS NULL OR retired = (?4 = 'retired')) ORDER BY id",
                    act->campaign.key, listing->after, listing->nation, listing->status);
    return page_make(&rows, listing->limit, view_of_row, act);
}
