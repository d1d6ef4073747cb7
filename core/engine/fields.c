/* Moves values between JSON and structs of ints. */
#include "engine/fields.h"

#include "engine/fight.h"

#include <herald/json.h>
#include <string.h>

struct place {
    const json_t *schema;
    const json_t *value;
};

int word_index(const json_t *words, const char *word)
{
    size_t index = 0;
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)words, key, member) {
        if (strcmp(key, word) == 0)
            return (int)index;
        index++;
    }
    json_array_foreach (words, index, member)
        if (strcmp(json_string_value(member), word) == 0)
            return (int)index;
    return ABSENT;
}

int word_index_in(const char *const *words, const char *word)
{
    for (int index = 0; words[index]; index++)
        if (strcmp(words[index], word) == 0)
            return index;
    return ABSENT;
}

static bool names_units(const json_t *schema)
{
    return herald_flag_at(schema, "x-unit-ids");
}

/* Follows a path through a schema and a value together, taking defaults on the way. */
static struct place locate(const char *path, struct place at, const struct fighter *unit)
{
    for (bool given = true;; path++) {
        size_t length = strcspn(path, ".");
        at.schema = json_object_getn(json_object_get(at.schema, "properties"), path, length);
        at.value = json_object_getn(at.value, path, length);

        const json_t *each = unit ? json_object_get(at.schema, "additionalProperties") : NULL;
        bool keyed = each && names_units(at.schema);
        if (keyed)
            at = (struct place){each, json_object_get(at.value, unit->id)};
        if (!at.value && given)
            at.value = json_object_get(at.schema, "default");
        given = at.value || keyed;

        path += length;
        if (!*path)
            return at;
    }
}

static int flags_of(struct place list)
{
    const json_t *words = json_object_get(json_object_get(list.schema, "items"), "enum");
    unsigned flags = 0;
    size_t index;
    json_t *word;
    json_array_foreach (words, index, word)
        if (herald_json_lists(list.value, json_string_value(word)))
            flags |= 1U << index;
    return (int)flags;
}

static int number_at(struct place at, const struct fight *fight, const struct fighter *unit)
{
    if (json_is_integer(at.value))
        return (int)json_integer_value(at.value);
    if (json_is_boolean(at.value))
        return json_is_true(at.value);

    const char *word = json_string_value(at.value);
    if (word && names_units(at.schema))
        return fight_unit(fight, word)->index;
    if (word)
        return word_index(json_object_get(at.schema, "enum"), word);

    if (!json_object_get(at.schema, "items"))
        return ABSENT;
    return unit && names_units(at.schema) ? herald_json_lists(at.value, unit->id) : flags_of(at);
}

void fields_read(const struct field *fields, const json_t *schema, const json_t *value,
                 const struct fight *fight, const struct fighter *unit, void *record)
{
    for (const struct field *field = fields; field && field->path; field++) {
        struct place at = locate(field->path, (struct place){schema, value}, unit);
        *field_in(field, record) = number_at(at, fight, unit);
    }
}

void table_read(const struct field *fields, const json_t *table, void *record)
{
    fields_read(fields, NULL, table, NULL, NULL, record);
}

int table_read_numbers(const json_t *array, int *numbers)
{
    size_t index;
    json_t *number;
    json_array_foreach (array, index, number)
        numbers[index] = (int)json_integer_value(number);
    return (int)index;
}

const json_t *field_schema(const struct field *field, const json_t *schema)
{
    return locate(field->path, (struct place){schema}, NULL).schema;
}

json_t *field_value(const struct field *field, const json_t *schema, int number)
{
    const json_t *own = field_schema(field, schema);
    const json_t *words = json_object_get(own, "enum");
    const char *type = herald_text_at(own, "type");
    if (strcmp(type, "integer") == 0)
        return json_integer(number);
    if (strcmp(type, "boolean") == 0)
        return json_boolean(number);
    return json_copy(json_array_get(words, (size_t)number));
}

static void set_at(json_t *object, const char *path, json_t *value)
{
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1) {
        size_t length = (size_t)(dot - path);
        if (!json_object_getn(object, path, length))
            json_object_setn_new_nocheck(object, path, length, json_object());
        object = json_object_getn(object, path, length);
    }
    json_object_set_new_nocheck(object, path, value);
}

json_t *fields_write(const struct field *fields, const json_t *schema, const void *record)
{
    json_t *object = json_object();
    for (const struct field *field = fields; field && field->path; field++) {
        int number = *field_in(field, (void *)record);
        if (number != ABSENT)
            set_at(object, field->path, field_value(field, schema, number));
    }
    return object;
}

bool field_is_changing(const struct field *field, const json_t *schema)
{
    const json_t *stats = json_object_get(schema, "properties");
    return herald_flag_at(json_object_getn(stats, field->path, strcspn(field->path, ".")),
                          "x-changing");
}
