/* Trying rulesets in a test. Requests are written as in play.h; a ruleset is written as it is. */
#ifndef HERALD_TESTS_TRIAL_H
#define HERALD_TESTS_TRIAL_H

#include "play.h"

#include <herald/ruleset.h>

/* A ruleset whose action `act` takes 1 to 60 units a side, and begins on line 11. */
#define HEAD                                                                                       \
    "ruleset \"Trial\"\n"                                                                          \
    "unit\n"                                                                                       \
    "  men: 0 to 1000, default 100, changing\n"                                                    \
    "  skill: 0 to 9, default 3\n"                                                                 \
    "  mood: one of \"calm\", \"routed\", default \"calm\", changing\n"                            \
    "nation\n"                                                                                     \
    "  gold: 0 to 1000, default 30, changing\n"                                                    \
    "\n"                                                                                           \
    "\n"
#define ACT HEAD "action act: 1 to 60 attackers, 1 to 60 defenders\n"
#define DUEL HEAD "action act: 1 attacker, 1 defender\n"

/* The members of a request for `act`, with one unit a side. */
#define PAIR                                                                                       \
    "'action':'act','attackers':[{'id':'a','stats':{}}],'defenders':[{'id':'d','stats':{}}]"

/* Each asserts that the ruleset is sound, and that the request is not refused. */
struct herald_rules *rules_from(const char *ruleset);
FORMAT_AT(2) json_t *try_ruleset(const char *ruleset, const char *request, ...);
FORMAT_AT(2) json_t *weigh_ruleset(const char *ruleset, const char *request, ...);
json_t *resolve_seeded(const struct herald_rules *rules, const json_t *request, unsigned seed);

/* NULL for a sound ruleset. */
json_t *faults_of(const char *ruleset);

/* A file of the folder examples/, to be freed; and the lines of one that holds JSON. */
char *example_text(const char *name);
json_t *example_lines(const char *name);

/* `count` units with these stats, whose ids are `prefix` and a number. */
json_t *crowd_of(const char *prefix, int count, const char *stats);

/* The chance of `value` in a list of {value, p}. */
double chance_of(const json_t *spread, json_int_t value);

/* As expect_at, but the items of a list may have more members too. */
void expect_shape(const json_t *json, const char *pointer, const char *expected);

/* Fails unless `pointer` names a text that holds `words`. */
void expect_words(const json_t *json, const char *pointer, const char *words);

#endif
