/* The wording of every fault: which field, what is wrong, and what to do. */
#include "schema/faults.h"

#include "utf8.h"
#include "json/each.h"

#include <herald/schema.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A user's word is quoted only this far, so that the advice after it is never cut off. */
enum {
    QUOTED_BYTES = 80
};

/* Roomier than an error's detail, which herald_fail() cuts between characters. */
struct message {
    char text[HERALD_DETAIL_SIZE + 8];
};

__attribute__((format(printf, 2, 3))) static void say(struct message *message, const char *format,
                                                      ...)
{
    size_t used = strlen(message->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
    va_end(arguments);
}

static void say_word(struct message *message, const char *word)
{
    int size = 0;
    while (word[size] && (size < QUOTED_BYTES || utf8_continues(word[size])))
        size++;
    say(message, "\"%.*s%s\"", size, word, word[size] ? "..." : "");
}

static void say_value(struct message *message, const json_t *value)
{
    if (json_is_string(value))
        say_word(message, json_string_value(value));
    else if (json_is_integer(value))
        say(message, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        say(message, "%.15g", json_real_value(value));
    else if (json_is_boolean(value))
        say(message, "%s", json_is_true(value) ? "true" : "false");
    else
        say(message, "%s", herald_type_phrase_of(value));
}

static void say_field(struct message *message, const struct place *place)
{
    char name[2 * QUOTED_BYTES];
    herald_place_name(place, name, sizeof name);
    if (place)
        say_word(message, name);
    else
        say(message, "The value");
}

static const char *separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : " or ";
}

static void say_nearest(struct message *message, const json_t *words, const char *word)
{
    const char *nearest = word ? herald_nearest_word(words, word) : NULL;
    if (nearest)
        say(message, " Did you mean \"%s\"?", nearest);
}

static void say_type(struct message *message, const json_t *type, const json_t *value)
{
    say(message, " must be ");
    size_t count = json_is_array(type) ? json_array_size(type) : 1;
    bool whole = false;
    for (size_t i = 0; i < count; i++) {
        const char *name = json_string_value(json_is_array(type) ? json_array_get(type, i) : type);
        say(message, "%s%s", separator(i, count), herald_type_phrase(name));
        whole |= strcmp(name, "integer") == 0;
    }
    if (whole && json_is_real(value)) {
        say(message, ". Write it with no decimal point or exponent.");
        return;
    }
    /* A string may be a secret in the wrong field, so it is not repeated. */
    say(message, ", not ");
    if (json_is_string(value))
        say(message, "a string");
    else
        say_value(message, value);
    say(message, ".");
}

static void say_choices(struct message *message, const json_t *choices, const json_t *value,
                        const struct place *place)
{
    const char *word = json_string_value(value);
    if (word && place && place->key && strcmp(place->key, word) == 0) {
        say(message, " is not known here"); /* it is the key that is checked */
    } else {
        say(message, " cannot be ");
        say_value(message, value);
    }
    say(message, ".");
    say_nearest(message, choices, word);
    say(message, " Use ");
    for (size_t i = 0, count = json_array_size(choices); i < count; i++) {
        say(message, "%s", separator(i, count));
        say_value(message, json_array_get(choices, i));
    }
    say(message, ".");
}

static void say_range(struct message *message, const struct shape *shape, const json_t *value)
{
    const json_t *least = shape->of[KEY_MINIMUM];
    const json_t *most = shape->of[KEY_MAXIMUM];
    if (least) {
        say(message, " must be %s ", most ? "from" : "at least");
        say_value(message, least);
    }
    if (most) {
        say(message, " %s ", least ? "to" : "must be at most");
        say_value(message, most);
    }
    say(message, ", not ");
    say_value(message, value);
    say(message, ".");
}

static void say_size(struct message *message, const json_t *bound, const json_t *value)
{
    const char *unit = json_is_array(value) ? "item" : "field";
    size_t size = json_is_array(value) ? json_array_size(value) : json_object_size(value);
    if (json_is_string(value)) {
        unit = "character";
        size = utf8_length(json_string_value(value), json_string_length(value));
    }
    size_t limit = (size_t)json_integer_value(bound);
    say(message, " must have at %s %zu %s%s, but has %zu.", size < limit ? "least" : "most", limit,
        unit, limit == 1 ? "" : "s", size);
}

static void say_form(struct message *message, const struct shape *shape)
{
    if (shape->of[KEY_EXPECTED])
        say(message, " must be %s.", json_string_value(shape->of[KEY_EXPECTED]));
    else
        say(message, " must match the pattern %s.", json_string_value(shape->of[KEY_PATTERN]));
}

/* Counts a fault, and tells whether anyone wants its words. */
static bool admit(struct faults *faults)
{
    if (faults_full(faults))
        return false;
    faults->count++;
    return faults->error || faults->list;
}

static bool record(struct faults *faults, const struct place *place, const struct message *message)
{
    char pointer[2 * HERALD_POINTER_SIZE];
    herald_place_pointer(place, pointer, sizeof pointer);
    struct herald_error fault;
    herald_fail(&fault, HERALD_INVALID, pointer, "%s", message->text);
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
    struct message message = {""};
    say_field(&message, place);
    switch (keyword) {
    case KEY_TYPE:
        say_type(&message, shape->of[keyword], value);
        break;
    case KEY_ENUM:
        say_choices(&message, shape->of[keyword], value, place);
        break;
    case KEY_CONST:
        say(&message, " must be ");
        say_value(&message, shape->of[keyword]);
        say(&message, ".");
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
    struct message message = {""};
    say_field(&message, place);
    say(&message, " is required. Add it.");
    return record(faults, place, &message);
}

bool herald_fault_unknown(struct faults *faults, const struct place *place,
                          const json_t *properties)
{
    if (!admit(faults))
        return false;
    struct message message = {""};
    say_field(&message, place);
    say(&message, " is an unknown field.");
    say_nearest(&message, properties, place->key);
    size_t index = 0;
    size_t count = json_object_size(properties);
    say(&message, " Remove it%s", count ? ", or use " : "");
    for (struct member m = first_member(properties); m.key; m = next_member(properties, m))
        say(&message, "%s\"%s\"", separator(index++, count), m.key);
    say(&message, ".");
    return record(faults, place, &message);
}

bool herald_fault_repeated(struct faults *faults, const struct place *place, const json_t *item)
{
    if (!admit(faults))
        return false;
    struct message message = {""};
    say_field(&message, place->parent);
    say(&message, " has ");
    say_value(&message, item);
    say(&message, " twice. List it once.");
    return record(faults, place, &message);
}
