/* Turning an attack's list of unit ids into the input of its roll, from the stored units. */
#ifndef SERVER_CAMPAIGN_MUSTER_H
#define SERVER_CAMPAIGN_MUSTER_H

#include "campaign/act.h"

#include <herald/rules.h>

struct muster {
    const struct herald_rules *rules;
    bool own_attackers_only; /* refuse attackers that the actor does not play */
    bool free_units_only;    /* refuse units that an approved attack holds */

    /* Filled in: */
    int64_t sides[PARTY_COUNT];
    bool looks_back; /* an attacker has changed since its round began */
};

/* The resolve request for `order`, which is {action, attackers?, defenders?, situation?, repeat?}
 * in the battle in hand. NULL, with an error, unless it could be rolled as things stand. */
json_t *muster_input(struct act *act, const json_t *order, struct muster *muster);

/* The field of an order or an input that lists a party's units. */
extern const char *const PARTY_UNITS[PARTY_COUNT];

#endif
