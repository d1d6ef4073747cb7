/* Runs a request's exchanges with real faces, and writes the result. */
#include "dice/source.h"
#include "engine/narration.h"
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
                              narration_close(&narration, request->action->outcomes[outcome]));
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
    return json_pack("{ss si so so}", "system", system->id, "rules_version", system->version,
                     "exchanges", exchanges, "after", after);
}

json_t *herald_resolve(const struct herald_rules *rules, const json_t *request,
                       struct herald_dice *dice, struct herald_error *error)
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
    if (!dice_script_fitted(&script, error)) {
        herald_fail_within(error, "/dice");
        return NULL;
    }
    return request_kept_limits(&opened, error) ? json_incref(result) : NULL;
}

static bool is_prose(const char *key)
{
    return strcmp(key, "summary") == 0 || strcmp(key, "label") == 0;
}

bool herald_results_agree(const json_t *recorded, const json_t *replayed,
                          struct herald_error *error)
{
    return herald_json_agree(recorded, replayed, is_prose, error);
}
