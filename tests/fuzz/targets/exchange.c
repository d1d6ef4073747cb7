/* Fuzzes the running of rulesets. An input is a ruleset or a plain roll. Each of its actions and
 * blocks is run on units that are made up from the text, so that a finding repeats. */
#include "fight.h"
#include "projection/rules_cache.h"

#include <herald/ruleset.h>
#include <string.h>

enum {
    MOST_UNITS = 3,
    MOST_REPEATS = 3,
    SMALL_SPAN = 12,
};

static uint64_t random_state;

static json_int_t between(json_int_t least, json_int_t most)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return least + (json_int_t)((random_state >> 24) % (uint64_t)(most - least + 1));
}

/* Mostly small, as that keeps fights going; sometimes at an end of the range. */
static json_int_t invent_integer(json_int_t least, json_int_t most)
{
    switch (between(0, 9)) {
    case 0:
        return least;
    case 1:
        return most;
    case 2:
        return between(least, most);
    default:
        return between(least, most - least > SMALL_SPAN ? least + SMALL_SPAN : most);
    }
}

/* NULL for a list or a free text, which no ruleset asks for. */
static json_t *invent(const json_t *schema)
{
    const char *type = herald_text_at(schema, "type");
    const json_t *choices = json_object_get(schema, "enum");
    if (choices)
        return json_incref(
            json_array_get(choices, (size_t)between(0, (json_int_t)json_array_size(choices) - 1)));
    if (strcmp(type, "boolean") == 0)
        return json_boolean(between(0, 1));
    if (strcmp(type, "integer") == 0)
        return json_integer(invent_integer(herald_integer_at(schema, "minimum"),
                                           herald_integer_at(schema, "maximum")));
    if (strcmp(type, "object") != 0)
        return NULL;

    json_t *object = json_object();
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), name, member)
        json_object_set_new(object, name, invent(member));
    return object;
}

/* `nation` may be NULL. */
static json_t *invent_units(const struct herald_rules *rules, const char *side, const char *nation,
                            json_int_t count)
{
    json_t *units = json_array();
    for (json_int_t number = 1; number <= count; number++) {
        json_int_t science = between(-100, 600);
        json_array_append_new(units, json_pack("{s:o, s:s*, s:I, s:o}", "id",
                                               json_sprintf("%s-%lld", side, number), "nation",
                                               nation, "science", science, "stats",
                                               invent(herald_stats_schema(rules))));
    }
    return units;
}

static json_t *invent_nation(const struct herald_rules *rules, const char *id)
{
    return json_pack("{s:s, s:o, s:[s]}", "id", id, "stats",
                     invent(herald_nation_stats_schema(rules)), "technologies", "drill");
}

static void add_side(json_t *request, const struct herald_rules *rules, const json_t *action,
                     const char *side)
{
    const json_t *range = json_object_get(action, side);
    json_int_t least = herald_integer_at(range, "min");
    json_int_t most = herald_integer_at(range, "max");
    json_int_t count = between(least, most < least + MOST_UNITS ? most : least + MOST_UNITS);
    json_object_set_new(request, side, invent_units(rules, side, side, count));
    json_array_append_new(json_object_get(request, "nations"), invent_nation(rules, side));
}

static bool try_action(const struct herald_rules *rules, const json_t *action)
{
    json_auto_t *request = json_pack("{s:s, s:[], s:I}", "action", herald_text_at(action, "id"),
                                     "nations", "repeat", between(1, MOST_REPEATS));
    json_object_set_new(request, "situation", invent(json_object_get(action, "situation")));
    add_side(request, rules, action, "attackers");
    add_side(request, rules, action, "defenders");
    return fight_try(rules, request);
}

static void try_block(const struct herald_rules *rules, enum herald_block block)
{
    json_auto_t *input = json_pack("{s:o}", "nation", invent_nation(rules, "home"));
    json_auto_t *units = invent_units(rules, "unit", NULL, MOST_UNITS);
    if (block == HERALD_EACH_TURN)
        json_object_update_new(input, json_pack("{s:O, s:i}", "units", units, "turn", 2));
    else if (block == HERALD_ON_RAISE)
        json_object_set(input, "unit", json_array_get(units, 0));
    else
        json_object_set_new(input, "technology", json_string("drill"));

    struct herald_error error = {0};
    const unsigned char seed[32] = {0};
    struct herald_dice *dice = herald_dice_seeded(seed);
    json_auto_t *result = herald_run_block(rules, block, input, dice, NULL, &error);
    herald_dice_free(dice);
    if (result)
        fight_require_sound(result);
    else
        require_clear(&error);
}

static bool try_as_formula(const char *text, size_t size)
{
    json_auto_t *request =
        json_pack("{s:s, s:{s:s%}}", "action", "roll", "situation", "formula", text, size);
    return request && fight_try(fuzz_default_rules(herald_system_at(0)), request);
}

bool fuzz(const char *text, size_t size)
{
    struct herald_error error;
    rules_auto *rules = herald_rules_from_ruleset(text, size, NULL, 0, NULL, &error);
    if (!rules)
        return try_as_formula(text, size);

    random_state = size;
    json_auto_t *description = herald_rules_describe(rules);
    bool rolled = false;
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(description, "actions"), index, action)
        if (herald_integer_at(json_object_get(action, "attackers"), "max"))
            rolled |= try_action(rules, action);
    for (enum herald_block block = HERALD_EACH_TURN; block <= HERALD_ON_RESEARCH; block++)
        if (herald_rules_have_block(rules, block))
            try_block(rules, block);
    return rolled;
}
