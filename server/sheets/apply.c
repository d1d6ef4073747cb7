/* Putting each row of a sheet to the law, as the request that it stands for. */
#include "law/forces.h"
#include "ledger/ledger.h"
#include "sheets/cell.h"
#include "sheets/columns.h"
#include "sheets/fault.h"
#include "sheets/name_index.h"
#include "sheets/sheet.h"
#include "views/house_rules.h"
#include "views/technology.h"
#include "views/unit.h"

#include <ctype.h>
#include <herald/schema.h>
#include <string.h>

struct import {
    struct act *act;
    struct sheet_terms terms;
    const struct herald_schemas *shapes;
    json_t *columns;
    json_t *nations;
    json_t *technologies;
    json_t *units;
    json_t *rows_of_units; /* the row that has each id so far */
    json_t *stat_faults;   /* all those of a new unit that was refused, where the law names one */
};

/* Replaces a cell that names a nation or a technology with its id. */
static bool identify(struct import *import, json_t *cells, const char *column,
                     const json_t *name_index)
{
    const char *typed = herald_text_at(cells, column);
    if (!typed[0])
        return true;
    const json_t *ids = name_index_find(name_index, "", typed);
    if (json_array_size(ids) == 1)
        return json_object_set(cells, column, json_array_get(ids, 0)) == 0;
    refuse(import->act, HERALD_INVALID, "",
           ids ? "More than one %s is called \"%s\". Write its id instead."
               : "This campaign has no %s called \"%s\". Check its spelling.",
           column, typed);
    return herald_fail_within(import->act->error, "/%s", column);
}

/* Sets the row's `id` if it has none and a unit of its nation has its name. */
static bool match_by_name(struct import *import, json_t *cells)
{
    const char *name = herald_text_at(cells, "name");
    const json_t *ids = name_index_find(import->units, herald_text_at(cells, "nation"), name);
    if (json_array_size(ids) > 1)
        return refuse(import->act, HERALD_INVALID, "/name",
                      "This nation has %zu units called \"%s\". Say which in an id column.",
                      json_array_size(ids), name);
    if (ids) {
        json_object_set(cells, "id", json_array_get(ids, 0));
        /* It is the same name, in whatever letter case it was typed. */
        json_object_del(cells, "name");
    }
    return true;
}

static void lower_id(json_t *cells)
{
    char id[2 * ID_SIZE];
    snprintf(id, sizeof id, "%s", herald_text_at(cells, "id"));
    for (char *at = id; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    json_string_set(json_object_get(cells, "id"), id);
}

static bool check_shape(struct import *import, const char *shape, const json_t *request)
{
    const struct herald_schemas *shapes = import->shapes;
    return herald_schemas_check(shapes, shape, request, import->act->error);
}

static json_t *faults_of_stats(struct act *act, const json_t *request)
{
    const struct herald_rules *rules = act_rules(act);
    json_t *grants = technology_grants(act->campaign, herald_text_at(request, "technology"));
    json_auto_t *stats = herald_json_merge(json_object_get(request, "stats"), grants);
    return rules ? herald_schema_faults(herald_stats_schema(rules), NULL, stats) : NULL;
}

static bool raise_unit(struct import *import, json_t *cells)
{
    struct act *act = import->act;
    json_auto_t *request = json_pack("{s:{}}", "stats");
    const char *column;
    json_t *value;
    json_object_foreach (cells, column, value)
        column_set(request, column, value);
    json_object_del(request, "retired");
    if (!check_shape(import, "unit-request", request) ||
        !ledger_submit(act, &ENTRY_UNIT_RAISED, request)) {
        import->stat_faults = faults_of_stats(act, request);
        return false;
    }

    json_object_set_new(cells, "id", json_string(act->made));
    name_index_add(import->units, herald_text_at(cells, "nation"), herald_text_at(cells, "name"),
                   act->made);
    json_auto_t *retirement = json_pack("{s:s, s:b, s:s*}", "unit", act->made, "retired", true,
                                        "reason", import->terms.reason);
    return !herald_flag_at(cells, "retired") || ledger_submit(act, &ENTRY_UNIT_EDITED, retirement);
}

/* A cell loses the spaces at its ends, so a name that has some is not changed by that alone. */
static bool is_same(const json_t *cell, const json_t *stored)
{
    json_auto_t *trimmed = json_is_string(stored)
                               ? cell_trimmed(json_string_value(stored), json_string_length(stored))
                               : NULL;
    return json_equal(cell, trimmed ? trimmed : stored);
}

/* Only what differs is asked for, so a row that changes nothing needs no right to change it. */
static bool edit_unit(struct import *import, json_t *cells, const json_t *unit)
{
    struct act *act = import->act;
    const json_t *nation = json_object_get(cells, "nation");
    if (nation && !json_equal(nation, json_object_get(unit, "nation")))
        return refuse(
            act, HERALD_INVALID, "/nation",
            "%s belongs to %s, and a unit cannot change nation. Give a new unit a new id.",
            herald_text_at(unit, "id"), herald_text_at(unit, "nation"));

    const char *technology =
        herald_text_at(json_object_get(cells, "technology") ? cells : unit, "technology");
    json_auto_t *granted =
        json_pack("{s:O?}", "stats", technology_grants(act->campaign, technology));
    json_auto_t *patch = json_object();
    const char *column;
    json_t *value;
    json_object_foreach (cells, column, value)
        if (!is_same(value, column_value(unit, column)) && !column_value(granted, column))
            column_set(patch, column, value);
    if (json_object_size(patch) == 0)
        return true;

    if (import->terms.reason)
        json_object_set_new(patch, "reason", json_string(import->terms.reason));
    if (!check_shape(import, "unit-patch", patch))
        return false;
    json_object_set(patch, "unit", json_object_get(unit, "id"));
    return ledger_submit(act, &ENTRY_UNIT_EDITED, patch);
}

/* Of a new unit, the stats that its row gave, so that a preview shows how they were read. */
static json_t *describe(const struct import *import, json_int_t row, const json_t *cells,
                        const json_t *before, json_t *after)
{
    json_t *changes = json_array();
    const char *column;
    json_t *schema;
    json_object_foreach (import->columns, column, schema) {
        if (!before && !(column_is_stat(column) && json_object_get(cells, column)))
            continue;
        json_t *from = column_value(before, column);
        json_t *to = column_value(after, column);
        if (from != to && !json_equal(from, to))
            json_array_append_new(
                changes, json_pack("{s:s, s:O?, s:O?}", "field", column, "from", from, "to", to));
    }
    const char *change = json_array_size(changes) ? "updated" : "unchanged";
    return json_pack("{s:I, s:s, s:s, s:s, s:s, s:o}", "row", row, "id",
                     herald_text_at(after, "id"), "name", herald_text_at(after, "name"), "nation",
                     herald_text_at(after, "nation"), "change", before ? change : "created",
                     "changes", changes);
}

/* Settles whose the row is, and which unit it is if it is one already. */
static bool place_row(struct import *import, json_t *cells)
{
    if (import->terms.nation && !json_object_get(cells, "nation"))
        json_object_set_new(cells, "nation", json_string(import->terms.nation));
    lower_id(cells);
    if (!identify(import, cells, "nation", import->nations) ||
        !identify(import, cells, "technology", import->technologies) ||
        !(json_object_get(cells, "id") || match_by_name(import, cells)))
        return false;

    json_int_t earlier = herald_integer_at(import->rows_of_units, herald_text_at(cells, "id"));
    return !earlier || refuse(import->act, HERALD_INVALID, "",
                              "This is the same unit as row %lld. Remove one, or give them "
                              "different names or ids.",
                              earlier);
}

static json_t *apply_row(struct import *import, json_int_t row, json_t *cells)
{
    struct act *act = import->act;
    if (!place_row(import, cells))
        return NULL;
    json_auto_t *before = unit_view(act, herald_text_at(cells, "id"));
    if (!(before ? edit_unit(import, cells, before) : raise_unit(import, cells)))
        return NULL;

    const char *id = herald_text_at(cells, "id");
    json_object_set_new(import->rows_of_units, id, json_integer(row));
    json_auto_t *after = unit_view(act, id);
    return describe(import, row, cells, before, after);
}

/* The law points into a request, and a sheet's reader needs a column. */
static void add_refusal(json_t *faults, json_int_t row, struct herald_error *refusal)
{
    char *column = refusal->pointer + (refusal->pointer[0] == '/');
    if (strncmp(column, "stats", strlen("stats")) == 0)
        column += strlen("stats") + (column[strlen("stats")] == '/');
    for (char *slash = strchr(column, '/'); slash; slash = strchr(slash, '/'))
        *slash = '.';

    if (refusal->code == HERALD_REASON_REQUIRED) {
        struct herald_error advice;
        herald_fail(&advice, refusal->code, "", "%s Give one as ?reason=.", refusal->detail);
        fault_add(faults, row, "", advice.detail);
    } else {
        fault_add(faults, row, column, refusal->detail);
    }
}

static void add_refusals(struct import *import, json_t *faults, json_int_t row)
{
    json_auto_t *stat_faults = import->stat_faults;
    import->stat_faults = NULL;
    struct herald_error *refusal = import->act->error;
    if (!json_array_size(stat_faults) || strstr(refusal->pointer, "/stats") != refusal->pointer)
        add_refusal(faults, row, refusal);

    size_t index;
    json_t *fault;
    json_array_foreach (stat_faults, index, fault) {
        herald_fail(refusal, HERALD_INVALID, herald_text_at(fault, "pointer"), "%s",
                    herald_text_at(fault, "detail"));
        add_refusal(faults, row, refusal);
    }
}

static bool is_about_rights(enum herald_code code)
{
    return code == HERALD_FORBIDDEN || code == HERALD_NOT_NEUTRAL;
}

/* Every row is tried, so that all the faults are known at once. */
static json_t *apply_rows(struct import *import, const json_t *rows, json_t *faults)
{
    struct act *act = import->act;
    json_auto_t *report = json_pack("{s:b, s:i, s:i, s:i, s:[]}", "dry_run", import->terms.dry_run,
                                    "created", 0, "updated", 0, "unchanged", 0, "rows");
    enum herald_code code = json_array_size(faults) ? HERALD_INVALID : HERALD_OK;
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row) {
        json_t *applied =
            apply_row(import, herald_integer_at(row, "row"), json_object_get(row, "cells"));
        if (applied) {
            json_t *count = json_object_get(report, herald_text_at(applied, "change"));
            json_integer_set(count, json_integer_value(count) + 1);
            json_array_append_new(json_object_get(report, "rows"), applied);
            continue;
        }
        if (code == HERALD_OK || is_about_rights(act->error->code))
            code = act->error->code;
        add_refusals(import, faults, herald_integer_at(row, "row"));
    }
    if (code == HERALD_OK)
        return json_incref(report);
    size_t count = json_array_size(faults);
    refuse(act, code, "", "Nothing was changed, as the sheet has %zu fault%s%s. %s", count,
           count == 1 ? "" : "s", count == MOST_FAULTS ? " or more" : "",
           herald_text_at(json_array_get(faults, 0), "detail"));
    return NULL;
}

json_t *sheet_apply(struct act *act, const struct herald_schemas *shapes, json_t *sheet,
                    struct sheet_terms terms)
{
    json_auto_t *columns = columns_of(act);
    json_auto_t *nations = name_index_of_nations(act);
    json_auto_t *technologies = name_index_of_technologies(act);
    json_auto_t *units = name_index_of_units(act);
    json_auto_t *rows_of_units = json_object();
    struct import import = {.act = act,
                            .terms = terms,
                            .shapes = shapes,
                            .columns = columns,
                            .nations = nations,
                            .technologies = technologies,
                            .units = units,
                            .rows_of_units = rows_of_units};

    store_begin_step(act->db);
    json_t *report =
        apply_rows(&import, json_object_get(sheet, "rows"), json_object_get(sheet, "faults"));
    store_end_step(act->db, !terms.dry_run);
    if (terms.dry_run)
        act_open_as_host(act, act->campaign->id, act->actor.name);
    return report;
}
