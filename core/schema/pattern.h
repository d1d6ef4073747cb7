/* A schema's regular expressions, read as ECMAScript reads them with flag u. */
#ifndef HERALD_SCHEMA_PATTERN_H
#define HERALD_SCHEMA_PATTERN_H

#include <jansson.h>
#include <stdbool.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#define pattern_auto __attribute__((cleanup(herald_pattern_free))) pcre2_code

/* NULL unless `source` is a string that spells a pattern. */
pcre2_code *herald_pattern_compile(const json_t *source);

/* The same, but slower to make and quicker to match. */
pcre2_code *herald_pattern_compile_to_keep(const json_t *source);

/* A NULL pattern matches nothing. Threads may share one. */
bool herald_pattern_matches(const pcre2_code *pattern, const json_t *string);

void herald_pattern_free(pcre2_code **pattern);

#endif
