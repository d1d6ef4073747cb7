/* Loading the embedded schemas. */
#include "ledger/shapes.h"

#include <herald/file.h>
#include <string.h>

extern const struct herald_file schema_files[];

static bool is_in(const struct herald_file *file, const char *folder)
{
    return strncmp(file->name, folder, strlen(folder)) == 0;
}

static json_t *load(bool requests_only, struct herald_error *error)
{
    json_auto_t *shapes = json_object();
    for (const struct herald_file *file = schema_files; file->name; file++) {
        bool of_api = is_in(file, "api/");
        if (!of_api && !is_in(file, "log/v1/entries/"))
            continue;
        if (requests_only && (!of_api || is_in(file, "api/resources/")))
            continue;
        const char *name = strrchr(file->name, '/') + 1;
        json_t *schema = json_loadb(file->bytes, file->size, JSON_REJECT_DUPLICATES, NULL);
        if (json_object_setn_new(shapes, name, strlen(name) - strlen(".json"), schema) != 0) {
            herald_fail(error, HERALD_INTERNAL, "", "The schema %s is not JSON.", file->name);
            return NULL;
        }
    }

    const char *name;
    json_t *schema;
    json_object_foreach (shapes, name, schema) {
        if (!herald_schema_lint(schema, shapes, error)) {
            herald_fail_within(error, "/%s", name);
            return NULL;
        }
    }
    return json_incref(shapes);
}

json_t *shapes_load(struct herald_error *error)
{
    return load(false, error);
}

json_t *shapes_load_requests(struct herald_error *error)
{
    return load(true, error);
}

bool shapes_check(const json_t *shapes, const char *name, const json_t *value,
                  struct herald_error *error)
{
    return herald_schema_check(json_object_get(shapes, name), shapes, value, error);
}
