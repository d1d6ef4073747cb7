/* The last cell of an exported row, which remembers what each of its cells held.
 *
 * It is a fingerprint of the row's subject, and then one of each column with its value. So it
 * needs nothing stored, and outlives any sorting of rows or columns. */
#ifndef SERVER_SHEETS_TABLE_STAMP_H
#define SERVER_SHEETS_TABLE_STAMP_H

#include <herald/buffer.h>
#include <jansson.h>
#include <stdbool.h>

#define STAMP_COLUMN "export_stamp"

/* `scope` and `id` say what the row is of: a campaign, and a unit. */
void stamp_begin(struct herald_buffer *stamp, const char *scope, const char *id);
void stamp_add(struct herald_buffer *stamp, const char *column, const json_t *value);

/* Keeps a stamp in the object `stamps`, under its subject. False if the text is no stamp. */
bool stamps_keep(json_t *stamps, const char *stamp);

/* The stamp of this subject, on whichever row it stood; NULL if there is none. */
const char *stamps_find(const json_t *stamps, const char *scope, const char *id);

/* Whether the column had this value, which may be NULL, when the row was exported. */
bool stamp_has(const char *stamp, const char *column, const json_t *value);

#endif
