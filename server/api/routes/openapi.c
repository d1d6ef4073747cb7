/* The route for the OpenAPI document. */
#include "api/openapi/document.h"
#include "api/route.h"
#include "views/shapes.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <malloc.h>

/* Made afresh each time, as it is seldom asked for; indented, as people read and compare it. */
static bool show_document(struct call *call)
{
    json_t *shapes = shapes_load_all();
    json_t *document = openapi_document(shapes);
    json_decref(shapes);
    herald_text_auto *indented = json_dumps(document, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    struct herald_buffer text = {0};
    herald_buffer_print(&text, "%s\n", indented);
    /* Its megabytes of small pieces would otherwise stay with this thread for good. */
    json_decref(document);
    malloc_trim(0);
    return reply_text(call, herald_buffer_take(&text));
}

const struct route OPENAPI_ROUTES[] = {
    {"GET", "/openapi.json", show_document, "Get this document", .access = ANYONE, .lane = SLOW,
     .reply = "openapi-document"},
    {0},
};
