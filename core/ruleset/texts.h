/* Texts by number, so that a formula compares and looks them up as quickly as numbers. */
#ifndef HERALD_RULESET_TEXTS_H
#define HERALD_RULESET_TEXTS_H

#include "ruleset/arena.h"

#include <jansson.h>

enum {
    NOWHERE = -1
};

/* Start with {0}, or with `inherited` alone. */
struct texts {
    const struct texts *inherited; /* its numbers hold here too, and it may grow no more */
    json_t *numbers;
    const char **own;
    int count;
    struct arena arena;
};

/* Adds the text if it is new. */
int texts_number(struct texts *texts, const char *text);
const char *texts_at(const struct texts *texts, int number);
void texts_free(struct texts *texts);

/* A list of texts that can be searched: a table's keys, or the choices of a stat. */
struct choices {
    int count;
    int *texts;
    struct choice *sorted;
};

/* From an array of strings. */
const struct choices *choices_new(struct arena *arena, struct texts *texts, const json_t *words);

/* Its place in the list, or NOWHERE. */
int choices_find(const struct choices *choices, int text);

/* As an array of strings again. */
json_t *choices_words(const struct choices *choices, const struct texts *texts);

/* For objects that map names to places: the place, or NOWHERE. */
static inline int place_named(const json_t *places, const char *name)
{
    const json_t *place = json_object_get(places, name);
    return place ? (int)json_integer_value(place) : NOWHERE;
}

#endif
