/* The route for the OpenAPI document. */
#include "api/openapi/document.h"
#include "api/route.h"
#include "views/shapes.h"

#include <malloc.h>

/* Made afresh each time, as it is seldom asked for; indented, as people read and compare it. */
static bool show_document(struct call *call)
{
    json_t *shapes = shapes_load_all();
    json_t *document = openapi_document(shapes);
    json_decref(shapes);
    FILE *out = open_memstream(&call->reply.text, &call->reply.size);
    json_dumpf(document, out, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    fputc('\n', out);
    /* Its megabytes of small pieces would otherwise stay with this thread for good. */
    json_decref(document);
    malloc_trim(0);
    return fclose(out) == 0;
}

const struct route OPENAPI_ROUTES[] = {
    {"GET", "/openapi.json", show_document, "Get this document", .access = ANYONE, .lane = SLOW,
     .reply = "openapi-document"},
    {0},
};
