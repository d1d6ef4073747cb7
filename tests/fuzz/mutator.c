/* Mutations for inputs of JSON, a value to a line. Changed bytes seldom get past a schema, so most
 * mutations here change one value, to something that a schema suggests. */
#include "fuzz.h"

#include <herald/schema.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

enum {
    MOST_DEPTH = 4
};

static unsigned random_state;

static size_t below(size_t limit)
{
    return limit ? (size_t)rand_r(&random_state) % limit : 0;
}

static json_t *any_of(const json_t *list)
{
    return json_array_get(list, below(json_array_size(list)));
}

static const char *any_key(json_t *object)
{
    void *member = json_object_iter(object);
    for (size_t skips = below(json_object_size(object)); skips; skips--)
        member = json_object_iter_next(object, member);
    return json_object_iter_key(member);
}

/* Adds `value`, and all that is within it, to `values`. */
static void gather(json_t *value, json_t *values)
{
    json_array_append(values, value);
    const char *key;
    size_t index;
    json_t *member;
    json_object_foreach (value, key, member)
        gather(member, values);
    json_array_foreach (value, index, member)
        gather(member, values);
}

/* The `properties` of every schema of the API and of the systems. */
static const json_t *known_forms(void)
{
    static json_t *forms;
    if (forms)
        return forms;
    json_auto_t *values = json_array();
    gather((json_t *)herald_schemas_definitions(fuzz_shapes()), values);
    for (size_t index = 0; herald_system_at(index); index++) {
        json_auto_t *system = herald_rules_describe(fuzz_default_rules(herald_system_at(index)));
        gather(system, values);
    }
    forms = json_array();
    size_t index;
    json_t *value;
    json_array_foreach (values, index, value)
        if (json_object_size(json_object_get(value, "properties")))
            json_array_append(forms, json_object_get(value, "properties"));
    return forms;
}

/* One that has a place for every member of `object`, or NULL. */
static json_t *form_for(json_t *object)
{
    json_auto_t *fitting = json_array();
    size_t index;
    json_t *form;
    json_array_foreach (known_forms(), index, form) {
        bool fits = true;
        for (void *at = json_object_iter(object); fits && at;
             at = json_object_iter_next(object, at))
            fits = json_object_get(form, json_object_iter_key(at)) != NULL;
        if (fits)
            json_array_append(fitting, form);
    }
    return any_of(fitting);
}

static json_int_t invent_integer(const json_t *schema)
{
    json_int_t least = herald_integer_at(schema, "minimum");
    json_int_t most = herald_integer_at(schema, "maximum");
    json_int_t choices[] = {least, most, most / 2, least - 1, most + 1, (json_int_t)below(13)};
    return choices[below(sizeof choices / sizeof *choices)];
}

static json_t *invent(const json_t *schema, int depth)
{
    const char *reference = strrchr(herald_text_at(schema, "$ref"), '/');
    if (reference)
        schema = json_object_get(herald_schemas_definitions(fuzz_shapes()), reference + 1);
    const char *type = herald_text_at(schema, "type");
    if (json_object_get(schema, "enum"))
        return json_copy(any_of(json_object_get(schema, "enum")));
    if (strcmp(type, "boolean") == 0)
        return json_boolean(below(2));
    if (strcmp(type, "string") == 0)
        return json_string("a");
    if (depth < MOST_DEPTH && strcmp(type, "array") == 0)
        return json_pack("[o]", invent(json_object_get(schema, "items"), depth + 1));
    if (depth >= MOST_DEPTH || strcmp(type, "object") != 0)
        return json_integer(invent_integer(schema));

    json_t *object = json_object();
    const char *key;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), key, property)
        if (herald_json_lists(json_object_get(schema, "required"), key) || below(4) == 0)
            json_object_set_new(object, key, invent(property, depth + 1));
    return object;
}

/* Something else of the same type from the same input, such as another unit's id. */
static json_t *borrow(const json_t *values, const json_t *like)
{
    json_t *value = any_of(values);
    for (int tries = 0; like && tries < 20 && json_typeof(value) != json_typeof(like); tries++)
        value = any_of(values);
    return json_deep_copy(value);
}

static void mutate_object(json_t *object, const json_t *values)
{
    json_t *form = form_for(object);
    const char *key = any_key(object);
    if (form && below(3)) {
        key = any_key(form);
        json_object_set_new(object, key, invent(json_object_get(form, key), 0));
    } else if (key && below(3)) {
        json_object_set_new(object, key, borrow(values, json_object_get(object, key)));
    } else if (key) {
        json_object_del(object, key);
    }
}

static void mutate_array(json_t *array, const json_t *values)
{
    size_t place = below(json_array_size(array));
    if (below(2)) {
        json_array_remove(array, place);
        return;
    }
    json_t *item = below(4) ? json_deep_copy(any_of(array)) : borrow(values, any_of(array));
    /* A second unit needs an id of its own. */
    json_object_update_existing_new(item,
                                    json_pack("{s:o}", "id", json_sprintf("u%zu", below(99))));
    json_array_insert_new(array, below(json_array_size(array) + 1), item);
}

static void mutate_string(json_t *string)
{
    char text[256];
    snprintf(text, sizeof text, "%s", json_string_value(string));
    json_string_setn(string, text, LLVMFuzzerMutate((uint8_t *)text, strlen(text), sizeof text));
}

static void mutate_value(json_t *lines)
{
    static const json_int_t EDGES[] = {-1000, -1,  0,   1,    2,       3,
                                       10,    100, 500, 1000, 1000000, INT32_MAX};
    json_auto_t *values = json_array();
    gather(lines, values);
    json_t *value = json_array_size(lines) > 1 && below(4) == 0 ? lines : any_of(values);
    for (int tries = 0; tries < 2 && !json_is_object(value) && value != lines; tries++)
        value = any_of(values);

    if (json_is_object(value))
        mutate_object(value, values);
    else if (json_is_array(value))
        mutate_array(value, values);
    else if (json_is_string(value))
        mutate_string(value);
    else
        json_integer_set(value, EDGES[below(sizeof EDGES / sizeof *EDGES)]);
}

/* NULL unless every line is JSON. */
static json_t *read_lines(const char *text, size_t size)
{
    json_auto_t *lines = json_array();
    for (const char *end = text + size; text < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        size_t length = (size_t)((newline ? newline + 1 : end) - text);
        if (json_array_append_new(lines, json_loadb(text, length, 0, NULL)) != 0)
            return NULL;
        text += length;
    }
    return json_incref(lines);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    random_state = seed;
    json_auto_t *lines = below(16) ? read_lines((const char *)data, size) : NULL;
    if (!json_array_size(lines))
        return LLVMFuzzerMutate(data, size, room);
    mutate_value(lines);

    size_t used = 0;
    size_t index;
    json_t *line;
    json_array_foreach (lines, index, line) {
        size_t length =
            json_dumpb(line, (char *)data + used, room - used, JSON_COMPACT | JSON_ENCODE_ANY);
        if (used + length >= room)
            break;
        used += length;
        data[used++] = '\n';
    }
    return used;
}
