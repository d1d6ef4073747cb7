/* The harness's war, under a ruleset that gives each nation 100 gold and an income of 10.
 *
 * A unit costs 5 for each vehicle, and research 40. `repair` mends for 1 each, `scavenge` finds
 * d1000 gold, and `raid` is an attack that burns d6 of the defender's. */
#ifndef ECONOMY_TREASURIES_H
#define ECONOMY_TREASURIES_H

#include "harness/harness.h"

#define NORTH WAR "/nations/north"

/* For .init. Each turn brings a nation its income. */
void start_treasuries(void);

/* Puts that ruleset in force, with these statements for `each turn`. */
void adopt_treasuries(const char *each_turn);

/* Puts a whole ruleset in force. */
void adopt_ruleset(const char *ruleset);

int gold_of(const char *nation);
void set_gold(const char *nation, int gold);

/* Asks, as `user`, for a unit of north's with this many tanks. */
const struct response *raise_tanks(const char *user, const char *name, int count);

/* Opens a battle, and has dora approve a raid that holds south's gold. Gives the attack's path. */
const char *hold_souths_gold(void);

/* Downloads the log, and fails unless `herald verify` passes it. */
void assert_log_verifies(void);

#endif
