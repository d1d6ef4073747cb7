/* Compiled rules, shared by every thread. They are found by their content, so nothing here goes
 * stale when a transaction is undone. */
#ifndef SERVER_CAMPAIGN_RULEBOOK_H
#define SERVER_CAMPAIGN_RULEBOOK_H

#include <herald/log.h>
#include <herald/rules.h>

#define rules_auto __attribute__((cleanup(rulebook_put_down))) struct herald_rules

void rulebook_digest(const struct herald_system *system, const json_t *house_rules,
                     char digest[HERALD_HEX_SIZE]);

/* Both give a reference to keep in a `rules_auto *`. The first gives NULL if it is not at hand. */
struct herald_rules *rulebook_find(const char *digest);
struct herald_rules *rulebook_compile(const struct herald_system *system, const json_t *house_rules,
                                      struct herald_error *error);

void rulebook_put_down(struct herald_rules **rules);

#endif
