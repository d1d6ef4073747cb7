/* Reading what earlier releases recorded; tests/fixtures/recorder/record.js says what that is. */
#ifndef HERALD_TESTS_RELEASED_H
#define HERALD_TESTS_RELEASED_H

#include <herald/memory.h>
#include <jansson.h>

/* Each `folder` ends in a slash. */
void for_each_release(void (*check)(const char *folder));

/* The lines of a file, parsed. There is at least one. */
json_t *released_rows(const char *folder, const char *name);

#endif
