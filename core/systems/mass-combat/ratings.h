/* A unit's ratings. Each function opens the value that it is named for, and explains it. */
#ifndef HERALD_MASS_COMBAT_RATINGS_H
#define HERALD_MASS_COMBAT_RATINGS_H

#include "mass_combat.h"

/* The situation of `attack` and `profile`, which a rating that depends on the mode reads. */
struct engagement {
    int mode;
    int cover;
};

extern const struct field mass_combat_engagement[];

/* What the troops add to attack and defence. A defender's is named "defender_rating". */
struct tally mass_combat_rating(struct fight *fight, const struct fighter *unit);

/* What is left after fatigue. */
struct tally mass_combat_endurance(struct fight *fight, const struct fighter *unit);

struct tally mass_combat_attack_dice(const struct fighter *unit, const struct tally *endurance);

/* Against the fight's defender, if it has one. */
struct tally mass_combat_attack_successes(const struct fighter *unit, const struct tally *rating);

struct tally mass_combat_dv(const struct fighter *unit, const struct tally *rating);
struct tally mass_combat_damage_dice(struct fight *fight, const struct fighter *unit);
struct tally mass_combat_minimum_dice(struct fight *fight, const struct fighter *unit);
struct tally mass_combat_soak(struct fight *fight, const struct fighter *unit);
struct tally mass_combat_hardness(struct fight *fight, const struct fighter *unit);
struct tally mass_combat_morale(struct fight *fight, const struct fighter *unit);

/* These add to a value that the caller has opened. */
void mass_combat_add_initiative(struct tally *dice, const struct fighter *unit);
void mass_combat_add_leadership(struct tally *dice, const struct fighter *unit);

#endif
