/* What the nations in a battle have left, as the tables now stand. */
#ifndef SERVER_PROJECTION_STANDINGS_H
#define SERVER_PROJECTION_STANDINGS_H

#include "projection/projection.h"

int64_t standing_of_nation(const struct projection *projection, const char *nation);

/* An array with the strength of each side. */
json_t *standings_of_sides(const struct projection *projection, struct campaign *campaign,
                           const struct battle *battle);

/* [{nation, name, side, players, science, strength, modifiers, units, move}], by side. `strengths`
 * keeps each nation's, so that a list of battles adds them up once. */
json_t *standings_of_nations(const struct projection *projection, struct campaign *campaign,
                             const struct battle *battle, json_t *strengths);

#endif
