/* JSON written in a test, with ' for ", and seeded values for property tests. */
#ifndef TESTS_LITERAL_H
#define TESTS_LITERAL_H

#include <jansson.h>
#include <stdint.h>

/* Fails the test if `text` is not JSON. */
json_t *literal(const char *text);

/* A number below `bound`. `seed` starts at anything, and moves on. */
uint32_t arbitrary_below(uint64_t *seed, uint32_t bound);

/* A value that a log can hold, nested at most `depth` deep. Its keys often recur. */
json_t *arbitrary_json(uint64_t *seed, int depth);

#endif
