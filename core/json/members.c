/* Reading the members of a value that a schema has already checked. */
#include <herald/json.h>

#include <string.h>

const char *herald_text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_int_t herald_integer_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

bool herald_flag_at(const json_t *object, const char *key)
{
    const json_t *flag = json_object_get(object, key);
    return json_is_true(flag);
}

bool herald_json_lists(const json_t *list, const char *text)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        if (item && strcmp(item, text) == 0)
            return true;
    }
    return false;
}
