/* A Markov chain whose states and moves are found as it is followed. */
#include "engine/chain.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_STATES_SIZE = 8 * 1024 * 1024,
    MAX_MOVES = 512 * 1024,
    MOVES_PER_STEP = 2,
    STATE_COST = 10,
};

struct move {
    uint32_t to;
    bool is_last; /* a fault, which no exchange follows */
    double chance;
};

/* What is known of one state. */
struct link {
    bool is_explored;
    uint32_t first_move;
    uint32_t move_count;
    double weight;      /* of the fight being here before this exchange */
    double next_weight; /* and after it */
};

struct chain {
    struct forecast *forecast;
    struct fight *fight;
    struct states states; /* each weight is that of ending there */
    struct link *links;
    size_t link_capacity;
    struct move *moves;
    size_t move_count;
    size_t move_capacity;
};

/* The number of the state that the fight is in. */
static size_t note_state(struct chain *chain)
{
    size_t count_before = chain->states.count;
    size_t state = states_add(&chain->states, forecast_save(chain->forecast), 0);
    chain->fight->budget -= STATE_COST + (int64_t)chain->states.width;
    if (state < count_before)
        return state;

    if (state == chain->link_capacity) {
        chain->link_capacity = chain->states.capacity;
        chain->links = herald_reallocate(chain->links, chain->link_capacity, sizeof *chain->links);
    }
    chain->links[state] = (struct link){0};
    if (states_size(&chain->states) + state * sizeof *chain->links > MAX_STATES_SIZE)
        chain->fight->budget = -1;
    return state;
}

static void add_move(struct chain *chain, struct move move)
{
    if (chain->move_count == MAX_MOVES) {
        chain->fight->budget = -1;
        return;
    }
    if (chain->move_count == chain->move_capacity) {
        chain->move_capacity = chain->move_capacity ? 2 * chain->move_capacity : 64;
        chain->moves = herald_reallocate(chain->moves, chain->move_capacity, sizeof move);
    }
    chain->moves[chain->move_count++] = move;
}

static void hear_ending(void *context, int outcome, double chance)
{
    struct chain *chain = context;
    if (chain->fight->exchange == 0)
        forecast_add_outcome(chain->forecast, outcome, chance);
    if (forecast_is_full(chain->forecast))
        chain->fight->budget = -1;
    add_move(chain, (struct move){(uint32_t)note_state(chain), chain->fight->faulted, chance});
}

static void explore(struct chain *chain, size_t state)
{
    const struct request *request = chain->forecast->request;
    size_t first = chain->move_count;
    forecast_restore(chain->forecast, states_row(&chain->states, state));
    chain->fight->faulted = false;
    if (request_goes_on(request))
        request->action->endings(chain->fight, (struct ending_listener){hear_ending, chain});
    else
        add_move(chain, (struct move){(uint32_t)state, true, 1});

    struct link *link = &chain->links[state];
    link->first_move = (uint32_t)first;
    link->move_count = (uint32_t)(chain->move_count - first);
    link->is_explored = true;
}

static void leave_state(struct chain *chain, size_t state)
{
    bool is_new = !chain->links[state].is_explored;
    if (is_new)
        explore(chain, state);
    struct link *link = &chain->links[state];
    for (size_t i = link->first_move; i < link->first_move + link->move_count; i++) {
        const struct move *move = &chain->moves[i];
        double *weight =
            move->is_last ? &chain->states.weights[move->to] : &chain->links[move->to].next_weight;
        *weight += link->weight * move->chance;
    }
    chain->fight->budget -= link->move_count / MOVES_PER_STEP;

    /* Its moves are of no more use if each exchange has its own, or if there is no room. */
    if (is_new && (chain->forecast->request->action->reads_exchange ||
                   chain->move_count > MAX_MOVES / 4 * 3)) {
        link->is_explored = false;
        chain->move_count = link->first_move;
    }
}

static void play_exchange(struct chain *chain)
{
    size_t count = chain->states.count;
    for (size_t state = 0; state < count && fight_may_work(chain->fight); state++)
        if (chain->links[state].weight > 0)
            leave_state(chain, state);
    for (struct link *link = chain->links; link < chain->links + chain->states.count; link++) {
        link->weight = link->next_weight;
        link->next_weight = 0;
    }
    chain->fight->budget -= (int64_t)chain->states.count;
}

void chain_follow(struct forecast *forecast)
{
    struct fight *fight = &forecast->request->fight;
    struct chain chain = {forecast, fight, {.width = forecast->width}};
    size_t start = note_state(&chain);
    chain.links[start].weight = 1;
    for (fight->exchange = 0; fight->exchange < fight->repeat; fight->exchange++)
        play_exchange(&chain);

    for (size_t state = 0; state < chain.states.count && fight_may_work(fight); state++) {
        double weight = chain.states.weights[state] + chain.links[state].weight;
        forecast_restore(forecast, states_row(&chain.states, state));
        if (weight > 0)
            forecast_add_end(forecast, weight);
        if (forecast_is_full(forecast))
            fight->budget = -1;
    }
    states_free(&chain.states);
    free(chain.links);
    free(chain.moves);
}
