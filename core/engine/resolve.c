/* Runs a request's exchanges with real faces, and writes the result. */
#include "dice/source.h"
#include "engine/narration.h"
#include "engine/nations.h"
#include "engine/request.h"

#include <herald/memory.h>
#include <herald/resolve.h>
#include <stdlib.h>
#include <string.h>

static json_t *run_exchanges(struct request *request)
{
    struct fight *fight = &request->fight;
    json_t *exchanges = json_array();
    do {
        struct narration narration = narration_open();
        fight->narration = &narration;
        int outcome = request->action->exchange(fight);
        fight->narration = NULL;
        json_array_append_new(exchanges,
                              narration_close(&narration, request_outcome_name(request, outcome)));
        fight->exchange++;
    } while (request_goes_on(request));
    return exchanges;
}

/* Each unit's stats as they began, with the changing ones as they now stand. */
static json_t *stats_after(const struct request *request, char *began)
{
    const struct record *record = &request->rules->system->stats;
    const json_t *schema = request->rules->stats;
    json_t *after = json_object();
    for (int i = 0; i < request->fight.unit_count; i++, began += record->size) {
        const struct fighter *unit = &request->fight.units[i];
        for (const struct field *field = record->fields; field->path; field++) {
            int now = *field_in(field, unit->stats);
            if (now != *field_in(field, began) && field_is_changing(field, schema))
                *field_in(field, began) = now;
        }
        json_object_set_new(after, unit->id, fields_write(record->fields, schema, began));
    }
    return after;
}

static json_t *run(struct request *request, struct herald_dice *dice)
{
    const struct herald_system *system = request->rules->system;
    size_t size = (size_t)request->fight.unit_count * system->stats.size;
    char *began = memcpy(herald_allocate(size + 1), request->stats, size);

    request->fight.dice = dice;
    json_t *exchanges = run_exchanges(request);
    request->fight.dice = NULL;
    json_t *after = stats_after(request, began);
    free(began);
    return json_pack("{ss si so so so*}", "system", system->id, "rules_version", system->version,
                     "exchanges", exchanges, "after", after, "nations_after",
                     request->lists_nations ? nations_write(request->rules, &request->fight)
                                            : NULL);
}

json_t *herald_resolve_counting(const struct herald_rules *rules, const json_t *request,
                                struct herald_dice *dice, int64_t *steps,
                                struct herald_error *error)
{
    REQUEST_AUTO opened = {0};
    if (!request_open(&opened, rules, request, error))
        return NULL;

    struct scripted_dice script = dice_scripted(json_object_get(request, "dice"));
    if (!script.faces && !dice) {
        herald_fail(error, HERALD_INVALID, "/dice", "There are no dice to throw. List the faces.");
        return NULL;
    }
    json_auto_t *result = run(&opened, script.faces ? &script.source : dice);
    *steps -= opened.fight.budget;
    if (!dice_script_fitted(&script, error)) {
        herald_fail_within(error, "/dice");
        return NULL;
    }
    return request_kept_limits(&opened, error) ? json_incref(result) : NULL;
}

json_t *herald_resolve(const struct herald_rules *rules, const json_t *request,
                       struct herald_dice *dice, struct herald_error *error)
{
    int64_t steps = 0;
    return herald_resolve_counting(rules, request, dice, &steps, error);
}

static bool is_prose(const char *key)
{
    return strcmp(key, "summary") == 0 || strcmp(key, "label") == 0;
}

static bool is_list_of_texts(const json_t *list)
{
    size_t count = 0;
    while (json_is_string(json_array_get(list, count)))
        count++;
    return json_is_array(list) && count == json_array_size(list);
}

/* The same result, sharing all but its exchanges, which lose their explanations. */
static json_t *unexplained(const json_t *result)
{
    const json_t *exchanges = json_object_get(result, "exchanges");
    if (!json_is_array(exchanges))
        return json_incref((json_t *)result);

    json_t *bare = json_array();
    size_t index;
    json_t *exchange;
    json_array_foreach (exchanges, index, exchange) {
        json_t *copy = json_copy(exchange);
        if (is_list_of_texts(json_object_get(copy, "explanation")))
            json_object_set_new(copy, "explanation", json_array());
        json_array_append_new(bare, copy);
    }
    json_t *copy = json_copy((json_t *)result);
    json_object_set_new(copy, "exchanges", bare);
    return copy;
}

bool herald_results_agree(const json_t *recorded, const json_t *replayed,
                          struct herald_error *error)
{
    if (!json_object_get(json_array_get(json_object_get(replayed, "exchanges"), 0), "explanation"))
        return herald_json_agree(recorded, replayed, is_prose, error);
    json_auto_t *was = unexplained(recorded);
    json_auto_t *is = unexplained(replayed);
    return herald_json_agree(was, is, is_prose, error);
}
