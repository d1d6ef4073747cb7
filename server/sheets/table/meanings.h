/* What a sender says that their own headings and words mean: "Type:class,Quantity:ready,Notes:".
 * A backslash keeps the next character, such as a comma, from parting anything. */
#ifndef SERVER_SHEETS_TABLE_MEANINGS_H
#define SERVER_SHEETS_TABLE_MEANINGS_H

#include <herald/error.h>
#include <jansson.h>

/* A name index from each of the sender's words to its meaning, which is "" for none. `text` may be
 * NULL. A fault points at the query's `parameter`. */
json_t *meanings_read(const char *text, const char *parameter, struct herald_error *error);

/* NULL if it was not given one. */
const char *meaning_of(const json_t *meanings, const char *word);

#endif
