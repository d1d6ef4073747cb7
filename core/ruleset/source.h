/* A ruleset's text made plain, and the faults and warnings that are found in it. */
#ifndef HERALD_RULESET_SOURCE_H
#define HERALD_RULESET_SOURCE_H

#include "engine/hint.h"

#include <stdarg.h>
#include <stdbool.h>

/* Both count from 1, and a column is a character of the text as it was typed. */
struct position {
    int line;
    int column;
};

struct source {
    char *text;                 /* valid UTF-8, in which every line ends with '\n' */
    struct position *positions; /* of each byte of it, and of its NUL */
    json_t *faults;             /* [{line, column, detail}], in order, one at most for a place */
    json_t *warnings;
};

/* False, with a fault, for what is too long or is no text. Close it either way. */
bool source_open(struct source *source, const char *bytes, size_t size);
void source_close(struct source *source);

int source_line(const struct source *source, const char *at);

/* `at` points into the text. */
__attribute__((format(printf, 3, 4))) void source_fault(struct source *source, const char *at,
                                                        const char *format, ...);
__attribute__((format(printf, 3, 0))) void source_vfault(struct source *source, const char *at,
                                                         const char *format, va_list values);
__attribute__((format(printf, 3, 4))) void source_warn(struct source *source, const char *at,
                                                       const char *format, ...);

/* The text from `start` to `end`, with "…" for the end of a long one. */
struct phrase source_excerpt(const char *start, const char *end);

/* As words_hint_with, for the first faults. */
struct phrase source_hint(const struct source *source, const json_t *words, const char *word,
                          const char *lead);

#endif
