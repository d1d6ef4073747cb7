/* Between the nested JSON of a nation, a technology or a unit, and a flat row.
 *
 * Columns are those of table/column.h. Each has the `path` of its field, and perhaps flags. */
#ifndef SERVER_SHEETS_FIELDS_H
#define SERVER_SHEETS_FIELDS_H

#include <jansson.h>
#include <stdbool.h>

enum field_flag {
    FIELD_STAT = 1 << 0,
    FIELD_COUNT = 1 << 1,       /* it is never below zero, so a sign adds or takes away */
    FIELD_UNEXPORTED = 1 << 2,  /* as nothing has a value for it */
    FIELD_UNREPORTED = 1 << 3,  /* when its row makes something new */
    FIELD_OFTEN_EMPTY = 1 << 4, /* an export's stamp has it only where it has a value */
};

/* For a field at the top. The first takes `column`; the second makes one of a schema's `type`. */
void fields_add(json_t *columns, const char *name, json_t *column, unsigned flags);
void fields_add_plain(json_t *columns, const char *name, const char *type, unsigned flags);

/* Other headings that mean this column, as a list that ends with NULL. */
void fields_add_aliases(json_t *columns, const char *name, const char *const *aliases);

enum stats_kind {
    STATS_OF_UNITS,
    STATS_OF_NATIONS,
    STATS_GRANTED, /* those that combat does not change, each with "grants." before it */
};

/* A column for each stat. A nested one has a dotted name, and one that is named like a column that
 * is there already has "stats." before it. */
void fields_add_stats(json_t *columns, const json_t *schema, enum stats_kind kind);

void field_flag(json_t *columns, const char *name, unsigned flags);
bool field_is(const json_t *columns, const char *name, enum field_flag flag);

/* A column's value in a thing or a request; NULL if it has none. */
json_t *field_get(const json_t *columns, const char *name, const json_t *thing);
void field_set(const json_t *columns, const char *name, json_t *thing, json_t *value);

/* The name of the column that a pointer into a request means; to be freed. */
char *field_at_pointer(const json_t *columns, const char *pointer);

/* What an export's row stands for: a thing's `subject`, or else its id. */
const char *subject_of(const json_t *thing);

#endif
