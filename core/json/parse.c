/* Reading the JSON that a user sent, and saying why it cannot be read. */
#include <herald/json.h>

#include "json/each.h"

#include <string.h>

static bool starts_with(const char *text, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_blank(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (text[i] != ' ' && text[i] != '\t' && text[i] != '\r' && text[i] != '\n')
            return false;
    return true;
}

static bool nests_within(const json_t *value, int levels)
{
    if (!json_is_object(value) && !json_is_array(value))
        return true;
    if (levels == 0)
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!nests_within(json_array_get(value, i), levels - 1))
            return false;
    for (struct member m = first_member(value); m.key; m = next_member(value, m))
        if (!nests_within(m.value, levels - 1))
            return false;
    return true;
}

static json_t *refuse_depth(struct herald_error *error)
{
    herald_fail(error, HERALD_UNREADABLE, "",
                "The JSON is nested more than %d deep. Send a flatter value.", HERALD_MAX_DEPTH);
    return NULL;
}

static const char *advice_for(const json_error_t *cause)
{
    switch (json_error_code(cause)) {
    case json_error_invalid_utf8:
        return "Save or send it as UTF-8.";
    case json_error_duplicate_key:
        return "Give each field once.";
    case json_error_numeric_overflow:
        return "Use a smaller number.";
    case json_error_premature_end_of_input:
        return "Check that it is whole, and that each quote and bracket is closed.";
    case json_error_end_of_input_expected:
        return "Send one value, with nothing after it.";
    default:
        return "Check the commas and brackets there, and put keys and text in straight double "
               "quotes.";
    }
}

static json_t *refuse(const json_error_t *cause, struct herald_error *error)
{
    enum json_error_code code = json_error_code(cause);
    if (code == json_error_stack_overflow)
        return refuse_depth(error);
    if (code == json_error_null_character || code == json_error_null_byte_in_key)
        herald_fail(error, HERALD_UNREADABLE, "",
                    "The JSON has the character U+0000 at line %d, column %d. Remove it.",
                    cause->line, cause->column);
    else
        herald_fail(error, HERALD_UNREADABLE, "",
                    "The JSON cannot be read at line %d, column %d: %s. %s", cause->line,
                    cause->column, cause->text, advice_for(cause));
    return NULL;
}

json_t *herald_json_parse(const char *text, size_t size, struct herald_error *error)
{
    if (starts_with(text, size, "\xEF\xBB\xBF")) {
        text += 3;
        size -= 3;
    }
    if (is_blank(text, size))
        return json_object();
    if (memchr(text, '\0', size)) {
        herald_fail(error, HERALD_UNREADABLE, "",
                    "The JSON has a zero byte (U+0000), as UTF-16 does. Save or send it as UTF-8.");
        return NULL;
    }

    json_error_t cause;
    json_auto_t *value = json_loadb(text, size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &cause);
    if (!value)
        return refuse(&cause, error);
    if (!nests_within(value, HERALD_MAX_DEPTH))
        return refuse_depth(error);
    return json_incref(value);
}
