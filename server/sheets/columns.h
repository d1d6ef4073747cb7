/* The columns of a sheet, which come from the rule system's schema. */
#ifndef SERVER_SHEETS_COLUMNS_H
#define SERVER_SHEETS_COLUMNS_H

#include "ledger/act.h"

/* {name: schema}, in order: the unit's own fields, then its stats. A nested stat has a dotted name.
 * NULL only if the store has failed. */
json_t *columns_of(struct act *act);

bool column_is_stat(const char *column);

/* A column's value in a unit's view or request; NULL if it has none. */
json_t *column_value(const json_t *unit, const char *column);
void column_set(json_t *unit, const char *column, json_t *value);

#endif
