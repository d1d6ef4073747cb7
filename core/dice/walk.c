/* A depth-first walk over every way the dice can fall, by replaying a trail of forks. */
#include "dice/walk.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_DEPTH = 512,
    ROOM = 128 * 1024,
    FORK_COST = 2
};

/* A trail that suggests more paths than this will not be finished within any budget. */
static const double HOPELESS_PATHS = 1e11;

struct fork {
    const struct chance *taken;
    const struct chance *end;
    size_t held;  /* room in use, up to and including this fork's */
    double paths; /* the product of the branches of the forks so far */
};

struct walk {
    int64_t *budget;
    struct spreads *spreads;
    size_t length; /* forks on the trail */
    size_t depth;  /* forks that this run has passed */
    size_t held;
    double chance;
    struct fork trail[MAX_DEPTH];
    struct chance room[ROOM];
};

struct walk *walk_new(int64_t *budget)
{
    struct walk *walk = herald_allocate(sizeof *walk); /* not cleared: little of it is touched */
    walk->budget = budget;
    walk->spreads = spreads_new();
    walk->length = walk->depth = walk->held = 0;
    walk->chance = 1;
    return walk;
}

void walk_free(struct walk *walk)
{
    spreads_free(walk->spreads);
    free(walk);
}

struct walk_mark walk_begin(struct walk *walk)
{
    struct walk_mark start = {walk->depth, walk->held, walk->chance};
    walk->chance = 1;
    return start;
}

bool walk_again(struct walk *walk, struct walk_mark start)
{
    walk->depth = start.depth;
    for (; walk->length > start.depth && *walk->budget >= 0; walk->length--) {
        struct fork *last = &walk->trail[walk->length - 1];
        if (++last->taken < last->end) {
            walk->held = last->held;
            walk->chance = 1;
            return true;
        }
    }
    walk->length = start.depth;
    walk->held = start.held;
    walk->chance = start.chance;
    return false;
}

double walk_chance(const struct walk *walk)
{
    return walk->chance;
}

bool walk_retrace(struct walk *walk, int64_t *value)
{
    *walk->budget -= FORK_COST;
    if (walk->depth == walk->length)
        return false;
    const struct chance *taken = walk->trail[walk->depth++].taken;
    walk->chance *= taken->p;
    *value = taken->value;
    return true;
}

int64_t walk_fork(struct walk *walk, struct spread branches, int64_t fallback)
{
    double paths =
        (double)branches.count * (walk->length ? walk->trail[walk->length - 1].paths : 1);
    if (!branches.count || walk->length == MAX_DEPTH || paths > HOPELESS_PATHS) {
        *walk->budget = -1;
        return fallback;
    }
    walk->trail[walk->length++] =
        (struct fork){branches.chances, branches.chances + branches.count, walk->held, paths};
    walk->depth++;
    walk->chance *= branches.chances->p;
    return branches.chances->value;
}

struct spread walk_spread(struct walk *walk, const struct handful *handful)
{
    return spread_of(walk->spreads, handful, walk->budget);
}

struct chance *walk_hold(struct walk *walk, size_t count)
{
    if (count > ROOM - walk->held)
        return NULL;
    walk->held += count;
    return walk->room + walk->held - count;
}
