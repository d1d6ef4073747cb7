/* Telling which thing a row means, by its id or else by its name. */
#include "sheets/name_index.h"
#include "sheets/planning.h"

#include <herald/memory.h>

bool row_identify(struct planning *planning, struct sheet_row *row, const json_t *ids)
{
    if (json_object_get(row->cells, "id")) {
        herald_text_auto *id = name_key(herald_text_at(row->cells, "id"), NAME_LOOKS_ALIKE);
        json_object_set_new(row->cells, "id", json_string(id));
        return true;
    }
    if (json_array_size(ids) > 1) {
        findings_fault(planning->findings, place_in(row, "name"),
                       "There are %zu called \"%s\". Say which in an id column.",
                       json_array_size(ids), herald_text_at(row->cells, "name"));
        return false;
    }
    if (ids) {
        json_object_set(row->cells, "id", json_array_get(ids, 0));
        /* It is the same name, however it was typed. */
        json_object_del(row->cells, "name");
    }
    return true;
}

static json_t *index_of(const json_t *names)
{
    json_t *index = name_index_new(NAME_LOOKS_ALIKE);
    const char *id;
    json_t *name;
    json_object_foreach ((json_t *)names, id, name)
        name_index_add(index, json_string_value(name), id);
    return index;
}

bool row_identify_among(struct planning *planning, struct sheet_row *row,
                        json_t *(*list)(struct act *act))
{
    if (!json_object_get(planning->names, "all")) {
        json_auto_t *names = list(planning->act);
        json_object_set_new(planning->names, "all", index_of(names));
    }
    const char *name = herald_text_at(row->cells, "name");
    const json_t *index = json_object_get(planning->names, "all");
    return row_identify(planning, row, name[0] ? name_index_find(index, name) : NULL);
}

void row_remember_name(struct planning *planning, const struct sheet_row *row)
{
    name_index_add(json_object_get(planning->names, "all"), herald_text_at(row->after, "name"),
                   herald_text_at(row->after, "id"));
}

bool row_skip_if_aside(struct planning *planning, const struct sheet_row *row, bool name_is_enough)
{
    const struct table_row *read = row->read;
    if (!read->aside || (row->before && !read->unread))
        return false;
    bool is_lone_name = !read->is_total && !read->unread && json_object_get(read->values, "name");
    if (is_lone_name && name_is_enough) {
        findings_warn(planning->findings, place_in(row, "name"),
                      "This row has only a name, and is taken for something new. If it is a "
                      "heading, remove it.");
        return false;
    }
    findings_skip(planning->findings, read->number, read->aside, read->label);
    return true;
}
