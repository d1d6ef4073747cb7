/* Putting counts, lists and JSON values into words. */
#include "reports/words.h"

void print_separator(struct herald_buffer *phrase, const char *separator)
{
    if (phrase->size)
        herald_buffer_add_text(phrase, separator);
}

const char *list_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}

void print_count(struct herald_buffer *phrase, long long count, const char *noun)
{
    herald_buffer_print(phrase, "%lld %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_name(struct herald_buffer *phrase, const char *id, const json_t *names)
{
    if (json_object_get(names, id))
        herald_buffer_print(phrase, "%s", herald_text_at(names, id));
    else
        herald_print_words(phrase, id);
}

static void add_modifier(struct herald_buffer *phrase, const json_t *modifier)
{
    herald_buffer_print(phrase, "%s %+lld", herald_text_at(modifier, "label"),
                        herald_integer_at(modifier, "value"));
    if (*herald_text_at(modifier, "helps"))
        herald_buffer_print(phrase, " (helps the %s)", herald_text_at(modifier, "helps"));
}

static void add_members(struct herald_buffer *phrase, const json_t *object, const json_t *names)
{
    const char *separator = "";
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member) {
        herald_buffer_print(phrase, "%s", separator);
        separator = ", ";
        add_name(phrase, key, names);
        if (json_is_true(member))
            continue;
        bool nested = json_is_object(member) || json_is_array(member);
        herald_buffer_print(phrase, nested ? " (" : " ");
        print_value(phrase, member, names);
        herald_buffer_print(phrase, "%s", nested ? ")" : "");
    }
}

void print_value(struct herald_buffer *phrase, const json_t *value, const json_t *names)
{
    size_t index;
    json_t *item;
    if (json_is_string(json_object_get(value, "label")))
        add_modifier(phrase, value);
    else if (json_object_size(value))
        add_members(phrase, value, names);
    else if (json_array_size(value))
        json_array_foreach (value, index, item) {
            herald_buffer_print(phrase, "%s", index ? "; " : "");
            print_value(phrase, item, names);
        }
    else if (json_is_string(value))
        add_name(phrase, json_string_value(value), names);
    else if (json_is_integer(value))
        herald_print_number(phrase, json_integer_value(value));
    else if (json_is_boolean(value))
        herald_buffer_print(phrase, json_is_true(value) ? "yes" : "no");
    else
        herald_buffer_print(phrase, "none");
}

void print_situation(struct herald_buffer *phrase, const json_t *situation, json_t *modifiers,
                     const json_t *names)
{
    json_auto_t *rest = json_copy((json_t *)situation);
    json_object_del(rest, "modifiers");
    if (json_object_size(rest) || !json_array_size(modifiers))
        print_value(phrase, rest, names);
    if (!json_array_size(modifiers))
        return;
    herald_buffer_add_text(phrase, json_object_size(rest) ? "; " : "");
    print_value(phrase, modifiers, names);
}
