/* Between a unit's nested JSON and a flat row. */
#include "sheets/units/columns.h"

#include "sheets/table/column.h"
#include "sheets/table/stamp.h"

static const char *const OWN_FIELDS[] = {"id", "name", "nation", "technology", "retired"};
static const char STATS[] = "stats.";

bool column_is_stat(const char *name)
{
    for (size_t index = 0; index < sizeof OWN_FIELDS / sizeof *OWN_FIELDS; index++)
        if (strcmp(name, OWN_FIELDS[index]) == 0)
            return false;
    return strcmp(name, STAMP_COLUMN) != 0;
}

static void add_stats(json_t *columns, const char *prefix, const json_t *schema, bool changing)
{
    const char *stat;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), stat, property) {
        bool nested = json_object_get(property, "properties") != NULL;
        bool changes = changing || herald_flag_at(property, "x-changing");
        herald_buffer_auto name = {0};
        herald_buffer_print(&name, "%s%s%s", prefix[0] || column_is_stat(stat) ? prefix : STATS,
                            stat, nested ? "." : "");
        if (nested) {
            add_stats(columns, name.bytes, property, changes);
            continue;
        }
        json_t *column = column_new(property);
        const json_t *least = json_object_get(property, "minimum");
        json_object_set_new(column, "count",
                            json_boolean(changes && least && json_integer_value(least) >= 0));
        json_object_set_new(columns, name.bytes, column);
    }
}

json_t *unit_columns(struct act *act, const struct herald_rules *rules)
{
    json_auto_t *text = json_pack("{s:s}", "type", "string");
    json_auto_t *flag = json_pack("{s:s}", "type", "boolean");
    json_auto_t *nations = sheet_nations(act);
    json_auto_t *technologies = sheet_technologies(act);
    json_t *columns =
        json_pack("{s:o, s:o, s:o, s:o, s:o}", "id", column_new(text), "name", column_new(text),
                  "nation", column_of_names(nations, "nation"), "technology",
                  column_of_names(technologies, "technology"), "retired", column_new(flag));
    add_stats(columns, "", herald_stats_schema(rules), false);
    return columns;
}

bool column_is_count(const json_t *column)
{
    return herald_flag_at(column, "count");
}

static const char *path_in_stats(const char *name)
{
    return strncmp(name, STATS, strlen(STATS)) == 0 ? name + strlen(STATS) : name;
}

json_t *column_value(const json_t *unit, const char *name)
{
    const json_t *holder = column_is_stat(name) ? json_object_get(unit, "stats") : unit;
    name = path_in_stats(name);
    for (const char *dot = strchr(name, '.'); dot; name = dot + 1, dot = strchr(name, '.'))
        holder = json_object_getn(holder, name, (size_t)(dot - name));
    json_t *value = json_object_get(holder, name);
    return json_is_null(value) ? NULL : value;
}

static json_t *member_object(json_t *object, const char *key, size_t length)
{
    if (!json_object_getn(object, key, length))
        json_object_setn_new(object, key, length, json_object());
    return json_object_getn(object, key, length);
}

void column_set(json_t *unit, const char *name, json_t *value)
{
    json_t *holder = column_is_stat(name) ? member_object(unit, "stats", strlen("stats")) : unit;
    name = path_in_stats(name);
    for (const char *dot = strchr(name, '.'); dot; name = dot + 1, dot = strchr(name, '.'))
        holder = member_object(holder, name, (size_t)(dot - name));
    json_object_set(holder, name, value);
}

char *column_at_pointer(const char *pointer)
{
    struct herald_buffer name = {0};
    if (strcmp(pointer, "/stats") == 0 || strcmp(pointer, "/reason") == 0)
        pointer = "";
    if (strncmp(pointer, "/stats/", strlen("/stats/")) == 0 &&
        column_is_stat(pointer + strlen("/stats/")))
        pointer += strlen("/stats");
    for (const char *at = pointer + (*pointer == '/'); *at; at++)
        herald_buffer_add(&name, *at == '/' ? "." : at, 1);
    return herald_buffer_take(&name);
}

static const char *sample_of(const json_t *column)
{
    const json_t *first = json_array_get(json_object_get(column, "choices"), 0);
    if (first)
        return json_string_value(first);
    return column_has_numbers(column) ? "10" : "no";
}

char *unit_columns_example(const json_t *columns, const struct herald_rules *rules)
{
    const json_t *required = json_object_get(herald_stats_schema(rules), "required");
    struct herald_buffer header = {0};
    herald_buffer_auto row = {0};
    herald_buffer_add_text(&header, "name,nation");
    herald_buffer_print(&row, "First Guards,%s", sample_of(json_object_get(columns, "nation")));
    bool has_count = false;
    const char *name;
    json_t *column;
    json_object_foreach ((json_t *)columns, name, column) {
        if (!herald_json_lists(required, name) && (has_count || !column_is_count(column)))
            continue;
        has_count |= column_is_count(column);
        herald_buffer_print(&header, ",%s", name);
        herald_buffer_print(&row, ",%s", sample_of(column));
    }
    herald_buffer_print(&header, "\n%s", row.bytes);
    return herald_buffer_take(&header);
}
