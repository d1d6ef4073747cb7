/* A text that grows, and the words for Herald's ids and JSON values. */
#ifndef SERVER_REPORTS_PHRASE_H
#define SERVER_REPORTS_PHRASE_H

#include <jansson.h>

/* Starts as {0}. */
struct phrase {
    char *bytes;
    size_t size;
    size_t capacity;
};

#define phrase_auto __attribute__((cleanup(phrase_free))) struct phrase

void phrase_free(struct phrase *phrase);

/* Borrowed until the phrase changes; "" if it is empty. */
const char *phrase_text(const struct phrase *phrase);

void phrase_append(struct phrase *phrase, const char *bytes, size_t size);
__attribute__((format(printf, 2, 3))) void phrase_add(struct phrase *phrase, const char *format,
                                                      ...);

/* Adds `separator`, unless nothing stands before it. */
void phrase_next(struct phrase *phrase, const char *separator);

/* "both-broken" as "both broken". */
void phrase_add_words(struct phrase *phrase, const char *id);
void phrase_capitalize(struct phrase *phrase);

/* "1 attack", "2 attacks". */
void phrase_add_count(struct phrase *phrase, long long count, const char *noun);

/* A situation, or a patch on stats. `names` maps the ids of units to their names. */
void phrase_add_value(struct phrase *phrase, const json_t *value, const json_t *names);

#endif
