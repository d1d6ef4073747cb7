/* The columns of a sheet of units, which come from the schema of the rules' stats. */
#ifndef SERVER_SHEETS_UNITS_COLUMNS_H
#define SERVER_SHEETS_UNITS_COLUMNS_H

#include "sheets/campaign_access.h"

#include <herald/rules.h>

/* See table/column.h: the unit's own fields, then its stats. A nested stat has a dotted name, and
 * one that is named like an own field has "stats." before it. */
json_t *unit_columns(struct act *act, const struct herald_rules *rules);

bool column_is_stat(const char *name);

/* Whether it counts what combat adds to or takes away, and so is never below zero. */
bool column_is_count(const json_t *column);

/* A column's value in a unit or a request; NULL if it has none. */
json_t *column_value(const json_t *unit, const char *name);
void column_set(json_t *unit, const char *name, json_t *value);

/* The name of the column that a pointer into a request means; to be freed. */
char *column_at_pointer(const char *pointer);

/* A header and one row, with what a new unit needs; to be freed. */
char *unit_columns_example(const json_t *columns, const struct herald_rules *rules);

#endif
