/* Making columns from fields, and following a column's path. */
#include "sheets/fields.h"

#include "sheets/table/column.h"
#include "sheets/table/stamp.h"

#include <herald/json.h>
#include <string.h>

void field_flag(json_t *columns, const char *name, unsigned flags)
{
    json_t *column = json_object_get(columns, name);
    json_object_set_new(column, "flags", json_integer(herald_integer_at(column, "flags") | flags));
}

bool field_is(const json_t *columns, const char *name, enum field_flag flag)
{
    const json_t *column = json_object_get(columns, name);
    return (herald_integer_at(column, "flags") & flag) ||
           (flag == FIELD_OFTEN_EMPTY && herald_flag_at(column, "further"));
}

void fields_add(json_t *columns, const char *name, json_t *column, unsigned flags)
{
    json_object_set_new(column, "path", json_pack("[s]", name));
    json_object_set_new(columns, name, column);
    field_flag(columns, name, flags);
}

void fields_add_plain(json_t *columns, const char *name, const char *type, unsigned flags)
{
    json_auto_t *schema = json_pack("{s:s}", "type", type);
    fields_add(columns, name, column_new(schema), flags);
}

void fields_add_aliases(json_t *columns, const char *name, const char *const *aliases)
{
    json_t *list = json_array();
    for (; *aliases; aliases++)
        json_array_append_new(list, json_string(*aliases));
    json_object_set_new(json_object_get(columns, name), "aliases", list);
}

static void print_path(struct herald_buffer *text, const json_t *path, size_t first)
{
    for (size_t index = first; index < json_array_size(path); index++)
        herald_buffer_print(text, "%s%s", index > first ? "." : "",
                            json_string_value(json_array_get(path, index)));
}

static void add_stat(json_t *columns, const json_t *path, const json_t *schema,
                     enum stats_kind kind, bool changes)
{
    herald_buffer_auto bare = {0};
    herald_buffer_auto whole = {0};
    print_path(&bare, path, 1);
    print_path(&whole, path, 0);
    const char *plain = herald_buffer_text(&bare);
    bool is_taken = json_object_get(columns, plain) || strcmp(plain, STAMP_COLUMN) == 0;
    const char *name = is_taken || kind == STATS_GRANTED ? whole.bytes : plain;

    const json_t *least = json_object_get(schema, "minimum");
    bool counts = changes && least && json_integer_value(least) >= 0;
    fields_add(columns, name, column_new(schema), FIELD_STAT | (counts ? FIELD_COUNT : 0));
    json_object_set_new(json_object_get(columns, name), "path", json_deep_copy(path));
    if (kind == STATS_GRANTED)
        fields_add_aliases(columns, name, (const char *const[]){plain, NULL});
}

static void add_stats_within(json_t *columns, json_t *path, const json_t *schema,
                             enum stats_kind kind, bool changing)
{
    const char *stat;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), stat, property) {
        bool changes = changing || herald_flag_at(property, "x-changing");
        if (changes && kind == STATS_GRANTED)
            continue;
        json_array_append_new(path, json_string(stat));
        if (json_object_get(property, "properties"))
            add_stats_within(columns, path, property, kind, changes);
        else
            add_stat(columns, path, property, kind, changes);
        json_array_remove(path, json_array_size(path) - 1);
    }
}

void fields_add_stats(json_t *columns, const json_t *schema, enum stats_kind kind)
{
    json_auto_t *path = json_pack("[s]", kind == STATS_GRANTED ? "grants" : "stats");
    add_stats_within(columns, path, schema, kind, kind == STATS_OF_NATIONS);
}

static const json_t *path_of(const json_t *columns, const char *name)
{
    return json_object_get(json_object_get(columns, name), "path");
}

json_t *field_get(const json_t *columns, const char *name, const json_t *thing)
{
    json_t *value = NULL;
    size_t index;
    json_t *key;
    json_array_foreach (path_of(columns, name), index, key)
        thing = value = json_object_get(thing, json_string_value(key));
    return json_is_null(value) ? NULL : value;
}

void field_set(const json_t *columns, const char *name, json_t *thing, json_t *value)
{
    const json_t *path = path_of(columns, name);
    size_t last = json_array_size(path) - 1;
    for (size_t index = 0; index < last; index++) {
        const char *key = json_string_value(json_array_get(path, index));
        if (!json_object_get(thing, key))
            json_object_set_new(thing, key, json_object());
        thing = json_object_get(thing, key);
    }
    json_object_set(thing, json_string_value(json_array_get(path, last)), value);
}

static bool is_stat_by_bare_name(const json_t *columns, const char *dotted)
{
    return strncmp(dotted, "stats.", strlen("stats.")) == 0 && !json_object_get(columns, dotted);
}

char *field_at_pointer(const json_t *columns, const char *pointer)
{
    if (strcmp(pointer, "/stats") == 0 || strcmp(pointer, "/reason") == 0)
        pointer = "";
    herald_buffer_auto dotted = {0};
    for (const char *at = pointer + (*pointer == '/'); *at; at++)
        herald_buffer_add(&dotted, *at == '/' ? "." : at, 1);

    const char *name = herald_buffer_text(&dotted);
    size_t first_key = strcspn(name, ".");
    struct herald_buffer column = {0};
    if (is_stat_by_bare_name(columns, name))
        herald_buffer_add_text(&column, name + first_key + 1);
    else if (!json_object_get(columns, name) && json_object_getn(columns, name, first_key))
        herald_buffer_add(&column, name, first_key);
    else
        herald_buffer_add_text(&column, name);
    return herald_buffer_take(&column);
}

const char *subject_of(const json_t *thing)
{
    return herald_text_at(thing, json_object_get(thing, "subject") ? "subject" : "id");
}
