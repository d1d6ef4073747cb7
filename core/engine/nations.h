/* The nations of a fight, whose stats a ruleset declares. */
#ifndef HERALD_ENGINE_NATIONS_H
#define HERALD_ENGINE_NATIONS_H

#include "engine/rules_internal.h"

/* `nation` has room for its stats already, and borrows from `json`. Pointers start inside that. */
bool nation_read(const struct herald_rules *rules, const json_t *json,
                 struct fighting_nation *nation, struct herald_error *error);

/* NULL if no nation has that id. */
const struct fighting_nation *fight_nation(const struct fight *fight, const char *id);

/* The whole stats of each of the fight's nations, by its id. */
json_t *nations_write(const struct herald_rules *rules, const struct fight *fight);

#endif
