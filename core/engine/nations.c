/* Checking, reading and writing the stats of nations. */
#include "engine/nations.h"

#include <herald/memory.h>
#include <herald/ruleset.h>
#include <stdlib.h>
#include <string.h>

static bool read_stats(const struct herald_rules *rules, const json_t *json, void *stats,
                       struct herald_error *error)
{
    json_auto_t *empty = json ? NULL : json_object();
    if (!herald_schemas_check(rules->schemas, "nation_stats", json ? json : empty, error))
        return false;
    fields_read(rules->nation_record.fields, rules->nation_stats, json, NULL, NULL, stats);
    return true;
}

static json_t *write_stats(const struct herald_rules *rules, const void *stats)
{
    return fields_write(rules->nation_record.fields, rules->nation_stats, stats);
}

const json_t *herald_nation_stats_schema(const struct herald_rules *rules)
{
    return rules->nation_stats;
}

json_t *herald_nation_stats_complete(const struct herald_rules *rules, const json_t *stats,
                                     struct herald_error *error)
{
    void *typed = herald_allocate_zeroed(1, rules->nation_record.size);
    json_t *whole = read_stats(rules, stats, typed, error) ? write_stats(rules, typed) : NULL;
    free(typed);
    return whole;
}

bool nation_read(const struct herald_rules *rules, const json_t *json,
                 struct fighting_nation *nation, struct herald_error *error)
{
    const char *name = herald_text_at(json, "name");
    nation->id = herald_text_at(json, "id");
    nation->name = *name ? name : nation->id;
    nation->technologies = json_object_get(json, "technologies");
    return read_stats(rules, json_object_get(json, "stats"), nation->stats, error) ||
           herald_fail_within(error, "/stats");
}

const struct fighting_nation *fight_nation(const struct fight *fight, const char *id)
{
    for (int i = 0; i < fight->nation_count; i++)
        if (strcmp(fight->nations[i].id, id) == 0)
            return &fight->nations[i];
    return NULL;
}

json_t *nations_write(const struct herald_rules *rules, const struct fight *fight)
{
    json_t *nations = json_object();
    for (int i = 0; i < fight->nation_count; i++)
        json_object_set_new(nations, fight->nations[i].id,
                            write_stats(rules, fight->nations[i].stats));
    return nations;
}
