/* Odds, from the same exchange that a roll runs: over every path if that fits the budget, and over
 * a sample if not. Work is counted in steps and throws, never in time, so answers repeat. */
#include "dice/source.h"
#include "dice/walk.h"
#include "engine/chain.h"

#include <herald/resolve.h>
#include <math.h>

enum {
    WORK_PER_EFFORT = 700 * 1000, /* for the exact try, and again for the sample */
    SAMPLES_PER_EFFORT = 400,
    MIN_SAMPLES = 100,
    EXCHANGE_COST = 12,
    MAX_LAYER_SIZE = 6 * 1024 * 1024,
};

/* At 95%, a share of n samples is off by at most this over the root of n. */
static const double MARGIN = 1.96 / 2;

static int run_exchange(struct forecast *forecast)
{
    struct fight *fight = &forecast->request->fight;
    fight->budget -= EXCHANGE_COST + (int64_t)forecast->width;
    (void)fight_may_work(fight);
    return forecast->request->action->exchange(fight);
}

/* Empties a layer that has grown too large. After the last exchange its states are only ends, and
 * can be counted now; before that, the odds cannot be exact. */
static void make_room(struct forecast *forecast, struct states *layer)
{
    struct fight *fight = &forecast->request->fight;
    bool last = fight->exchange + 1 == fight->repeat;
    for (size_t i = 0; last && i < layer->count && !forecast_is_full(forecast); i++) {
        forecast_restore(forecast, states_row(layer, i));
        forecast_add_end(forecast, layer->weights[i]);
    }
    if (!last || forecast_is_full(forecast))
        fight->budget = -1;
    states_clear(layer);
}

/* Adds to `next` every state that one exchange can make of `state`. */
static void branch(struct forecast *forecast, const int *state, double weight, struct states *next)
{
    struct fight *fight = &forecast->request->fight;
    struct walk_mark start = walk_begin(fight->walk);
    do {
        forecast_restore(forecast, state);
        int outcome = run_exchange(forecast);
        double chance = weight * walk_chance(fight->walk);
        if (fight->exchange == 0)
            forecast_add_outcome(forecast, outcome, chance);
        states_add(next, forecast_save(forecast), chance);
        if (states_size(next) > MAX_LAYER_SIZE)
            make_room(forecast, next);
    } while (walk_again(fight->walk, start));
}

static void advance(struct forecast *forecast, const struct states *layer, struct states *next)
{
    struct fight *fight = &forecast->request->fight;
    for (size_t i = 0; i < layer->count && fight->budget >= 0; i++) {
        forecast_restore(forecast, states_row(layer, i));
        if (request_goes_on(forecast->request))
            branch(forecast, states_row(layer, i), layer->weights[i], next);
        else
            forecast_add_end(forecast, layer->weights[i]);
        if (forecast_is_full(forecast))
            fight->budget = -1;
    }
}

/* One layer of merged states for each exchange. */
static void walk_layers(struct forecast *forecast)
{
    struct fight *fight = &forecast->request->fight;
    fight->walk = walk_new(&fight->budget);

    struct states layers[2] = {{.width = forecast->width}, {.width = forecast->width}};
    states_add(&layers[0], forecast->start, 1);
    for (fight->exchange = 0; layers[fight->exchange % 2].count; fight->exchange++) {
        struct states *layer = &layers[fight->exchange % 2];
        advance(forecast, layer, &layers[(fight->exchange + 1) % 2]);
        states_clear(layer);
    }

    states_free(&layers[0]);
    states_free(&layers[1]);
    walk_free(fight->walk);
    fight->walk = NULL;
}

/* False if the budget ran out. */
static bool enumerate(struct forecast *forecast, int effort)
{
    struct fight *fight = &forecast->request->fight;
    fight->budget = (int64_t)effort * WORK_PER_EFFORT;
    if (fight->action->endings)
        chain_follow(forecast);
    else
        walk_layers(forecast);
    return fight->budget >= 0;
}

static void play_through(struct forecast *forecast)
{
    struct fight *fight = &forecast->request->fight;
    forecast_restore(forecast, forecast->start);
    fight->faulted = false;
    for (fight->exchange = 0; request_goes_on(forecast->request); fight->exchange++) {
        int outcome = run_exchange(forecast);
        if (fight->exchange == 0)
            forecast_add_outcome(forecast, outcome, 1);
    }
    forecast_add_end(forecast, 1);
}

/* Gives the number of samples. */
static int sample(struct forecast *forecast, int effort)
{
    struct fight *fight = &forecast->request->fight;
    struct quick_dice dice = dice_quick();
    fight->dice = &dice.source;
    fight->budget = (int64_t)effort * WORK_PER_EFFORT;
    forecast_clear(forecast);

    /* One fight of a ruleset may take a thirtieth of the whole budget. */
    int least = fight->action->endings ? 1 : MIN_SAMPLES;
    int samples = 0;
    for (bool room = true; (room || samples < least) && !fight->demand.gone;) {
        play_through(forecast);
        samples++;
        room = samples < effort * SAMPLES_PER_EFFORT && fight->budget >= 0 &&
               !forecast_is_full(forecast);
    }
    fight->dice = NULL;
    return samples;
}

static json_t *odds_of(struct request *request, int effort)
{
    __attribute__((cleanup(forecast_close))) struct forecast forecast = forecast_open(request);
    if (enumerate(&forecast, effort)) {
        json_t *odds = json_pack("{ss}", "method", "exact");
        forecast_write(&forecast, 1, odds);
        return odds;
    }
    int samples = sample(&forecast, effort);
    if (request->fight.demand.gone)
        return NULL;
    json_t *odds = json_pack("{ss si sf}", "method", "sampled", "samples", samples, "margin",
                             MARGIN / sqrt(samples));
    forecast_write(&forecast, samples, odds);
    return odds;
}

static json_t *weigh(const struct herald_rules *rules, const json_t *request, int effort,
                     struct demand demand, struct herald_error *error)
{
    REQUEST_AUTO opened = {0};
    if (!request_open(&opened, rules, request, error))
        return NULL;
    if (json_object_get(request, "dice")) {
        herald_fail(error, HERALD_INVALID, "/dice",
                    "Odds cover every way the dice can fall. Leave out \"dice\".");
        return NULL;
    }
    opened.fight.demand = demand;
    json_auto_t *odds = odds_of(&opened, effort);
    if (!odds) {
        herald_fail(error, HERALD_STOPPING, "",
                    "The odds were given up, as nobody waits for them.");
        return NULL;
    }
    return request_kept_limits(&opened, error) ? json_incref(odds) : NULL;
}

json_t *herald_odds_within(const struct herald_rules *rules, const json_t *request, int effort,
                           struct herald_error *error)
{
    return weigh(rules, request, effort, (struct demand){0}, error);
}

json_t *herald_odds_while(const struct herald_rules *rules, const json_t *request,
                          bool (*wanted)(void *context), void *context, struct herald_error *error)
{
    return weigh(rules, request, HERALD_FULL_EFFORT, (struct demand){wanted, context}, error);
}

json_t *herald_odds(const struct herald_rules *rules, const json_t *request,
                    struct herald_error *error)
{
    return herald_odds_within(rules, request, HERALD_FULL_EFFORT, error);
}
