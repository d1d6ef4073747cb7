/* Which unit a row is. */
#include "sheets/units/rows.h"

#include "sheets/name_index.h"
#include "sheets/table/column.h"

#include <herald/memory.h>
#include <stdio.h>

enum {
    TAG_LENGTH = 6,
    STEM_LENGTH = ID_SIZE - 1 - (1 + TAG_LENGTH),
};

static json_t *names_in(struct planning *planning, const char *nation, bool retired)
{
    json_t *names = json_object_get(planning->names, nation);
    if (!names) {
        names = json_pack("{s:o, s:o}", "active", name_index_new(NAME_LOOKS_ALIKE), "retired",
                          name_index_new(NAME_LOOKS_ALIKE));
        json_object_set_new(planning->names, nation, names);
        json_auto_t *units = sheet_unit_names(planning->act, nation);
        size_t index;
        json_t *unit;
        json_array_foreach (units, index, unit)
            name_index_add(names_in(planning, nation, herald_flag_at(unit, "retired")),
                           herald_text_at(unit, "name"), herald_text_at(unit, "id"));
    }
    return json_object_get(names, retired ? "retired" : "active");
}

static bool gives_stats(const struct planning *planning, const struct sheet_row *row)
{
    const char *column;
    json_t *value;
    json_object_foreach (row->cells, column, value)
        if (field_is(planning->columns, column, FIELD_STAT))
            return true;
    return false;
}

/* A retired unit is meant only by a row that says it is retired, or that only brings it back. */
static const json_t *units_named(struct planning *planning, const struct sheet_row *row)
{
    const char *nation = herald_text_at(row->cells, "nation");
    const char *name = herald_text_at(row->cells, "name");
    if (!nation[0] || !name[0] || json_object_get(row->cells, "id"))
        return NULL;
    const json_t *active = name_index_find(names_in(planning, nation, false), name);
    const json_t *retired = name_index_find(names_in(planning, nation, true), name);
    const json_t *said_retired = json_object_get(row->cells, "retired");
    if (active || !retired)
        return retired && json_is_true(said_retired) ? retired : active;
    if (json_is_true(said_retired) || (said_retired && !gives_stats(planning, row)))
        return retired;
    if (!row->read->aside)
        findings_warn(planning->findings, place_in(row, "name"),
                      "A retired unit is also called %s. It stays as it is, and this row raises a "
                      "new one. To change the old one, give its id, %s.",
                      name, json_string_value(json_array_get(retired, 0)));
    return NULL;
}

static void skip(struct planning *planning, const struct table_row *read)
{
    struct herald_error no_nation;
    json_auto_t *nation =
        column_read(json_object_get(planning->columns, "nation"), read->label, &no_nation);
    if (nation) /* its column holds it too, so the text lasts */
        planning->nation_above = json_string_value(nation);
    findings_skip(planning->findings, read->number, read->aside, read->label);
}

/* Merged cells are saved with their text in the first row alone. */
static void warn_if_under_another_nation(struct planning *planning, const struct sheet_row *row)
{
    const char *above = planning->nation_above;
    const char *taken = planning->terms.nation;
    if (!above || !taken || strcmp(above, taken) == 0)
        return;
    json_auto_t *names = sheet_nations(planning->act);
    findings_warn(planning->findings, place_in(row, "nation"),
                  "%s stands under %s, but names no nation, so it goes to %s. If that is wrong, "
                  "fill in its nation.",
                  herald_text_at(row->before ? row->before : row->cells, "name"),
                  herald_text_at(names, above), herald_text_at(names, taken));
}

bool match_row(struct planning *planning, struct sheet_row *row)
{
    const struct table_row *read = row->read;
    const json_t *own_nation = json_object_get(read->values, "nation");
    bool lacks_nation = !own_nation && !json_object_get(read->unread, "nation");
    if (own_nation)
        planning->nation_above = json_string_value(own_nation);
    if (lacks_nation && planning->terms.nation)
        json_object_set_new(row->cells, "nation", json_string(planning->terms.nation));
    if (!row_identify(planning, row, units_named(planning, row)))
        return false;

    const char *id = herald_text_at(row->cells, "id");
    json_int_t earlier = herald_integer_at(planning->rows_by_subject, id);
    row->before = id[0] ? sheet_unit(planning->act, id) : NULL;
    if (read->aside && (!row->before || earlier || read->unread)) {
        skip(planning, read);
        return false;
    }
    if (earlier) {
        findings_fault(planning->findings, place_in(row, NULL),
                       "This is the same unit as row %lld. Remove one; or, to make a new unit of "
                       "it, give it another name and leave its id empty.",
                       earlier);
        return false;
    }
    if (lacks_nation)
        warn_if_under_another_nation(planning, row);
    return true;
}

static bool is_taken(struct planning *planning, const char *id)
{
    json_auto_t *unit = sheet_unit(planning->act, id);
    return unit || json_object_get(planning->rows_by_subject, id);
}

/* A retired unit, or an earlier row, may have the usual id. */
static json_t *free_id(struct planning *planning, const char *nation, const char *name)
{
    char id[ID_SIZE];
    sheet_usual_unit_id(planning->act, nation, name, id);
    char stem[STEM_LENGTH + 1];
    snprintf(stem, sizeof stem, "%.*s", STEM_LENGTH, id);
    for (herald_buffer_auto hashed = {0}; is_taken(planning, id);) {
        char hash[HERALD_HEX_SIZE];
        herald_buffer_add_text(&hashed, name);
        herald_hash(hashed.bytes, hashed.size, hash);
        herald_buffer_cut(&hashed, 0);
        herald_buffer_add_text(&hashed, hash);
        snprintf(id, sizeof id, "%s-%.*s", stem, TAG_LENGTH, hash);
    }
    return json_string(id);
}

void claim_unit(struct planning *planning, struct sheet_row *row)
{
    const char *nation = herald_text_at(row->cells, "nation");
    const char *name = herald_text_at(row->cells, "name");
    if (!row->before && nation[0] && name[0]) {
        if (!json_object_get(row->cells, "id"))
            json_object_set_new(row->cells, "id", free_id(planning, nation, name));
        name_index_add(names_in(planning, nation, herald_flag_at(row->cells, "retired")), name,
                       herald_text_at(row->cells, "id"));
    }
    if (herald_text_at(row->cells, "id")[0])
        json_object_set_new(planning->rows_by_subject, herald_text_at(row->cells, "id"),
                            json_integer(row->read->number));
}
