/* Turns the schemas that a system declares into plain ones for the tables in force. */
#include "engine/rules_internal.h"

#include <herald/json.h>
#include <herald/schema.h>
#include <string.h>

static const char DEFINITIONS[] = "#/$defs/";

/* Follows a pointer through objects. */
static const json_t *table_at(const json_t *tables, const char *pointer)
{
    while (*pointer == '/') {
        size_t length = strcspn(++pointer, "/");
        tables = json_object_getn(tables, pointer, length);
        pointer += length;
    }
    return tables;
}

/* The strings of an array, or the keys of an object. The table may not have been checked yet. */
static json_t *words_of(const json_t *table)
{
    json_t *words = json_array();
    size_t index;
    const char *key;
    json_t *row;
    json_array_foreach (table, index, row)
        if (json_is_string(row))
            json_array_append_new(words, json_copy(row));
    json_object_foreach ((json_t *)table, key, row)
        json_array_append_new(words, json_string(key));
    return words;
}

/* Of the rows that have one, by key. */
static json_t *titles_of(const json_t *table)
{
    json_t *titles = json_object();
    const char *key;
    json_t *row;
    json_object_foreach ((json_t *)table, key, row)
        if (*herald_text_at(row, "title"))
            json_object_set_new(titles, key, json_string(herald_text_at(row, "title")));
    return titles;
}

static void take_from_tables(json_t *schema, const json_t *tables)
{
    const char *keyword;
    json_t *pointer;
    json_object_foreach (json_object_get(schema, "x-tables"), keyword, pointer) {
        const json_t *table = table_at(tables, json_string_value(pointer));
        bool lists_words = strcmp(keyword, "enum") == 0;
        json_object_set_new(schema, keyword, lists_words ? words_of(table) : json_deep_copy(table));
        if (lists_words)
            json_object_set_new(schema, "x-titles", titles_of(table));
    }
}

/* Keywords beside a `$ref` win over those of its definition. */
static void inline_reference(json_t *schema, const json_t *definitions)
{
    for (const char *target; (target = json_string_value(json_object_get(schema, "$ref")));) {
        json_auto_t *definition =
            json_deep_copy(json_object_get(definitions, target + strlen(DEFINITIONS)));
        if (!definition)
            return; /* for the lint to name */
        json_object_del(schema, "$ref");
        json_object_update_missing(schema, definition);
    }
}

/* Adds the schemas directly inside `schema` to a list of those still to visit. */
static void queue_parts(json_t *queue, const json_t *schema)
{
    static const char *const SINGLE[] = {"items", "additionalProperties", "propertyNames"};
    for (size_t i = 0; i < sizeof SINGLE / sizeof *SINGLE; i++)
        if (json_is_object(json_object_get(schema, SINGLE[i])))
            json_array_append(queue, json_object_get(schema, SINGLE[i]));

    const char *name;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), name, property)
        json_array_append(queue, property);
    json_array_extend(queue, json_object_get(schema, "anyOf"));
}

void shape_expand(json_t *schema, const json_t *definitions, const json_t *tables)
{
    json_auto_t *queue = json_pack("[O]", schema);
    size_t index;
    json_t *part;
    json_array_foreach (queue, index, part) {
        inline_reference(part, definitions);
        take_from_tables(part, tables);
        queue_parts(queue, part);
    }
}

bool shape_check_defaults(const json_t *schema, struct herald_error *error)
{
    json_auto_t *queue = json_pack("[O]", schema);
    size_t index;
    json_t *part;
    json_array_foreach (queue, index, part) {
        queue_parts(queue, part);
        const json_t *fallback = json_object_get(part, "default");
        void *source = json_object_iter(json_object_get(part, "x-tables"));
        struct herald_error fault;
        if (fallback && source && !herald_schema_check(part, NULL, fallback, &fault))
            return herald_fail(error, HERALD_INVALID,
                               json_string_value(json_object_iter_value(source)),
                               "These tables no longer allow the default of \"%s\". %s",
                               herald_text_at(part, "title"), fault.detail);
    }
    return true;
}
