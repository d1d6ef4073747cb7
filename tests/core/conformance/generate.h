/* Random input for any system, made from its schemas and its demo. A seed fixes all of it. */
#ifndef HERALD_TESTS_GENERATE_H
#define HERALD_TESTS_GENERATE_H

#include "play.h"

#include <stdint.h>

struct generator {
    uint64_t state;
    const json_t *description; /* of the rules */
    const json_t *demo;
    bool extreme;      /* numbers are often at the ends of their ranges */
    const json_t *ids; /* of the units of the request in hand */
};

/* A request that fits the schemas, though the rules may still refuse it. */
json_t *generate_request(struct generator *generator, const json_t *action);

/* The tables, with one number moved to an end of its range. */
json_t *generate_tables(struct generator *generator);

/* Each version of each system in turn, and NULL past the last. */
const struct herald_system *every_version_at(size_t index);
struct herald_rules *default_rules(const struct herald_system *system);

#endif
