/* Small pieces of a sentence, and the words for JSON values. */
#ifndef SERVER_REPORTS_WORDS_H
#define SERVER_REPORTS_WORDS_H

#include <herald/display.h>
#include <herald/json.h>

/* Adds `separator`, unless nothing stands before it. */
void print_separator(struct herald_buffer *phrase, const char *separator);

/* What goes before the item at `index` in "a, b and c". */
const char *list_separator(size_t index, size_t count);

/* "1 attack", "2 attacks". */
void print_count(struct herald_buffer *phrase, long long count, const char *noun);

/* A situation, or a patch on stats. `names` maps the ids of units to their names. */
void print_value(struct herald_buffer *phrase, const json_t *value, const json_t *names);

/* The same for a situation, with `modifiers` as herald_modifiers() gives them in place of its own.
 */
void print_situation(struct herald_buffer *phrase, const json_t *situation, json_t *modifiers,
                     const json_t *names);

#endif
