/* Fights outside any campaign, for the routes and the command line alike. Nothing is stored, and
 * no rules that a caller brings are cached. */
#ifndef SERVER_API_UNOFFICIAL_H
#define SERVER_API_UNOFFICIAL_H

#include <herald/rules.h>
#include <jansson.h>

/* Start with {0}. */
struct unofficial {
    struct herald_rules *rules;
    json_t *request; /* for <herald/resolve.h> */
    json_t *faults;  /* [{line, column, detail}], if a ruleset or a formula was refused */
};

#define unofficial_auto __attribute__((cleanup(unofficial_free))) struct unofficial
void unofficial_free(struct unofficial *fight);

/* The three ways to set one up. A `request` may have house rules; it and `dice` may be NULL. */
bool unofficial_under_system(struct unofficial *fight, const char *id, const json_t *request,
                             struct herald_error *error);
bool unofficial_under_ruleset(struct unofficial *fight, const char *text, size_t size,
                              const json_t *request, struct herald_error *error);
bool unofficial_plain_roll(struct unofficial *fight, const char *formula, const json_t *dice,
                           struct herald_error *error);

json_t *unofficial_result(const struct unofficial *fight, struct herald_error *error);

#endif
