/* JSON as Herald reads, patches and signs it. Arguments are borrowed; results are owned. */
#ifndef HERALD_JSON_H
#define HERALD_JSON_H

#include <herald/error.h>
#include <jansson.h>

enum {
    HERALD_MAX_DEPTH = 16
};

/* Parses what a user sent. A byte order mark is ignored, and no text at all is `{}`. Broken JSON,
 * a duplicate key, U+0000 and nesting past HERALD_MAX_DEPTH are HERALD_UNREADABLE. */
json_t *herald_json_parse(const char *text, size_t size, struct herald_error *error);

/* RFC 7396. Neither argument changes, and the result shares nothing with them that can.
 * A NULL `patch` gives a copy of `target`. */
json_t *herald_json_merge(const json_t *target, const json_t *patch);

/* Whether two values, either of which may be NULL, are equal but for the strings under keys that
 * `is_prose` (if not NULL) picks. If not, fails with HERALD_MISMATCH at the first difference. */
bool herald_json_agree(const json_t *recorded, const json_t *replayed,
                       bool (*is_prose)(const char *key), struct herald_error *error);

/* The RFC 8785 bytes of `value`, NUL-terminated, to be freed. Fails with HERALD_INVALID on what a
 * log cannot hold: a fraction, an integer past 2^53 - 1, a key that is not ASCII. */
char *herald_json_canonical(const json_t *value, size_t *size, struct herald_error *error);

/* Any value, with its members in their own order and fractions to 15 digits; NUL-terminated, to be
 * freed. It shares the canonical writer, which is four times as fast as json_dumps(). */
char *herald_json_compact(const json_t *value, size_t *size);

/* A member of `object`; "", 0 or false if it is absent or of another type. */
const char *herald_text_at(const json_t *object, const char *key);
json_int_t herald_integer_at(const json_t *object, const char *key);
bool herald_flag_at(const json_t *object, const char *key);

/* Whether the array `list` holds the string `text`. */
bool herald_json_lists(const json_t *list, const char *text);

#endif
