/* The way into a target, and the checks that all of them make. */
#include "fuzz.h"

#include "store/store.h"
#include "views/shapes.h"

#include <locale.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    MOST_SYSTEMS = 32
};

int LLVMFuzzerInitialize(int *argc, char ***argv) // NOLINT(readability-non-const-parameter)
{
    (void)argc;
    (void)argv;
    setlocale(LC_CTYPE, "C.UTF-8");
    /* So that a finding repeats. */
    json_object_seed(1);
    require(sodium_init() >= 0, "libsodium could not start.");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz((const char *)data, size);
    return 0;
}

void fuzz_fail(const char *condition, const char *format, ...)
{
    fprintf(stderr, "Failed: %s\n", condition);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

void require_clear(const struct herald_error *error)
{
    require(error->code != HERALD_OK && error->detail[0], "A refusal gave no cause.");
    require(error->code != HERALD_INTERNAL && error->code != HERALD_STORAGE_FAILED, "%s",
            error->detail);
    require(!error->pointer[0] || error->pointer[0] == '/', "%s", error->pointer);
    json_auto_t *texts = json_pack("[s, s]", error->pointer, error->detail);
    require(texts, "This is not UTF-8: %s %s", error->pointer, error->detail);
}

void require_shape(const char *name, const json_t *value)
{
    struct herald_error error;
    require(herald_schemas_check(fuzz_shapes(), name, value, &error), "Not a %s, at %s: %s", name,
            error.pointer, error.detail);
}

const struct herald_schemas *fuzz_shapes(void)
{
    static struct herald_schemas *shapes;
    struct herald_error error;
    if (!shapes) {
        json_auto_t *all = shapes_load_all();
        shapes = herald_schemas_new(all, &error);
    }
    require(shapes, "%s", error.detail);
    return shapes;
}

struct store *fuzz_store(void)
{
    static struct store *db;
    struct herald_error error;
    if (!db)
        db = store_open_or_create(":memory:", &error);
    require(db, "%s", error.detail);
    return db;
}

const struct herald_system *fuzz_system(const char *id)
{
    struct herald_error error;
    return herald_system_find(id, 0, &error);
}

const struct herald_rules *fuzz_default_rules(const struct herald_system *system)
{
    static struct herald_rules *rules[MOST_SYSTEMS];
    size_t index = 0;
    while (herald_system_at(index) != system)
        index++;
    struct herald_error error;
    if (!rules[index])
        rules[index] = herald_rules_new(system, NULL, &error);
    require(rules[index], "%s", error.detail);
    return rules[index];
}
