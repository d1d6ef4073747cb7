/* Making the JSON values that tests work on. */
#include "literal.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *literal(const char *text)
{
    char *quoted = strdup(text);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\''))
        *at = '"';
    json_error_t error;
    json_t *value = json_loads(quoted, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    free(quoted);
    cr_assert(value, "%s: %s", text, error.text);
    return value;
}

uint32_t arbitrary_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % bound;
}

static json_t *arbitrary_string(uint64_t *seed)
{
    static const char *const PIECES[] = {"a",  "Z",    " ",    "\"", "\\", "/",
                                         "\n", "\x01", "\x7f", "ô",  "大", "🚀"};
    char text[32] = "";
    for (uint32_t left = arbitrary_below(seed, 7); left > 0; left--) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s",
                 PIECES[arbitrary_below(seed, sizeof PIECES / sizeof *PIECES)]);
    }
    return json_string(text);
}

static json_t *arbitrary_container(uint64_t *seed, int depth, json_t *container)
{
    static const char *const KEYS[] = {"", "a", "aa", "B", "b", "10", "9", "~/"};
    for (uint32_t left = arbitrary_below(seed, 6); left > 0; left--) {
        const char *key = KEYS[arbitrary_below(seed, sizeof KEYS / sizeof *KEYS)];
        json_t *value = arbitrary_json(seed, depth - 1);
        if (json_is_array(container))
            json_array_append_new(container, value);
        else
            json_object_set_new(container, key, value);
    }
    return container;
}

json_t *arbitrary_json(uint64_t *seed, int depth)
{
    switch (arbitrary_below(seed, depth > 0 ? 8 : 4)) {
    case 0:
        return json_null();
    case 1:
        return json_boolean(arbitrary_below(seed, 2));
    case 2:
        return json_integer((json_int_t)arbitrary_below(seed, 2000001) - 1000000);
    case 3:
        return arbitrary_string(seed);
    case 4:
        return arbitrary_container(seed, depth, json_array());
    default:
        return arbitrary_container(seed, depth, json_object());
    }
}
