/* The difference between two versions of something, a field at a time. */
#ifndef SERVER_VIEWS_CHANGES_H
#define SERVER_VIEWS_CHANGES_H

#include <jansson.h>

/* [{field, before, after}], where `field` is a path such as "stats/men". Either may be NULL. */
json_t *changes_between(json_t *before, json_t *after);

#endif
