/* What the tables tell of turns and actions, beyond their facts. Each is for an entry that has been
 * applied, and is now its campaign's last. */
#ifndef SERVER_PROJECTION_TURNS_H
#define SERVER_PROJECTION_TURNS_H

#include "projection/projection.h"

void note_turn(struct projection *projection, const struct deed *deed);
void note_action_roll(struct projection *projection, const struct deed *deed);

/* Keeps the stats of each nation whose stats it changed. */
void store_nation_versions(struct projection *projection, const struct campaign *campaign);

#endif
