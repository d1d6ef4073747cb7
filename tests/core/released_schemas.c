/* The schemas of the log's first version are frozen, and lean on nothing that is not. */
#include "released.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <herald/json.h>
#include <herald/log.h>
#include <herald/schema.h>
#include <string.h>

static json_t *load_first_version(void)
{
    glob_t files;
    cr_assert_eq(glob(SOURCE_DIR "/schema/log/v1/*.json", 0, NULL, &files), 0);
    cr_assert_eq(glob(SOURCE_DIR "/schema/log/v1/*/*.json", GLOB_APPEND, NULL, &files), 0);
    json_t *definitions = json_object();
    for (size_t index = 0; index < files.gl_pathc; index++) {
        char *path = files.gl_pathv[index];
        json_t *schema = json_load_file(path, JSON_REJECT_DUPLICATES, NULL);
        cr_assert_not_null(schema, "%s", path);
        *strrchr(path, '.') = '\0';
        const char *name = strrchr(path, '/') + 1;
        cr_assert_null(json_object_get(definitions, name), "Two schemas are named %s", name);
        json_object_set_new(definitions, name, schema);
    }
    globfree(&files);
    return definitions;
}

Test(released_schemas, version_1_refers_to_itself_alone)
{
    json_auto_t *definitions = load_first_version();
    const char *name;
    json_t *schema;
    json_object_foreach (definitions, name, schema) {
        struct herald_error error;
        cr_expect(herald_schema_lint(schema, definitions, &error), "%s: %s", name, error.detail);
    }
}

Test(released_schemas, version_1_is_unchanged)
{
    json_auto_t *definitions = load_first_version();
    size_t size;
    struct herald_error error;
    herald_text_auto *bytes = herald_json_canonical(definitions, &size, &error);
    char digest[HERALD_HEX_SIZE];
    herald_hash(bytes, size, digest);
    cr_assert_str_eq(digest, "085f745de7539d0ce68d8c40ab380b716bdb34558e8886416758dd6b6fff927f",
                     "schema/log/v1 has changed. Put what is new in the next version.");
}
