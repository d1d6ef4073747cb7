/* The parts of the document that operations share. Each is added when it is first referred to, so
 * the document holds nothing that no route uses. */
#ifndef SERVER_API_OPENAPI_COMPONENTS_H
#define SERVER_API_OPENAPI_COMPONENTS_H

#include <jansson.h>

struct components {
    const json_t *shapes;
    json_t *sections; /* the document's `components` */
};

/* A reference to a component that is there already, or NULL. */
json_t *component_find(const struct components *components, const char *section, const char *name);

/* Takes `definition`, keeps it unless the section has that name already, and gives a reference. */
json_t *component_share(struct components *components, const char *section, const char *name,
                        json_t *definition);

/* A reference to one of the shapes, or to a page of a list of it. */
json_t *component_schema(struct components *components, const char *name);
json_t *component_page(struct components *components, const char *name);

/* A copy of part of a shape, whose references lead into the document. */
json_t *component_translate(struct components *components, const json_t *schema);

#endif
