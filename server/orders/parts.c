/* Reading what follows an order's colon: its action, its repeat, its modifiers and its situation.
 */
#include "orders/reader.h"

#include <ctype.h>
#include <herald/display.h>
#include <herald/memory.h>
#include <herald/schema.h>

enum {
    MOST_PART_BYTES = 500,
    MOST_WORDS_LISTED = 16,
};

const json_t *action_named(struct order_reader *reader, struct span name)
{
    static const char *const FIELDS[] = {"id", "title"};
    size_t index;
    json_t *action;
    for (size_t field = 0; field < sizeof FIELDS / sizeof *FIELDS; field++)
        json_array_foreach (reader->actions, index, action)
            if (span_spells(reader, name, herald_text_at(action, FIELDS[field])))
                return action;
    return NULL;
}

/* "x3", "× 3" or "3x". */
static bool spells_repeat(struct span part, json_int_t *repeat)
{
    static const char *const SIGNS[] = {"x", "X", "×"};
    for (size_t index = 0; index < sizeof SIGNS / sizeof *SIGNS; index++) {
        size_t size = strlen(SIGNS[index]);
        if (span_size(part) <= size)
            continue;
        struct span after = span_trimmed((struct span){part.start + size, part.end});
        struct span before = span_trimmed((struct span){part.start, part.end - size});
        if (memcmp(part.start, SIGNS[index], size) == 0 && span_number(after, repeat))
            return true;
        if (memcmp(part.end - size, SIGNS[index], size) == 0 &&
            isdigit((unsigned char)*part.start) && span_number(before, repeat))
            return true;
    }
    return false;
}

static bool take_part(struct order_reader *reader, struct span part, struct parts *parts)
{
    if (span_size(part) > MOST_PART_BYTES || parts->other_count == MOST_PARTS)
        return misread(reader, "An order has at most %d parts, each of at most %d bytes.",
                       MOST_PARTS, MOST_PART_BYTES);
    const json_t *action = action_named(reader, part);
    if (action && parts->action && action != parts->action)
        return misread(reader, "It names two actions, \"%s\" and \"%s\". Give each a line.",
                       herald_text_at(parts->action, "id"), herald_text_at(action, "id"));
    if (action) {
        parts->action = action;
        return true;
    }

    json_int_t repeat = 0;
    bool all = span_spells(reader, part, "all");
    if (!all && !spells_repeat(part, &repeat)) {
        parts->others[parts->other_count++] = part;
        return true;
    }
    if (parts->repeat || parts->repeats_all)
        return misread(reader, "It says twice how often to repeat. Keep one.");
    parts->repeat = repeat;
    parts->repeats_all = all;
    return all || repeat > 0 ||
           misread(reader, "\"%.*s\" is no repeat. The least is x1.", SPAN(part));
}

/* A comma within brackets belongs to a label or a formula. */
static const char *end_of_part(struct span text)
{
    int depth = 0;
    const char *at = text.start;
    const char *first_comma = NULL;
    for (; at < text.end; at++) {
        depth += (*at == '(' || *at == '{') - (depth && (*at == ')' || *at == '}'));
        if (*at != ',' && *at != ';')
            continue;
        if (!depth)
            return at;
        first_comma = first_comma ? first_comma : at;
    }
    return depth && first_comma ? first_comma : at;
}

bool read_parts(struct order_reader *reader, struct span text, struct parts *parts)
{
    *parts = (struct parts){0};
    text.end -= span_size(text) && text.end[-1] == '.';
    while (text.start < text.end && reader_spend(reader, span_size(text) / 16)) {
        const char *end = end_of_part(text);
        struct span part = span_trimmed((struct span){text.start, end});
        if (span_size(part) && !take_part(reader, part, parts))
            return false;
        text.start = end + (end < text.end);
    }
    return true;
}

/* Modifiers */

static bool spells_signed(struct span word, json_int_t *number)
{
    return span_number(word, number) && !isdigit((unsigned char)*word.start);
}

/* "-1 smoke x3" lacks a comma, and must not pass for a label. */
static bool hides_a_part(struct span label)
{
    json_int_t number;
    struct span word = {label.start, label.start};
    for (struct span rest; span_take_word(label, &word, &rest); word.start = word.end = rest.start)
        if (spells_repeat(word, &number) || spells_signed(word, &number))
            return true;
    return false;
}

static bool add_modifier(struct order_reader *reader, struct span part, json_int_t value,
                         struct span label, json_t *situation)
{
    if (!span_size(label))
        return misread(reader,
                       "\"%.*s\" needs a label that says what it is for, as in \"%.*s cover\".",
                       SPAN(part), SPAN(part));
    if (hides_a_part(label))
        return misread(reader, "\"%.*s\" seems to be two parts. Put a comma between them.",
                       SPAN(part));
    if (!json_object_get(situation, "modifiers"))
        json_object_set_new(situation, "modifiers", json_array());
    label = span_unwrapped(label);
    json_array_append_new(
        json_object_get(situation, "modifiers"),
        json_pack("{s:s%, s:I}", "label", label.start, span_size(label), "value", value));
    return true;
}

/* Whether it begins with a signed number, which may have a percent sign where it is one. */
static bool spells_modifier(const json_t *modifiers, struct span part, json_int_t *value,
                            struct span *label)
{
    struct span number = {part.start, part.start};
    span_take_word(part, &number, label);
    number.end -= number.end[-1] == '%' && herald_flag_at(modifiers, "x-percent");
    return spells_signed(number, value);
}

/* The situation */

/* False if the two say different things of one member. */
static bool merge(json_t *situation, json_t *more) // NOLINT(misc-no-recursion): a schema's depth
{
    const char *name;
    json_t *value;
    json_object_foreach (more, name, value) {
        json_t *earlier = json_object_get(situation, name);
        if (!earlier)
            json_object_set_new(situation, name, json_deep_copy(value));
        else if (json_is_array(earlier))
            json_array_extend(earlier, value);
        else if (json_is_object(earlier) ? !merge(earlier, value) : !json_equal(earlier, value))
            return false;
    }
    return true;
}

/* The order may name no action, so the words of every one are weighed. */
static void suggest_part(struct order_reader *reader, const char *text,
                         struct herald_buffer *advice)
{
    json_auto_t *words = json_object();
    size_t index;
    json_t *action;
    json_array_foreach (reader->actions, index, action) {
        json_auto_t *own = situation_vocabulary(json_object_get(action, "situation"));
        json_array_append(own, json_object_get(action, "id"));
        if (!reader_may_suggest(reader, json_array_size(own)))
            return;
        for (size_t place = 0; place < json_array_size(own); place++)
            json_object_set_new(words, json_string_value(json_array_get(own, place)), json_true());
    }
    herald_buffer_add_text(
        advice, json_object_get(words, text) ? "" : herald_near_words(words, text).question);
}

static bool refuse_unknown_part(struct order_reader *reader, const json_t *action, struct span part)
{
    herald_text_auto *text = span_copy(part);
    herald_buffer_auto advice = {0};
    suggest_part(reader, text, &advice);
    herald_buffer_add_text(&advice,
                           " A part is an action, x3 or all, a modifier such as \"-1 smoke\", "
                           "or a word or \"name value\" of the situation");
    json_auto_t *words = situation_vocabulary(json_object_get(action, "situation"));
    for (size_t index = 0; index < json_array_size(words) && index < MOST_WORDS_LISTED; index++)
        herald_buffer_print(&advice, "%s%s", index ? ", " : ", such as ",
                            json_string_value(json_array_get(words, index)));
    return herald_fail(&reader->fault, HERALD_NOT_FOUND, "", "\"%.200s\" is no part of \"%s\".%s.",
                       text, herald_text_at(action, "id"), advice.bytes);
}

static bool refuse_ambiguous_part(struct order_reader *reader, const json_t *meanings,
                                  struct span part)
{
    herald_buffer_auto choices = {0};
    size_t index;
    json_t *meaning;
    json_array_foreach (meanings, index, meaning) {
        herald_buffer_print(&choices, "%s\"", index ? " or " : "");
        herald_print_words(&choices, json_object_iter_key(json_object_iter(meaning)));
        herald_buffer_print(&choices, " %.*s\"", SPAN(part));
    }
    return misread(reader, "\"%.*s\" can mean more than one thing. Write %s.", SPAN(part),
                   choices.bytes);
}

static bool add_part(struct order_reader *reader, const json_t *action, const json_t *filing,
                     struct span part, json_t *situation)
{
    const json_t *schema = json_object_get(action, "situation");
    json_auto_t *meanings = situations_meant(reader, schema, filing, part);
    if (json_array_size(meanings) > 1)
        return refuse_ambiguous_part(reader, meanings, part);
    if (json_array_size(meanings) == 1)
        return merge(situation, json_array_get(meanings, 0)) ||
               misread(reader, "\"%.*s\" contradicts an earlier part. Keep one.", SPAN(part));

    const json_t *modifiers = json_object_get(json_object_get(schema, "properties"), "modifiers");
    json_int_t value;
    struct span label;
    if (!spells_modifier(modifiers, part, &value, &label))
        return refuse_unknown_part(reader, action, part);
    if (!modifiers)
        return misread(reader, "\"%s\" takes no modifiers. Leave out \"%.*s\".",
                       herald_text_at(action, "id"), SPAN(part));
    return add_modifier(reader, part, value, label, situation);
}

bool read_situation(struct order_reader *reader, const struct parts *parts, const json_t *action,
                    json_t *filing)
{
    json_auto_t *situation = json_object();
    for (size_t index = 0; index < parts->other_count; index++)
        if (!add_part(reader, action, filing, parts->others[index], situation))
            return false;
    if (json_object_size(situation))
        json_object_set(filing, "situation", situation);
    return true;
}
