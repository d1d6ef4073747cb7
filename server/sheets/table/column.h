/* The columns that a table may have, as JSON: {name: {schema, words?, ...}}, in order. */
#ifndef SERVER_SHEETS_TABLE_COLUMN_H
#define SERVER_SHEETS_TABLE_COLUMN_H

#include <herald/error.h>
#include <jansson.h>

/* For an integer, a boolean, a text, or one of an `enum`, which may go by its `x-titles`. */
json_t *column_new(const json_t *schema);

/* For the id of one of `things`, {id: name}, which are called `noun`. */
json_t *column_of_names(const json_t *things, const char *noun);

/* Adds "field.name", a column of free text that is the sender's own, and gives that name. */
const char *columns_add_further(json_t *columns, const char *field, const char *name);

/* A name index of the columns, by their names, their titles and any `aliases`. */
json_t *columns_index(const json_t *columns);

/* Whether it holds words, and not numbers or free text. */
bool column_has_words(const json_t *column);
bool column_has_numbers(const json_t *column);

/* Something that a cell of it could hold. */
const char *column_sample(const json_t *column);

/* What a text stands for. The bounds of the schema are left for whoever uses the value. */
json_t *column_read(const json_t *column, const char *text, struct herald_error *error);

/* Ends a refusal of `text` with those of `choices` that are near it, or else with all of them.
 * Gives the near ones. `choices` is an array. */
json_t *offer_choices(const json_t *choices, const char *text, struct herald_error *error);

#endif
