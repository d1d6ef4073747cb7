/* The checks that every request passes, whatever its system. */
#include "engine/request.h"

#include "engine/hint.h"
#include "engine/nations.h"

#include <herald/memory.h>
#include <herald/resolve.h>
#include <herald/schema.h>
#include <stdlib.h>
#include <string.h>

static bool apply_house_rules(struct request *request, const json_t *patch,
                              struct herald_error *error)
{
    if (json_object_size(patch) == 0)
        return true;
    request->rules = request->patched = rules_patched(request->rules, patch, error);
    return request->rules || herald_fail_within(error, "/rules");
}

static bool check_side(const struct action *action, const char *name, struct unit_range range,
                       int count, struct herald_error *error)
{
    if (count >= range.min && count <= range.max)
        return true;
    if (range.max == 0)
        herald_fail(error, HERALD_INVALID, "", "\"%s\" takes no %s. Leave them out.", action->id,
                    name);
    else if (range.min == range.max)
        herald_fail(error, HERALD_INVALID, "", "For \"%s\", list exactly %d in \"%s\", not %d.",
                    action->id, range.min, name, count);
    else
        herald_fail(error, HERALD_INVALID, "", "For \"%s\", list %d to %d in \"%s\", not %d.",
                    action->id, range.min, range.max, name, count);
    return herald_fail_within(error, "/%s", name);
}

int herald_most_repeats(size_t unit_count)
{
    enum {
        MAX_REPEAT = 100 /* as the request's schema has it */
    };
    size_t most = MAX_UNIT_EXCHANGES / (unit_count ? unit_count : 1);
    return most < MAX_REPEAT ? (int)most : MAX_REPEAT;
}

static bool check_size(const struct request *request, struct herald_error *error)
{
    const struct action *action = request->action;
    const struct fight *fight = &request->fight;
    int units = fight->attackers.count + fight->defenders.count;
    if (!check_side(action, "attackers", action->attackers, fight->attackers.count, error) ||
        !check_side(action, "defenders", action->defenders, fight->defenders.count, error))
        return false;
    if (units > MAX_UNITS)
        return herald_fail(error, HERALD_INVALID, "/defenders",
                           "An attack has at most %d units, and this has %d. Split it.", MAX_UNITS,
                           units);
    if (units * fight->repeat > MAX_UNIT_EXCHANGES)
        return herald_fail(error, HERALD_INVALID, "/repeat",
                           "Units times repeat is at most %d. With %d units, repeat at most %d.",
                           MAX_UNIT_EXCHANGES, units, MAX_UNIT_EXCHANGES / units);
    return true;
}

static bool read_unit(struct request *request, const json_t *json, bool attacking, int place,
                      struct herald_error *error)
{
    struct fight *fight = &request->fight;
    const char *id = herald_text_at(json, "id");
    if (fight_unit(fight, id))
        return herald_fail(error, HERALD_INVALID, "/id",
                           "The unit \"%s\" is listed twice. List each unit once, on one side.",
                           id);

    size_t index = (size_t)fight->unit_count++;
    struct fighter *unit = &fight->units[index];
    *unit = fighter_of(json);
    unit->attacking = attacking;
    unit->index = (int)index;
    unit->place = place;
    unit->stats = (char *)request->stats + index * request->rules->system->stats.size;
    unit->orders = (char *)request->orders + index * request->action->orders.size;
    unit->nation = fight_nation(fight, herald_text_at(json, "nation"));
    return stats_read(request->rules, json_object_get(json, "stats"), unit->stats, error) ||
           herald_fail_within(error, "/stats");
}

static bool read_side(struct request *request, const json_t *json, bool attacking,
                      struct herald_error *error)
{
    const char *name = attacking ? "attackers" : "defenders";
    size_t place;
    json_t *unit;
    json_array_foreach (json_object_get(json, name), place, unit)
        if (!read_unit(request, unit, attacking, (int)place, error))
            return herald_fail_within(error, "/%s/%zu", name, place);
    return true;
}

/* Zeroed, and never NULL, even for nothing. */
static void *room_for(int count, size_t size)
{
    return herald_allocate_zeroed((size_t)count * size + 1, 1);
}

static bool read_nation(struct request *request, const json_t *json, struct herald_error *error)
{
    struct fight *fight = &request->fight;
    const char *id = herald_text_at(json, "id");
    if (fight_nation(fight, id))
        return herald_fail(error, HERALD_INVALID, "/id",
                           "The nation \"%s\" is listed twice. List each once.", id);
    size_t index = (size_t)fight->nation_count++;
    fight->nations[index].stats =
        (char *)request->nation_stats + index * request->rules->nation_record.size;
    return nation_read(request->rules, json, &fight->nations[index], error);
}

static bool read_nations(struct request *request, const json_t *nations, struct herald_error *error)
{
    int count = (int)json_array_size(nations);
    request->lists_nations = nations != NULL;
    request->nation_stats = room_for(count, request->rules->nation_record.size);
    request->fight.nations = room_for(count, sizeof *request->fight.nations);
    size_t place;
    json_t *nation;
    json_array_foreach (nations, place, nation)
        if (!read_nation(request, nation, error))
            return herald_fail_within(error, "/nations/%zu", place);
    return true;
}

static bool read_units(struct request *request, const json_t *json, struct herald_error *error)
{
    struct fight *fight = &request->fight;
    fight->attackers.count = (int)json_array_size(json_object_get(json, "attackers"));
    fight->defenders.count = (int)json_array_size(json_object_get(json, "defenders"));
    if (!check_size(request, error))
        return false;

    int count = fight->attackers.count + fight->defenders.count;
    request->stats = room_for(count, request->rules->system->stats.size);
    request->orders = room_for(count, request->action->orders.size);
    fight->units = room_for(count, sizeof *fight->units);
    fight->attackers.units = fight->units;
    fight->defenders.units = fight->units + fight->attackers.count;
    return read_side(request, json, true, error) && read_side(request, json, false, error);
}

static bool check_unit_id(const struct fight *fight, const char *id, struct herald_error *error)
{
    if (fight_unit(fight, id))
        return true;
    json_auto_t *ids = json_array();
    for (int i = 0; i < fight->unit_count; i++)
        json_array_append_new(ids, json_string(fight->units[i].id));
    return herald_fail(error, HERALD_INVALID, "", "\"%s\" is not a unit in this attack.%s", id,
                       words_hint(ids, id).text);
}

/* Checks every id that the schema marks with "x-unit-ids". */
static bool check_unit_ids(const struct fight *fight, const json_t *schema, const json_t *value,
                           bool marked, struct herald_error *error)
{
    marked = marked || herald_flag_at(schema, "x-unit-ids");
    if (json_is_string(value))
        return !marked || check_unit_id(fight, json_string_value(value), error);

    size_t index;
    json_t *member;
    json_array_foreach (value, index, member)
        if (!check_unit_ids(fight, json_object_get(schema, "items"), member, marked, error))
            return herald_fail_within(error, "/%zu", index);

    const char *key;
    json_object_foreach ((json_t *)value, key, member) {
        const json_t *own = json_object_get(json_object_get(schema, "properties"), key);
        if (marked && !check_unit_id(fight, key, error))
            return strpbrk(key, "~/") ? false : herald_fail_within(error, "/%s", key);
        if (!check_unit_ids(fight, own ? own : json_object_get(schema, "additionalProperties"),
                            member, false, error))
            return herald_fail_within(error, "/%s", key);
    }
    return true;
}

static bool read_situation(struct request *request, const json_t *situation,
                           struct herald_error *error)
{
    const struct action *action = request->action;
    const json_t *schema = rules_situation_schema(request->rules, action);
    struct fight *fight = &request->fight;
    if (!rules_check_situation(request->rules, action, situation, error) ||
        !check_unit_ids(fight, schema, situation, false, error))
        return herald_fail_within(error, "/situation");

    size_t index;
    json_t *modifier;
    json_array_foreach (json_object_get(situation, "modifiers"), index, modifier)
        fight->modifiers[fight->modifier_count++] = (struct modifier){
            herald_text_at(modifier, "label"), (int)herald_integer_at(modifier, "value")};

    fight->situation = room_for(1, action->situation.size);
    fields_read(action->situation.fields, schema, situation, fight, NULL, fight->situation);
    for (struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        fields_read(action->orders.fields, schema, situation, fight, unit, unit->orders);
    return !action->prepare || action->prepare(fight, situation, error);
}

bool request_goes_on(const struct request *request)
{
    const struct fight *fight = &request->fight;
    return fight->exchange < fight->repeat && !fight->faulted &&
           (!request->action->possible || request->action->possible(fight));
}

const char *request_outcome_name(const struct request *request, int outcome)
{
    const struct action *action = request->action;
    return action->outcome_name ? action->outcome_name(&request->fight, outcome)
                                : action->outcomes[outcome];
}

bool request_open(struct request *request, const struct herald_rules *rules, const json_t *json,
                  struct herald_error *error)
{
    struct fight *fight = &request->fight;
    request->rules = rules;
    if (!herald_schemas_check(rules->schemas, "request", json, error))
        return false;
    const char *action = herald_text_at(json, "action");
    if (!rules_action(rules, action, error) ||
        !apply_house_rules(request, json_object_get(json, "rules"), error))
        return false;

    /* Patched rules have their own copy of a ruleset's actions. */
    fight->action = request->action = rules_action(request->rules, action, error);
    fight->tables = request->rules->compiled;
    fight->repeat = json_object_get(json, "repeat") ? (int)herald_integer_at(json, "repeat") : 1;
    if (!read_nations(request, json_object_get(json, "nations"), error) ||
        !read_units(request, json, error) ||
        !read_situation(request, json_object_get(json, "situation"), error))
        return false;

    fight->refusal = error;
    bool possible = request_goes_on(request);
    fight->refusal = NULL;
    return possible;
}

void request_close(struct request *request)
{
    if (request->fight.situation && request->action->finish)
        request->action->finish(&request->fight);
    free(request->fight.nations);
    free(request->nation_stats);
    free(request->fight.units);
    free(request->fight.situation);
    free(request->stats);
    free(request->orders);
    herald_rules_release(request->patched);
}

bool request_kept_limits(const struct request *request, struct herald_error *error)
{
    return !request->fight.overdrawn ||
           herald_fail(error, HERALD_INTERNAL, "", "\"%s\" threw more than %d dice at once.",
                       request->action->id, MAX_DICE);
}

bool herald_check_counting(const struct herald_rules *rules, const json_t *request, int64_t *steps,
                           struct herald_error *error)
{
    REQUEST_AUTO opened = {0};
    bool is_sound = request_open(&opened, rules, request, error);
    *steps -= opened.fight.budget;
    return is_sound;
}

bool herald_check(const struct herald_rules *rules, const json_t *request,
                  struct herald_error *error)
{
    int64_t steps = 0;
    return herald_check_counting(rules, request, &steps, error);
}

bool herald_situation_check(const struct herald_rules *rules, const char *action,
                            const json_t *situation, struct herald_error *error)
{
    const struct action *found = rules_action(rules, action, error);
    return found && rules_check_situation(rules, found, situation, error);
}
