/* Gathers weights, and writes them as distributions. */
#include "engine/forecast.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

/* As JSON, this many values take about 25 MB. */
enum {
    MAX_ENDS = 50000,
    END_COST = 4
};

/* A headline takes two ints, which sort as it does. */
static const json_int_t HEADLINE_BASE = INT_MAX;

struct share {
    int slot;
    int value;
    double p;
};

static const json_t *schema_for(const struct forecast *forecast, bool of_nation)
{
    const struct herald_rules *rules = forecast->request->rules;
    return of_nation ? rules->nation_stats : rules->stats;
}

static void add_slots(struct forecast *forecast, const char *owner, bool of_nation, void *stats)
{
    const struct herald_rules *rules = forecast->request->rules;
    const struct field *field =
        of_nation ? rules->nation_record.fields : rules->system->stats.fields;
    for (; field && field->path; field++)
        if (field_is_changing(field, schema_for(forecast, of_nation)))
            forecast->slots[forecast->width++] =
                (struct slot){owner, of_nation, field, field_in(field, stats)};
}

struct forecast forecast_open(struct request *request)
{
    const struct fight *fight = &request->fight;
    size_t size = (size_t)fight->unit_count * request->rules->system->stats.size +
                  (size_t)fight->nation_count * request->rules->nation_record.size;
    size_t most = size / sizeof(int) + 1;
    struct forecast forecast = {
        .request = request,
        .slots = herald_allocate_zeroed(most, sizeof(struct slot)),
        .start = herald_allocate_zeroed(most, sizeof(int)),
        .scratch = herald_allocate_zeroed(most, sizeof(int)),
        .unchanged = herald_allocate_zeroed(most, sizeof(double)),
        .outcomes = {.width = 2},
        .headlines = {.width = 2},
        .ends = {.width = 2},
    };
    for (int i = 0; i < fight->unit_count; i++)
        add_slots(&forecast, fight->units[i].id, false, fight->units[i].stats);
    for (int i = 0; i < fight->nation_count; i++)
        add_slots(&forecast, fight->nations[i].id, true, fight->nations[i].stats);
    memcpy(forecast.start, forecast_save(&forecast), forecast.width * sizeof(int));
    return forecast;
}

void forecast_close(struct forecast *forecast)
{
    free(forecast->slots);
    free(forecast->start);
    free(forecast->scratch);
    free(forecast->unchanged);
    states_free(&forecast->outcomes);
    states_free(&forecast->headlines);
    states_free(&forecast->ends);
}

void forecast_clear(struct forecast *forecast)
{
    states_clear(&forecast->outcomes);
    states_clear(&forecast->headlines);
    states_clear(&forecast->ends);
    memset(forecast->unchanged, 0, forecast->width * sizeof(double));
}

const int *forecast_save(struct forecast *forecast)
{
    for (size_t i = 0; i < forecast->width; i++)
        forecast->scratch[i] = *forecast->slots[i].value;
    return forecast->scratch;
}

void forecast_restore(struct forecast *forecast, const int *state)
{
    for (size_t i = 0; i < forecast->width; i++)
        *forecast->slots[i].value = state[i];
}

void forecast_add_outcome(struct forecast *forecast, int outcome, double weight)
{
    states_add(&forecast->outcomes, (int[]){0, outcome}, weight);
    const struct fight *fight = &forecast->request->fight;
    int headline[] = {(int)(fight->headline / HEADLINE_BASE),
                      (int)(fight->headline % HEADLINE_BASE)};
    if (fight->action->headline && !fight->faulted)
        states_add(&forecast->headlines, headline, weight);
}

void forecast_add_end(struct forecast *forecast, double weight)
{
    int64_t cost = (int64_t)forecast->width;
    for (size_t i = 0; i < forecast->width; i++) {
        int value = *forecast->slots[i].value;
        if (value == forecast->start[i]) {
            forecast->unchanged[i] += weight;
        } else if (value != ABSENT) {
            states_add(&forecast->ends, (int[]){(int)i, value}, weight);
            cost += END_COST;
        }
    }
    forecast->request->fight.budget -= cost;
}

bool forecast_is_full(const struct forecast *forecast)
{
    return forecast->ends.count + forecast->headlines.count >= MAX_ENDS;
}

static int by_slot_then_value(const void *left, const void *right)
{
    const struct share *a = left;
    const struct share *b = right;
    if (a->slot != b->slot)
        return a->slot - b->slot;
    return (a->value > b->value) - (a->value < b->value);
}

static struct share *shares_of(const struct states *states, double total)
{
    struct share *shares = herald_allocate_zeroed(states->count + 1, sizeof *shares);
    for (size_t i = 0; i < states->count; i++) {
        const int *row = states_row(states, i);
        shares[i] = (struct share){row[0], row[1], states->weights[i] / total};
    }
    qsort(shares, states->count, sizeof *shares, by_slot_then_value);

    /* What is certain is given as 1, without the dust that adding doubles leaves. */
    for (size_t i = 0; i < states->count; i++) {
        bool first = i == 0 || shares[i - 1].slot != shares[i].slot;
        bool last = i + 1 == states->count || shares[i + 1].slot != shares[i].slot;
        if ((first && last && shares[i].p > 1 - 1e-9) || shares[i].p > 1)
            shares[i].p = 1;
    }
    return shares;
}

static json_t *write_outcomes(const struct forecast *forecast, double total)
{
    json_t *outcomes = json_object();
    struct share *shares = shares_of(&forecast->outcomes, total);
    for (size_t i = 0; i < forecast->outcomes.count; i++)
        json_object_set_new(outcomes, request_outcome_name(forecast->request, shares[i].value),
                            json_real(shares[i].p));
    free(shares);
    return outcomes;
}

static json_t *write_values(const struct forecast *forecast, double total)
{
    json_t *spread = json_array();
    struct share *shares = shares_of(&forecast->headlines, total);
    for (size_t i = 0; i < forecast->headlines.count; i++)
        json_array_append_new(spread, json_pack("{sI sf}", "value",
                                                shares[i].slot * HEADLINE_BASE + shares[i].value,
                                                "p", shares[i].p));
    free(shares);
    return json_pack("{so}", forecast->request->action->headline, spread);
}

static json_t *member_of(json_t *object, const char *key, json_t *(*make)(void))
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, make());
    return json_object_get(object, key);
}

static void write_after(const struct forecast *forecast, double total, json_t *odds)
{
    json_object_set_new(odds, "after", json_object());
    if (forecast->request->lists_nations)
        json_object_set_new(odds, "nations_after", json_object());
    struct share *shares = shares_of(&forecast->ends, total);
    for (size_t i = 0; i < forecast->ends.count; i++) {
        const struct slot *slot = &forecast->slots[shares[i].slot];
        json_t *after = json_object_get(odds, slot->of_nation ? "nations_after" : "after");
        json_t *owner = member_of(after, slot->owner, json_object);
        json_t *value =
            field_value(slot->field, schema_for(forecast, slot->of_nation), shares[i].value);
        json_array_append_new(member_of(owner, slot->field->path, json_array),
                              json_pack("{so sf}", "value", value, "p", shares[i].p));
    }
    free(shares);
}

void forecast_write(struct forecast *forecast, double total, json_t *odds)
{
    for (size_t i = 0; i < forecast->width; i++)
        if (forecast->unchanged[i] > 0 && forecast->start[i] != ABSENT)
            states_add(&forecast->ends, (int[]){(int)i, forecast->start[i]},
                       forecast->unchanged[i]);
    json_object_set_new(odds, "outcomes", write_outcomes(forecast, total));
    if (forecast->request->action->headline)
        json_object_set_new(odds, "values", write_values(forecast, total));
    write_after(forecast, total, odds);
}
