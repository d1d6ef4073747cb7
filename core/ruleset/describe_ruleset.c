/* Answers questions about the ruleset that rules have. */
#include "ruleset/actions.h"

#include "ruleset/ruleset.h"

bool herald_rules_have_ruleset(const struct herald_rules *rules)
{
    return rules->ruleset != NULL;
}

/* NULL for a built-in action, or an unknown one. */
static const struct routine *routine_of(const struct herald_rules *rules, const char *id)
{
    struct herald_error unknown;
    const struct action *action = rules_action(rules, id, &unknown);
    return action ? action->routine : NULL;
}

bool herald_action_sees_nations(const struct herald_rules *rules, const char *action)
{
    const struct routine *routine = routine_of(rules, action);
    return routine && routine->sees_nations;
}

json_t *herald_action_nation_changes(const struct herald_rules *rules, const char *action)
{
    const struct routine *routine = routine_of(rules, action);
    return routine ? sheet_names(&rules->ruleset->nation, &routine->sets_of_nations) : json_array();
}

static json_t *describe_cells(const struct cell *cells, int count)
{
    json_t *row = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(row, json_string(cells[i].written));
    return row;
}

static json_t *describe_table(const struct table *table)
{
    json_t *rows = json_array();
    for (int row = 0; row < table->height; row++)
        json_array_append_new(rows,
                              describe_cells(table->cells + row * table->width, table->width));
    return json_pack("{ss so so}", "name", table->name, "headings",
                     describe_cells(table->headings, table->width), "rows", rows);
}

void ruleset_describe(const struct herald_rules *rules, json_t *description)
{
    const struct ruleset *ruleset = rules->ruleset;
    json_t *blocks = json_array();
    for (int block = 0; block < BLOCK_COUNT; block++)
        if (ruleset->blocks[block])
            json_array_append_new(blocks, json_string(BLOCK_NAMES[block]));
    json_t *tables = json_array();
    for (int i = 0; i < ruleset->table_count; i++)
        json_array_append_new(tables, describe_table(ruleset->tables[i]));

    json_object_update_new(description,
                           json_pack("{ss so so so so}", "ruleset", ruleset->as_written, "warnings",
                                     json_deep_copy(ruleset->source.warnings), "nation_stats",
                                     json_deep_copy(rules->nation_stats), "blocks", blocks,
                                     "ruleset_tables", tables));
}
