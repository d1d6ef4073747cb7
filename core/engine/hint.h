/* What to add to a message about a word that is not among the choices. */
#ifndef HERALD_ENGINE_HINT_H
#define HERALD_ENGINE_HINT_H

#include <jansson.h>

/* A part of a message, short enough to be passed by value. */
struct phrase {
    char text[400];
};

/* " Did you mean …?", or else a list of the first of `words`: an array, or an object's keys. */
struct phrase words_hint(const json_t *words, const char *word);

/* The same, with `lead` before the list; and with no list if that is "". */
struct phrase words_hint_with(const json_t *words, const char *word, const char *lead);

#endif
