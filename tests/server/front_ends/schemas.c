/* The schemas that the route table and the law name. */
#include "api/route.h"
#include "ledger/act.h"
#include "views/shapes.h"

#include <criterion/criterion.h>

static json_t *shapes;

static void load_shapes(void)
{
    struct herald_error error;
    shapes = shapes_load_all();
    struct herald_schemas *linted = herald_schemas_new(shapes, &error);
    herald_schemas_free(linted);
    cr_assert(linted, "%s: %s", error.pointer, error.detail);
}

static void release_shapes(void)
{
    json_decref(shapes);
}

TestSuite(named_schemas, .init = load_shapes, .fini = release_shapes);

Test(named_schemas, every_one_that_a_route_names_exists)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++) {
        for (const struct route *route = group->routes; route->method; route++) {
            const char *names[] = {route->query, route->body, route->reply, route->list_of};
            for (size_t index = 0; index < sizeof names / sizeof *names; index++)
                cr_expect(!names[index] || json_object_get(shapes, names[index]),
                          "%s %s names the schema \"%s\", which is not in schema/.", route->method,
                          route->pattern, names[index]);
        }
    }
}

Test(named_schemas, every_entry_type_has_one)
{
    const struct entry_type *type;
    for (size_t index = 0; (type = law_type_at(index)); index++)
        cr_expect(json_object_get(shapes, type->name), "There is no schema for %s.", type->name);
}

Test(named_schemas, every_example_fits_its_own)
{
    const char *name;
    json_t *shape;
    json_object_foreach (shapes, name, shape) {
        size_t index;
        json_t *example;
        struct herald_error error;
        json_array_foreach (json_object_get(shape, "examples"), index, example)
            cr_expect(herald_schema_check(shape, shapes, example, &error), "%s, at %s: %s", name,
                      error.pointer, error.detail);
    }
}
