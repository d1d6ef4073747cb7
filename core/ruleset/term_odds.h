/* The chance of each value of a term of dice, without going through every way that they can fall.
 * What a suffix does to one die comes from dice.h, as it does in a throw. */
#ifndef HERALD_RULESET_TERM_ODDS_H
#define HERALD_RULESET_TERM_ODDS_H

#include "ruleset/machine.h"

enum {
    MAX_TERM_VALUES = 100 * 1000
};

struct face_odds {
    struct number counted;
    bool explodes;
    double first; /* its chance on one of the N dice, after any rerolls */
    double added; /* and on a die that an explosion adds */
};

struct term_odds {
    struct machine *machine;
    const struct dice_term *term;
    struct face_odds *faces; /* those that are kept soonest come first */
    int face_count;
    struct sequences *values; /* of one value each, with its chance as the weight */
};

/* Fills `values`, with lists of the kept dice if `as_list`. It spends the fight's budget, and is
 * false if that, or the room that it may use, does not suffice. */
bool term_weigh(struct machine *machine, const struct dice_term *term, bool as_list,
                struct sequences *values);

/* Its two quick ways, in term_sums.c, for whole scores in a narrow range. */
bool term_has_narrow_sum(const struct term_odds *odds);
bool term_weigh_sum(const struct term_odds *odds);
bool term_weigh_kept_sum(const struct term_odds *odds); /* of dice that do not explode */

static inline void sequences_weigh(struct sequences *set, const struct value *values, size_t length,
                                   double weight)
{
    size_t number = sequences_add(set, values, length);
    set->each[number].weight += weight;
}

#endif
