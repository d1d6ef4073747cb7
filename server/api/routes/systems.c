/* The routes for the rule systems, and for unofficial rolls. */
#include "api/route.h"
#include "api/unofficial_call.h"
#include "projection/rules_cache.h"

static json_t *describe(const struct herald_system *system, struct herald_error *error)
{
    rules_auto *rules = system ? rules_cache_defaults(system, error) : NULL;
    return rules ? herald_rules_describe(rules) : NULL;
}

static json_t *list_item(struct call *call, const struct herald_system *system)
{
    static const char *const BULK[] = {"stats", "actions", "tables", "tables_schema"};
    json_t *item = describe(system, &call->error);
    if (herald_flag_at(call->query, "brief"))
        for (size_t index = 0; index < sizeof BULK / sizeof *BULK; index++)
            json_object_del(item, BULK[index]);
    return item;
}

static bool list_systems(struct call *call)
{
    json_auto_t *systems = json_array();
    for (size_t index = 0; herald_system_at(index); index++)
        json_array_append_new(systems, list_item(call, herald_system_at(index)));
    return reply_json(call, page_of_array(systems, listing_of(call)));
}

static bool show_system(struct call *call)
{
    const struct herald_system *system =
        herald_system_find(segment(call, "system"), 0, &call->error);
    return reply_json(call, describe(system, &call->error));
}

static bool show_demo(struct call *call)
{
    const struct herald_system *system =
        herald_system_find(segment(call, "system"), 0, &call->error);
    return system && reply_json(call, herald_system_demo(system));
}

const struct route SYSTEM_ROUTES[] = {
    {"GET", "/v1/systems", list_systems, "List the rule systems", .access = ANYONE,
     .query = "system-query", .list_of = "system"},
    {"GET", "/v1/systems/{system}", show_system, "Get a system's actions, schemas and tables",
     .access = ANYONE, .reply = "system"},
    {"GET", "/v1/systems/{system}/demo", show_demo, "Get sample units and attacks for a system",
     .access = ANYONE, .reply = "system-demo"},
    {"POST", "/v1/systems/{system}/resolve", resolve_unofficially, "Resolve a fight unofficially",
     .access = ANYONE, .lane = READING, .body = "resolve-request", .reply = "unofficial-result"},
    {0},
};
