/* Compiled rules, shared by every thread and every campaign that has the same. */
#ifndef SERVER_PROJECTION_RULES_CACHE_H
#define SERVER_PROJECTION_RULES_CACHE_H

#include "law/state.h"

#define rules_auto __attribute__((cleanup(rules_put_down))) struct herald_rules
void rules_put_down(struct herald_rules **rules);

void rules_digest(struct rules_terms terms, char digest[HERALD_HEX_SIZE]);

/* Each gives a reference to keep in a `rules_auto *`. The first gives NULL if it is not at hand. */
struct herald_rules *rules_cache_find(const char *digest);
struct herald_rules *rules_cache_compile(struct rules_terms terms, struct herald_error *error);

/* A system under its default tables. `system` may be NULL, for a search that has failed. */
struct herald_rules *rules_cache_defaults(const struct herald_system *system,
                                          struct herald_error *error);

#endif
