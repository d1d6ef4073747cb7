/* Carrying Herald's schemas into the document. */
#include "api/openapi/components.h"

#include "api/problem.h"
#include "ledger/act.h"

#include <string.h>

static json_t *reference_to(const char *section, const char *name)
{
    return json_pack("{s:o}", "$ref", json_sprintf("#/components/%s/%s", section, name));
}

json_t *component_find(const struct components *components, const char *section, const char *name)
{
    const json_t *known = json_object_get(json_object_get(components->sections, section), name);
    return known ? reference_to(section, name) : NULL;
}

json_t *component_share(struct components *components, const char *section, const char *name,
                        json_t *definition)
{
    json_object_update_missing_new(json_object_get(components->sections, section),
                                   json_pack("{s:o}", name, definition));
    return reference_to(section, name);
}

static void translate(struct components *components, json_t *schema)
{
    if (!json_is_object(schema))
        return;
    const char *target = strrchr(herald_text_at(schema, "$ref"), '/');
    if (target)
        json_object_update_new(schema, component_schema(components, target + 1));

    const char *name;
    size_t index;
    json_t *part;
    json_t *properties = json_object_get(schema, "properties");
    json_object_foreach (properties, name, part)
        translate(components, part);
    json_array_foreach (json_object_get(schema, "anyOf"), index, part)
        translate(components, part);
    translate(components, json_object_get(schema, "items"));
    translate(components, json_object_get(schema, "propertyNames"));
    translate(components, json_object_get(schema, "additionalProperties"));

    /* Unless this is spelt out, generators give a free-form object a type that holds nothing. */
    json_t *type = json_object_get(schema, "type");
    if (!properties && (herald_json_lists(type, "object") ||
                        strcmp(herald_text_at(schema, "type"), "object") == 0))
        json_object_update_missing_new(schema, json_pack("{s:b}", "additionalProperties", true));
}

json_t *component_translate(struct components *components, const json_t *schema)
{
    json_t *copy = json_deep_copy(schema);
    translate(components, copy);
    return copy;
}

/* The entry once for each type, so that a client that has tested `type` knows `data`. */
static json_t *typed_entries(struct components *components, const json_t *entry)
{
    json_t *variants = json_array();
    json_t *mapping = json_object();
    const struct entry_type *type;
    for (size_t index = 0; (type = law_type_at(index)); index++) {
        json_t *variant = json_deep_copy(entry);
        json_object_set_new(variant, "title", json_sprintf("Entry: %s", type->name));
        json_object_update_new(json_object_get(variant, "properties"),
                               json_pack("{s:{s:s, s:s}, s:o}", "type", "type", "string", "const",
                                         type->name, "data",
                                         component_schema(components, type->name)));
        json_auto_t *name = json_sprintf("%s-entry", type->name);
        json_t *reference =
            component_share(components, "schemas", json_string_value(name), variant);
        json_object_set(mapping, type->name, json_object_get(reference, "$ref"));
        json_array_append_new(variants, reference);
    }
    return json_pack("{s:s, s:s, s:o, s:{s:s, s:o}}", "title", herald_text_at(entry, "title"),
                     "description", herald_text_at(entry, "description"), "oneOf", variants,
                     "discriminator", "propertyName", "type", "mapping", mapping);
}

static void list_codes(json_t *problem)
{
    json_t *codes = json_array();
    for (enum herald_code code = HERALD_OK; code < HERALD_CODE_COUNT; code++)
        if (problem_status(code))
            json_array_append_new(codes, json_string(herald_code_name(code)));
    json_object_set_new(json_object_get(json_object_get(problem, "properties"), "code"), "enum",
                        codes);
}

json_t *component_schema(struct components *components, const char *name)
{
    json_t *schemas = json_object_get(components->sections, "schemas");
    if (json_object_get(schemas, name))
        return reference_to("schemas", name);

    /* In place before it is translated, in case it leads back to itself. */
    json_t *schema = json_deep_copy(json_object_get(components->shapes, name));
    json_object_set_new(schemas, name, schema);
    translate(components, schema);
    if (strcmp(name, "problem") == 0)
        list_codes(schema);
    else if (strcmp(name, "entry") == 0)
        json_object_set_new(schemas, name, typed_entries(components, schema));
    return reference_to("schemas", name);
}

json_t *component_page(struct components *components, const char *name)
{
    json_t *properties =
        json_pack("{s:{s:s, s:o}, s:{s:s, s:[s, s]}}", "items", "type", "array", "items",
                  component_schema(components, name), "next", "description",
                  "The `after` of the next page; null on the last.", "type", "string", "null");
    json_t *page = json_pack("{s:s+, s:s, s:o, s:[s, s], s:b}", "title", "Page: ", name, "type",
                             "object", "properties", properties, "required", "items", "next",
                             "additionalProperties", false);
    json_auto_t *page_name = json_sprintf("%s-page", name);
    return component_share(components, "schemas", json_string_value(page_name), page);
}
