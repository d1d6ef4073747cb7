/* The wording of every fault: which field, what is wrong, and what to do. */
#include "schema/faults.h"

#include "json/each.h"

#include <herald/buffer.h>
#include <herald/schema.h>
#include <utf8proc.h>

/* A user's word is quoted only this far, so that the advice after it is never cut off. */
enum {
    QUOTED_BYTES = 80
};

static void say_word(struct herald_buffer *message, const char *word)
{
    int size = 0;
    while (word[size] && size < QUOTED_BYTES) {
        utf8proc_int32_t character;
        utf8proc_ssize_t step = utf8proc_iterate((const uint8_t *)word + size, -1, &character);
        size += step > 0 ? (int)step : 1;
    }
    herald_buffer_print(message, "\"%.*s%s\"", size, word, word[size] ? "..." : "");
}

static void say_value(struct herald_buffer *message, const json_t *value)
{
    if (json_is_string(value))
        say_word(message, json_string_value(value));
    else if (json_is_integer(value))
        herald_buffer_print(message, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        herald_buffer_print(message, "%.15g", json_real_value(value));
    else if (json_is_boolean(value))
        herald_buffer_print(message, "%s", json_is_true(value) ? "true" : "false");
    else
        herald_buffer_print(message, "%s", herald_type_phrase_of(value));
}

static void say_field(struct herald_buffer *message, const struct place *place)
{
    char name[2 * QUOTED_BYTES];
    herald_place_name(place, name, sizeof name);
    if (place)
        say_word(message, name);
    else
        herald_buffer_print(message, "The value");
}

static const char *separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : " or ";
}

static void say_near_words(struct herald_buffer *message, const json_t *words, const char *word)
{
    if (!word)
        return;
    struct herald_near_words near = herald_near_words(words, word);
    herald_buffer_add_text(message, near.question);
}

static void say_type(struct herald_buffer *message, const json_t *type, const json_t *value)
{
    herald_buffer_print(message, " must be ");
    size_t count = json_is_array(type) ? json_array_size(type) : 1;
    bool whole = false;
    for (size_t i = 0; i < count; i++) {
        const char *name = json_string_value(json_is_array(type) ? json_array_get(type, i) : type);
        herald_buffer_print(message, "%s%s", separator(i, count), herald_type_phrase(name));
        whole |= strcmp(name, "integer") == 0;
    }
    if (whole && json_is_real(value)) {
        herald_buffer_print(message, ". Write it with no decimal point or exponent.");
        return;
    }
    /* A string may be a secret in the wrong field, so it is not repeated. */
    herald_buffer_print(message, ", not ");
    if (json_is_string(value))
        herald_buffer_print(message, "a string");
    else
        say_value(message, value);
    herald_buffer_print(message, ".");
}

static void say_choices(struct herald_buffer *message, const json_t *choices, const json_t *value,
                        const struct place *place)
{
    const char *word = json_string_value(value);
    if (word && place && place->key && strcmp(place->key, word) == 0) {
        herald_buffer_print(message, " is not known here"); /* it is the key that is checked */
    } else {
        herald_buffer_print(message, " cannot be ");
        say_value(message, value);
    }
    herald_buffer_print(message, ".");
    say_near_words(message, choices, word);
    herald_buffer_print(message, " Use ");
    for (size_t i = 0, count = json_array_size(choices); i < count; i++) {
        herald_buffer_print(message, "%s", separator(i, count));
        say_value(message, json_array_get(choices, i));
    }
    herald_buffer_print(message, ".");
}

static void say_range(struct herald_buffer *message, const struct shape *shape, const json_t *value)
{
    const json_t *least = shape->of[KEY_MINIMUM];
    const json_t *most = shape->of[KEY_MAXIMUM];
    if (least) {
        herald_buffer_print(message, " must be %s ", most ? "from" : "at least");
        say_value(message, least);
    }
    if (most) {
        herald_buffer_print(message, " %s ", least ? "to" : "must be at most");
        say_value(message, most);
    }
    herald_buffer_print(message, ", not ");
    say_value(message, value);
    herald_buffer_print(message, ".");
}

static void say_size(struct herald_buffer *message, const json_t *bound, const json_t *value)
{
    const char *unit = json_is_array(value) ? "item" : "field";
    size_t size = json_is_array(value) ? json_array_size(value) : json_object_size(value);
    if (json_is_string(value)) {
        unit = "character";
        size = herald_code_points_in(value);
    }
    size_t limit = (size_t)json_integer_value(bound);
    herald_buffer_print(message, " must have at %s %zu %s%s, but has %zu.",
                        size < limit ? "least" : "most", limit, unit, limit == 1 ? "" : "s", size);
}

/* A pattern means nothing to most who read this, so the schema's own words stand for it. */
static void say_form(struct herald_buffer *message, const struct shape *shape)
{
    if (shape->of[KEY_EXPECTED]) {
        herald_buffer_print(message, " must be %s.", json_string_value(shape->of[KEY_EXPECTED]));
        return;
    }
    herald_buffer_print(message, " is not written in the right form.");
    const json_t *example = json_array_get(shape->of[KEY_EXAMPLES], 0);
    if (example) {
        herald_buffer_print(message, " An example is ");
        say_value(message, example);
        herald_buffer_print(message, ".");
    }
}

/* Counts a fault, and tells whether anyone wants its words. */
static bool admit(struct faults *faults)
{
    if (faults_full(faults))
        return false;
    faults->count++;
    return faults->error || faults->list;
}

static bool record(struct faults *faults, const struct place *place,
                   const struct herald_buffer *message)
{
    char pointer[2 * HERALD_POINTER_SIZE];
    herald_place_pointer(place, pointer, sizeof pointer);
    struct herald_error fault;
    herald_fail(&fault, HERALD_INVALID, pointer, "%s", herald_buffer_text(message));
    if (faults->error)
        *faults->error = fault;
    if (faults->list)
        json_array_append_new(
            faults->list, json_pack("{ss ss}", "pointer", fault.pointer, "detail", fault.detail));
    return false;
}

bool herald_fault(struct faults *faults, const struct place *place, const struct shape *shape,
                  enum keyword keyword, const json_t *value)
{
    if (!admit(faults))
        return false;
    herald_buffer_auto message = {0};
    say_field(&message, place);
    switch (keyword) {
    case KEY_TYPE:
        say_type(&message, shape->of[keyword], value);
        break;
    case KEY_ENUM:
        say_choices(&message, shape->of[keyword], value, place);
        break;
    case KEY_CONST:
        herald_buffer_print(&message, " must be ");
        say_value(&message, shape->of[keyword]);
        herald_buffer_print(&message, ".");
        break;
    case KEY_MINIMUM:
    case KEY_MAXIMUM:
        say_range(&message, shape, value);
        break;
    case KEY_PATTERN:
    case KEY_EXPECTED:
        say_form(&message, shape);
        break;
    default:
        say_size(&message, shape->of[keyword], value);
    }
    return record(faults, place, &message);
}

bool herald_fault_missing(struct faults *faults, const struct place *place)
{
    if (!admit(faults))
        return false;
    herald_buffer_auto message = {0};
    say_field(&message, place);
    herald_buffer_print(&message, " is required. Add it.");
    return record(faults, place, &message);
}

bool herald_fault_unknown(struct faults *faults, const struct place *place,
                          const json_t *properties)
{
    if (!admit(faults))
        return false;
    herald_buffer_auto message = {0};
    say_field(&message, place);
    herald_buffer_print(&message, " is an unknown field.");
    say_near_words(&message, properties, place->key);
    size_t index = 0;
    size_t count = json_object_size(properties);
    herald_buffer_print(&message, " Remove it%s", count ? ", or use " : "");
    for (struct member m = first_member(properties); m.key; m = next_member(properties, m))
        herald_buffer_print(&message, "%s\"%s\"", separator(index++, count), m.key);
    herald_buffer_print(&message, ".");
    return record(faults, place, &message);
}

bool herald_fault_repeated(struct faults *faults, const struct place *place, const json_t *item)
{
    if (!admit(faults))
        return false;
    herald_buffer_auto message = {0};
    say_field(&message, place->parent);
    herald_buffer_print(&message, " has ");
    say_value(&message, item);
    herald_buffer_print(&message, " twice. List it once.");
    return record(faults, place, &message);
}
