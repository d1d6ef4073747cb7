/* What must hold of any fight, under any tables. */
#ifndef TESTS_FUZZ_FIGHT_H
#define TESTS_FUZZ_FIGHT_H

#include "fuzz.h"

/* Checks, rolls and weighs a request, and says whether it was accepted. */
bool fight_try(const struct herald_rules *rules, const json_t *request);

/* That a result has its shape, and can go in a log. If HERALD_FUZZ_RESULTS is set, this also prints
 * it, so that two builds can be compared. */
void fight_require_sound(const json_t *result);

#endif
