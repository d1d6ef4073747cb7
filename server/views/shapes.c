/* Loading the embedded schemas. */
#include "views/shapes.h"

#include "law/law.h"

#include <herald/file.h>
#include <string.h>

extern const struct herald_file schema_files[];

static bool is_in(const struct herald_file *file, const char *folder)
{
    return strncmp(file->name, folder, strlen(folder)) == 0;
}

static void add_files(json_t *shapes, bool with_resources)
{
    for (const struct herald_file *file = schema_files; file->name; file++) {
        if (!with_resources && is_in(file, "resources/"))
            continue;
        const char *name = strrchr(file->name, '/') + 1;
        json_t *schema = json_loadb(file->bytes, file->size, JSON_REJECT_DUPLICATES, NULL);
        json_object_setn_new(shapes, name, strlen(name) - strlen(".json"), schema);
    }
}

json_t *shapes_load_all(void)
{
    json_t *shapes = law_schemas(HERALD_LOG_VERSION);
    add_files(shapes, true);
    return shapes;
}

struct herald_schemas *shapes_load_requests(struct herald_error *error)
{
    json_auto_t *shapes = json_object();
    add_files(shapes, false);
    return herald_schemas_new(shapes, error);
}
