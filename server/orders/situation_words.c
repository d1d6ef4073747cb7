/* Reading a word or "name value" against a situation's schema, so that every system and ruleset has
 * its words without listing them. Each function gives an array of all that the text can mean. */
#include "orders/reader.h"

#include "law/attacks.h"

// NOLINTBEGIN(misc-no-recursion): as deep as a situation's schema, which is three.

struct phrase {
    struct order_reader *reader;
    const json_t *filing;
    struct span text;
    bool named; /* the name of the member went before it */
};

static json_t *meanings_of(struct phrase phrase, const json_t *schema);

static bool has_type(const json_t *schema, const char *type)
{
    return strcmp(herald_text_at(schema, "type"), type) == 0;
}

static struct phrase named_rest(struct phrase phrase, struct span rest)
{
    return (struct phrase){phrase.reader, phrase.filing, rest, .named = true};
}

static bool says(struct phrase phrase, const char *word)
{
    return span_spells(phrase.reader, phrase.text, word);
}

/* Takes `meaning`, which may be NULL. */
static json_t *only(json_t *meaning)
{
    return json_pack("[o*]", meaning);
}

static json_t *flag_meant(struct phrase phrase)
{
    if (!span_size(phrase.text) || says(phrase, "yes") || says(phrase, "true"))
        return json_true();
    return says(phrase, "no") || says(phrase, "false") ? json_false() : NULL;
}

static json_t *number_meant(struct phrase phrase)
{
    json_int_t number;
    return span_number(phrase.text, &number) ? json_integer(number) : NULL;
}

static json_t *choice_meant(struct phrase phrase, const json_t *schema)
{
    struct span word = span_unwrapped(phrase.text);
    json_t *alike = NULL;
    size_t index;
    json_t *choice;
    json_array_foreach (json_object_get(schema, "enum"), index, choice) {
        const char *id = json_string_value(choice);
        const char *title = herald_text_at(json_object_get(schema, "x-titles"), id);
        if (strlen(id) == span_size(word) && memcmp(id, word.start, span_size(word)) == 0)
            return json_copy(choice);
        if (!alike &&
            (span_spells(phrase.reader, word, id) || span_spells(phrase.reader, word, title)))
            alike = choice;
    }
    return json_copy(alike);
}

/* One of the filing's own units. */
static json_t *unit_meant(struct phrase phrase)
{
    json_auto_t *ids = units_named(phrase.reader, phrase.text);
    json_t *found = NULL;
    size_t count = 0;
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id)
        for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
            if (herald_json_lists(json_object_get(phrase.filing, PARTY_UNITS[party]),
                                  json_string_value(id))) {
                found = id;
                count++;
            }
    return count == 1 ? json_copy(found) : NULL;
}

/* Its members' values in their order, each perhaps after its name: "facing n level 3", "n 3". */
static json_t *record_meant(struct phrase phrase, const json_t *schema)
{
    json_auto_t *record = json_object();
    struct span rest = phrase.text;
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), name, member) {
        struct span word = {rest.start, rest.start};
        if (span_take_word(rest, &word, &rest) && span_spells(phrase.reader, word, name)) {
            word = (struct span){rest.start, rest.start};
            span_take_word(rest, &word, &rest);
        }
        json_auto_t *values = meanings_of(named_rest(phrase, word), member);
        if (!span_size(word) || json_array_size(values) != 1)
            return NULL;
        json_object_set(record, name, json_array_get(values, 0));
    }
    return span_size(rest) ? NULL : json_incref(record);
}

/* A list of units that names none, as in "charging", is of the attackers. */
static json_t *lists_meant(struct phrase phrase, const json_t *schema)
{
    const json_t *item = json_object_get(schema, "items");
    bool of_units = herald_flag_at(schema, "x-unit-ids");
    json_auto_t *items = NULL;
    if (!of_units && !has_type(item, "object"))
        items = meanings_of(phrase, item);
    else if (phrase.named && of_units && !span_size(phrase.text))
        return only(json_deep_copy(json_object_get(phrase.filing, "attackers")));
    else if (phrase.named)
        items = only(of_units ? unit_meant(phrase) : record_meant(phrase, item));

    json_t *lists = json_array();
    size_t index;
    json_t *value;
    json_array_foreach (items, index, value)
        json_array_append_new(lists, json_pack("[O]", value));
    return lists;
}

/* Takes `values`, and adds each as an object that has it under all of `keys`. */
static void add_under(json_t *meanings, const json_t *keys, json_t *values)
{
    size_t index;
    json_t *value;
    json_array_foreach (values, index, value) {
        json_t *object = json_object();
        for (size_t key = 0; key < json_array_size(keys); key++)
            json_object_set_new(object, json_string_value(json_array_get(keys, key)),
                                json_deep_copy(value));
        json_array_append_new(meanings, object);
    }
    json_decref(values);
}

/* "Old Guard line rear" is about that unit, and "line rear" about every attacker. */
static json_t *by_unit_meant(struct phrase phrase, const json_t *schema)
{
    const json_t *each = json_object_get(schema, "additionalProperties");
    json_t *meanings = json_array();
    if (!phrase.named && !has_type(each, "object"))
        return meanings;
    struct span head = {phrase.text.start, phrase.text.start};
    for (struct span rest; span_take_word(phrase.text, &head, &rest) && span_size(rest);) {
        json_auto_t *unit = only(unit_meant(named_rest(phrase, head)));
        if (json_array_size(unit))
            add_under(meanings, unit, meanings_of(named_rest(phrase, rest), each));
    }
    if (!json_array_size(meanings))
        add_under(meanings, json_object_get(phrase.filing, "attackers"), meanings_of(phrase, each));
    return meanings;
}

static void add_named(json_t *meanings, struct phrase phrase, const char *name,
                      const json_t *member)
{
    json_auto_t *key = json_pack("[s]", name);
    const char *title = herald_text_at(member, "title");
    struct span head = {phrase.text.start, phrase.text.start};
    for (struct span rest; span_take_word(phrase.text, &head, &rest);) {
        struct phrase first = named_rest(phrase, head);
        struct phrase second = named_rest(phrase, rest);
        if (says(first, name) || says(first, title))
            add_under(meanings, key, meanings_of(second, member));
        else if (has_type(member, "boolean") && (says(first, "no") || says(first, "not")) &&
                 (says(second, name) || says(second, title)))
            add_under(meanings, key, only(json_false()));
    }
}

/* A member's name counts before a bare word of another's. */
static json_t *members_meant(struct phrase phrase, const json_t *schema)
{
    json_t *meanings = json_array();
    json_t *members = json_object_get(schema, "properties");
    const char *name;
    json_t *member;
    json_object_foreach (members, name, member)
        add_named(meanings, phrase, name, member);
    if (json_array_size(meanings))
        return meanings;

    phrase.named = false;
    json_object_foreach (members, name, member) {
        json_auto_t *key = json_pack("[s]", name);
        /* Or "attacker 1" would turn a flank without the word being said. */
        if (!json_object_get(member, "properties"))
            add_under(meanings, key, meanings_of(phrase, member));
    }
    return meanings;
}

static json_t *meanings_of(struct phrase phrase, const json_t *schema)
{
    bool of_units = herald_flag_at(schema, "x-unit-ids");
    if (has_type(schema, "object"))
        return of_units ? by_unit_meant(phrase, schema) : members_meant(phrase, schema);
    if (has_type(schema, "array"))
        return lists_meant(phrase, schema);
    if (json_object_get(schema, "enum"))
        return only(choice_meant(phrase, schema));
    if (!phrase.named)
        return json_array();
    if (has_type(schema, "boolean"))
        return only(flag_meant(phrase));
    if (has_type(schema, "integer"))
        return only(number_meant(phrase));
    if (of_units)
        return only(unit_meant(phrase));
    return only(json_stringn(phrase.text.start, span_size(phrase.text)));
}

json_t *situations_meant(struct order_reader *reader, const json_t *schema, const json_t *filing,
                         struct span part)
{
    return members_meant((struct phrase){reader, filing, part}, schema);
}

json_t *situation_vocabulary(const json_t *schema)
{
    json_t *words = json_array();
    json_auto_t *choices = json_array();
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), name, member) {
        json_auto_t *inner = situation_vocabulary(json_object_get(member, "additionalProperties"));
        if (strcmp(name, "modifiers") != 0)
            json_array_append_new(words, json_string(name));
        json_array_extend(choices, json_object_get(member, "enum"));
        json_array_extend(choices, json_object_get(json_object_get(member, "items"), "enum"));
        json_array_extend(choices, inner);
    }
    json_array_extend(words, choices);
    return words;
}

// NOLINTEND(misc-no-recursion)
