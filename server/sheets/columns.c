/* Between a unit's nested JSON and a flat row. */
#include "sheets/columns.h"

#include "views/house_rules.h"

#include <stdio.h>
#include <string.h>

static const char *const OWN_FIELDS[][2] = {
    {"id", "string"},         {"name", "string"},     {"nation", "string"},
    {"technology", "string"}, {"retired", "boolean"},
};

enum {
    OWN_FIELD_COUNT = sizeof OWN_FIELDS / sizeof *OWN_FIELDS
};

static void add_stats(json_t *columns, const char *prefix, const json_t *schema)
{
    const char *stat;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), stat, property) {
        char name[HERALD_POINTER_SIZE];
        bool nested = json_object_get(property, "properties") != NULL;
        snprintf(name, sizeof name, "%s%s%s", prefix, stat, nested ? "." : "");
        if (nested)
            add_stats(columns, name, property);
        else
            json_object_set_new(columns, name, json_deep_copy(property));
    }
}

json_t *columns_of(struct act *act)
{
    const struct herald_rules *rules = act_rules(act);
    if (!rules)
        return NULL;
    json_t *columns = json_object();
    for (size_t index = 0; index < OWN_FIELD_COUNT; index++)
        json_object_set_new(columns, OWN_FIELDS[index][0],
                            json_pack("{s:s}", "type", OWN_FIELDS[index][1]));
    add_stats(columns, "", herald_stats_schema(rules));
    return columns;
}

bool column_is_stat(const char *column)
{
    for (size_t index = 0; index < OWN_FIELD_COUNT; index++)
        if (strcmp(column, OWN_FIELDS[index][0]) == 0)
            return false;
    return true;
}

json_t *column_value(const json_t *unit, const char *column)
{
    const json_t *holder = column_is_stat(column) ? json_object_get(unit, "stats") : unit;
    for (const char *dot = strchr(column, '.'); dot; column = dot + 1, dot = strchr(column, '.'))
        holder = json_object_getn(holder, column, (size_t)(dot - column));
    json_t *value = json_object_get(holder, column);
    return json_is_null(value) ? NULL : value;
}

static json_t *member_object(json_t *object, const char *key, size_t length)
{
    if (!json_object_getn(object, key, length))
        json_object_setn_new(object, key, length, json_object());
    return json_object_getn(object, key, length);
}

void column_set(json_t *unit, const char *column, json_t *value)
{
    json_t *holder = column_is_stat(column) ? member_object(unit, "stats", strlen("stats")) : unit;
    for (const char *dot = strchr(column, '.'); dot; column = dot + 1, dot = strchr(column, '.'))
        holder = member_object(holder, column, (size_t)(dot - column));
    json_object_set(holder, column, value);
}
