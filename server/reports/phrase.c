/* Building a text piece by piece. */
#include "reports/phrase.h"

#include <ctype.h>
#include <herald/json.h>
#include <stdlib.h>
#include <string.h>

void phrase_free(struct phrase *phrase)
{
    free(phrase->bytes);
    *phrase = (struct phrase){0};
}

const char *phrase_text(const struct phrase *phrase)
{
    return phrase->bytes ? phrase->bytes : "";
}

void phrase_append(struct phrase *phrase, const char *bytes, size_t size)
{
    if (!phrase->bytes || phrase->size + size >= phrase->capacity) {
        phrase->capacity = 2 * (phrase->size + size + 1);
        char *grown = realloc(phrase->bytes, phrase->capacity);
        phrase->bytes = grown;
    }
    memcpy(phrase->bytes + phrase->size, bytes, size);
    phrase->size += size;
    phrase->bytes[phrase->size] = '\0';
}

void phrase_add(struct phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *piece;
    int size = vasprintf(&piece, format, arguments);
    va_end(arguments);
    phrase_append(phrase, piece, (size_t)size);
    free(piece);
}

void phrase_next(struct phrase *phrase, const char *separator)
{
    if (phrase->size)
        phrase_append(phrase, separator, strlen(separator));
}

void phrase_add_words(struct phrase *phrase, const char *id)
{
    for (; *id; id++)
        phrase_append(phrase, *id == '-' || *id == '_' ? " " : id, 1);
}

void phrase_capitalize(struct phrase *phrase)
{
    if (phrase->size)
        phrase->bytes[0] = (char)toupper((unsigned char)phrase->bytes[0]);
}

void phrase_add_count(struct phrase *phrase, long long count, const char *noun)
{
    phrase_add(phrase, "%lld %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_name(struct phrase *phrase, const char *id, const json_t *names)
{
    if (json_object_get(names, id))
        phrase_add(phrase, "%s", herald_text_at(names, id));
    else
        phrase_add_words(phrase, id);
}

static void add_members(struct phrase *phrase, const json_t *object, const json_t *names)
{
    const char *separator = "";
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member) {
        phrase_add(phrase, "%s", separator);
        separator = ", ";
        add_name(phrase, key, names);
        if (json_is_true(member))
            continue;
        bool nested = json_is_object(member) || json_is_array(member);
        phrase_add(phrase, nested ? " (" : " ");
        phrase_add_value(phrase, member, names);
        phrase_add(phrase, "%s", nested ? ")" : "");
    }
}

void phrase_add_value(struct phrase *phrase, const json_t *value, const json_t *names)
{
    size_t index;
    json_t *item;
    if (json_is_string(json_object_get(value, "label")))
        phrase_add(phrase, "%s %+lld", herald_text_at(value, "label"),
                   herald_integer_at(value, "value"));
    else if (json_object_size(value))
        add_members(phrase, value, names);
    else if (json_array_size(value))
        json_array_foreach (value, index, item) {
            phrase_add(phrase, "%s", index ? "; " : "");
            phrase_add_value(phrase, item, names);
        }
    else if (json_is_string(value))
        add_name(phrase, json_string_value(value), names);
    else if (json_is_integer(value))
        phrase_add(phrase, "%lld", json_integer_value(value));
    else if (json_is_boolean(value))
        phrase_add(phrase, json_is_true(value) ? "yes" : "no");
    else
        phrase_add(phrase, "none");
}
