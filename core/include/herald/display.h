/* Results as a person reads them. All of it is derived, and none of it is signed or stored.
 * Arguments are borrowed; results are owned. */
#ifndef HERALD_DISPLAY_H
#define HERALD_DISPLAY_H

#include <herald/buffer.h>
#include <herald/rules.h>
#include <stdint.h>

#define HERALD_ALL_STEPS SIZE_MAX

/* How the `result` of `request` adds up: [{exchange, summary, sums, explanation}]. Each sum is
 * {name, title, total, lines: [{label, effect, neutral}]}, with its numbers written out. It begins
 * at the exchange `first`, from 0, and ends with the one that takes it past `most_steps`. */
json_t *herald_workings(const json_t *request, const json_t *result, size_t first,
                        size_t most_steps);

/* The names of a request's units, by id. One that has no name goes by its id. */
json_t *herald_unit_names(const json_t *request);

/* Whether two of a request's units have one name. */
bool herald_has_namesakes(const json_t *request);

/* A copy of `request` in which each namesake is "Name (Nation)", or "Name (id)" where that is still
 * not enough. `nations` has the name of each unit's nation by the unit's id, and may be NULL. */
json_t *herald_namesakes_apart(const json_t *request, const json_t *nations);

/* `result` with its prose written again, in the names that `request` now has. If its dice no longer
 * give the same result, it is as it was. */
json_t *herald_result_retold(const struct herald_rules *rules, const json_t *request,
                             const json_t *result);

/* The modifiers of a request's situation: [{label, value, helps}], where `helps` is "attackers" or
 * "defenders". It is null for plain dice, and for a ruleset's action, whose formulas may use them
 * either way. */
json_t *herald_modifiers(const struct herald_rules *rules, const json_t *request);

/* What a unit counts as in a table of losses, such as "Main battle tank": the first of its fixed
 * stats that is one of a list of words. It adds nothing if the rules have no kinds. */
void herald_print_kind(struct herald_buffer *text, const struct herald_rules *rules,
                       const json_t *stats);

/* "-12,500", and with herald_print_signed "+12,500". */
void herald_print_number(struct herald_buffer *text, int64_t number);
void herald_print_signed(struct herald_buffer *text, int64_t number);

/* To four digits or to a whole number, whichever says more: "0.0125", "1.067", "12,500". */
void herald_print_decimal(struct herald_buffer *text, double number);

/* "both-broken" as "both broken", and with herald_print_title as "Both broken". */
void herald_print_words(struct herald_buffer *text, const char *id);
void herald_print_title(struct herald_buffer *text, const char *id);

#endif
