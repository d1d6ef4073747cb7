/* What must hold of any fight, under any tables. */
#ifndef TESTS_FUZZ_FIGHT_H
#define TESTS_FUZZ_FIGHT_H

#include "fuzz.h"

/* Checks, rolls and weighs a request, and says whether it was accepted. */
bool fight_try(const struct herald_rules *rules, const json_t *request);

#endif
