/* Rulesets to start from. Results are owned. */
#ifndef HERALD_TEMPLATES_H
#define HERALD_TEMPLATES_H

#include <herald/error.h>
#include <jansson.h>

/* [{id, title, description, system, ruleset, sample, demo}], simplest first. `sample` is a request
 * for herald_resolve, and `demo` is a small war, shaped like herald_system_demo's. */
json_t *herald_templates(void);

/* One of them. An unknown id is HERALD_NOT_FOUND. */
json_t *herald_template_find(const char *id, struct herald_error *error);

#endif
