/* The regular expressions that a schema may use. They mean the same in ECMAScript, with flag u.
 *
 * A pattern is `^`, a run of terms, and `$`. A term is a character, an escape (\d, \n, \r, \t,
 * \uXXXX, or \ and punctuation) or a [class] or [^class] of those and their ranges; then perhaps
 * one of ?, *, +, {n}, {m,} and {m,n}. There are no groups, alternatives or dots. */
#ifndef HERALD_SCHEMA_PATTERN_H
#define HERALD_SCHEMA_PATTERN_H

#include <stdbool.h>

bool herald_pattern_is_sound(const char *pattern);

/* Both are UTF-8. An unsound pattern matches nothing. */
bool herald_pattern_matches(const char *pattern, const char *text);

#endif
