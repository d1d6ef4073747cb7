/* Reading a list of pairs. */
#include "sheets/table/meanings.h"

#include "sheets/name_index.h"
#include "sheets/table/cell.h"

/* The text up to the first of `ends`, where it leaves the cursor. */
static json_t *read_until(const char **cursor, const char *ends)
{
    herald_buffer_auto text = {0};
    const char *at = *cursor;
    for (; !strchr(ends, *at); at++) {
        at += *at == '\\' && at[1];
        herald_buffer_add(&text, at, 1);
    }
    *cursor = at;
    return cell_trimmed(herald_buffer_text(&text), text.size);
}

json_t *meanings_read(const char *text, const char *parameter, struct herald_error *error)
{
    json_auto_t *meanings = name_index_new(NAME_LOOKS_ALIKE);
    for (const char *at = text ? text : ""; *at; at += *at == ',') {
        json_auto_t *word = read_until(&at, ":,");
        bool paired = *at == ':' && json_string_length(word) > 0;
        at += paired;
        json_auto_t *meaning = read_until(&at, ",");
        if (!paired || meaning_of(meanings, json_string_value(word))) {
            herald_fail(error, HERALD_INVALID, "",
                        "\"%.80s\" needs one meaning, after a colon. Write pairs such as "
                        "Type:class,Notes: where nothing after the colon leaves it out.",
                        json_string_value(word));
            herald_fail_within(error, "/%s", parameter);
            return NULL;
        }
        name_index_add(meanings, json_string_value(word), json_string_value(meaning));
    }
    return json_incref(meanings);
}

const char *meaning_of(const json_t *meanings, const char *word)
{
    return json_string_value(json_array_get(name_index_find(meanings, word), 0));
}
