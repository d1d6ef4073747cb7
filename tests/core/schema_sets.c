/* Schemas that are compiled once. schema.c holds them to the same verdicts as any other. */
#include "literal.h"

#include <herald/json.h>
#include <herald/schema.h>

#include <criterion/criterion.h>

static struct herald_schemas *schemas;

static void compile(void)
{
    json_auto_t *definitions =
        literal("{'count': {'type': 'integer', 'default': 1},"
                " 'unit': {'properties': {'ready': {'$ref': '#/$defs/count'},"
                "                         'id': {'pattern': '^[a-z]+$'}}}}");
    struct herald_error error;
    schemas = herald_schemas_new(definitions, &error);
    cr_assert_not_null(schemas, "%s", error.detail);
}

static void release(void)
{
    herald_schemas_free(schemas);
}

TestSuite(schema_sets, .init = compile, .fini = release);

Test(schema_sets, it_keeps_its_definitions)
{
    cr_assert_eq(json_object_size(herald_schemas_definitions(schemas)), 2);
}

Test(schema_sets, it_lists_every_fault)
{
    json_auto_t *unit = literal("{'ready': 'all', 'id': 'A'}");
    json_auto_t *faults = herald_schemas_faults(schemas, "unit", unit);
    cr_assert_eq(json_array_size(faults), 2);
    cr_assert_str_eq(herald_text_at(json_array_get(faults, 1), "pointer"), "/id");
}

Test(schema_sets, it_fills_in_defaults)
{
    json_auto_t *unit = json_object();
    json_auto_t *whole = herald_schemas_complete(schemas, "unit", unit);
    cr_assert_eq(herald_integer_at(whole, "ready"), 1);
}

Test(schema_sets, a_wrong_name_lets_nothing_through)
{
    struct herald_error error;
    cr_assert_not(herald_schemas_check(schemas, "units", json_null(), &error));
    cr_assert_eq(error.code, HERALD_INTERNAL);
    json_auto_t *faults = herald_schemas_faults(schemas, "units", json_null());
    cr_assert_eq(json_array_size(faults), 1);
}

Test(schema_sets, a_faulty_schema_is_named)
{
    json_auto_t *definitions = literal("{'good': {}, 'bad': {'items': {'pattern': '('}}}");
    struct herald_error error;
    cr_assert_null(herald_schemas_new(definitions, &error));
    cr_assert_str_eq(error.pointer, "/bad/items/pattern");
}
