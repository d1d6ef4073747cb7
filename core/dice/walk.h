/* The enumerating dice. The same code is run again and again, and each run takes another path
 * through its throws, as an odometer counts, until it has taken them all:
 *
 *     struct walk_mark start = walk_begin(walk);
 *     do {
 *         run(); count(walk_chance(walk));
 *     } while (walk_again(walk, start));
 *
 * A throw is a fork. One that the path has been through before is answered by walk_retrace; a new
 * one is given its branches with walk_fork. Such loops may nest. */
#ifndef HERALD_DICE_WALK_H
#define HERALD_DICE_WALK_H

#include "dice/spread.h"

#include <stdbool.h>

struct walk;

struct walk_mark {
    size_t depth;
    size_t held;
    double chance;
};

/* The walk spends `*budget`, as others may, and gives up by making it negative. */
struct walk *walk_new(int64_t *budget);
void walk_free(struct walk *walk);

struct walk_mark walk_begin(struct walk *walk);
bool walk_again(struct walk *walk, struct walk_mark start);

/* The chance of the path since its loop began. */
double walk_chance(const struct walk *walk);

bool walk_retrace(struct walk *walk, int64_t *value);

/* Takes the first branch, and gives its value; or gives up, and gives `fallback`. */
int64_t walk_fork(struct walk *walk, struct spread branches, int64_t fallback);

struct spread walk_spread(struct walk *walk, const struct handful *handful);

/* Room for branches of the next fork, which lasts as long as that fork; NULL if there is none. */
struct chance *walk_hold(struct walk *walk, size_t count);

#endif
