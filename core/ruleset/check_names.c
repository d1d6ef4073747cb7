/* What a name means, and what the word after a dot does. */
#include "ruleset/checker.h"

const struct binding *binding_named(const struct checker *checker, const char *name)
{
    const struct binding *binding = checker->scope;
    while (binding && strcmp(binding->name, name) != 0)
        binding = binding->outer;
    return binding;
}

static bool is_in_define(const struct checker *checker)
{
    return checker->define || checker->routine->kind == ROUTINE_DEFINE;
}

static json_t *names_in_sight(const struct checker *checker)
{
    json_t *names = json_object();
    for (const struct binding *binding = checker->scope; binding; binding = binding->outer)
        json_object_set_new(names, binding->name, json_true());
    json_object_update(names, checker->value_places);
    json_object_update(names, checker->ruleset->define_places);
    return names;
}

/* Gives what to write for an unknown name that is a known slip, or NULL. */
static const char *advice_for(const struct checker *checker, const char *name)
{
    const struct ruleset *ruleset = checker->ruleset;
    if (checker->routine->kind == ROUTINE_ROLL)
        return "A plain roll has only numbers, dice and functions. Put a label in [square "
               "brackets].";
    if (ruleset_table(ruleset, name))
        return "It is a table: add a key in brackets, a dot and a column.";
    if (sheet_stat(&ruleset->unit, name) || sheet_stat(&ruleset->nation, name))
        return "It is a stat: put whose it is, and a dot, before it.";
    if (function_named(name))
        return "It is a function: put what it works on in brackets after it.";
    if (checker->routine->kind == ROUTINE_ACTION &&
        (strcmp(name, "attacker") == 0 || strcmp(name, "defender") == 0))
        return "Only a side of exactly one unit has that name. Go through this one with \"for\", "
               "or take one unit with item(…, 1).";
    if (strcmp(name, "true") == 0 || strcmp(name, "false") == 0)
        return "Write yes or no.";
    return NULL;
}

static struct type refuse_name(struct checker *checker, const struct node *node)
{
    const char *advice = advice_for(checker, node->name);
    if (advice)
        return checker_fault(checker, node->start, "\"%s\" has no value here. %s", node->name,
                             advice);
    if (!checker_spend(checker, node,
                       (int)json_object_size(checker->value_places) / 4 +
                           checker->ruleset->routine_count / 4))
        return ANY_TYPE;

    json_auto_t *names = names_in_sight(checker);
    struct phrase hint = source_hint(&checker->ruleset->source, names, node->name, "");
    advice = is_in_define(checker)
                 ? " A define sees only its arguments, tables and defines: make it an argument."
                 : " Give it one on an earlier line, or put it in quotes if it is a text.";
    return checker_fault(checker, node->start, "\"%s\" has no value here.%s", node->name,
                         *hint.text ? hint.text : advice);
}

struct type check_name(struct checker *checker, struct node *node)
{
    const struct binding *binding = binding_named(checker, node->name);
    if (binding) {
        node->binder = binding->binder;
        node->place = binding->place;
        return binding->type;
    }

    node->place = is_in_define(checker) ? NOWHERE : place_named(checker->value_places, node->name);
    if (node->place != NOWHERE) {
        if (!checker->has_value[node->place])
            return checker_fault(checker, node->start,
                                 "\"%s\" does not have a value on every path to here. Give it one "
                                 "before the \"if\" or \"for\" that sets it.",
                                 node->name);
        checker->routine->values[node->place].is_read = true;
        return checker->facts[node->place].type;
    }

    int place = place_named(checker->ruleset->define_places, node->name);
    if (place == NOWHERE)
        return refuse_name(checker, node);
    return check_use(checker, node, checker->ruleset->routines[place]);
}

/* A built-in system's nested stat is one name with a dot in it, so its two members become one. */
static void join_nested(struct ruleset *ruleset, struct node *member)
{
    if (member->first->kind != NODE_MEMBER)
        return;
    herald_buffer_auto path = {0};
    herald_buffer_print(&path, "%s.%s", member->first->name, member->name);
    const json_t *stats = json_object_get(ruleset->unit.schema, "properties");
    if (!json_object_get(json_object_get(stats, member->first->name), "properties"))
        return;
    member->name = arena_text(&ruleset->arena, path.bytes, path.size);
    member->name_at = member->first->name_at;
    member->first = member->first->first;
}

static struct type refuse_member(struct checker *checker, const struct node *node,
                                 struct type owner)
{
    const struct ruleset *ruleset = checker->ruleset;
    bool of_nation = owner.kind == TYPE_NATION;
    if (of_nation && node->unit_stat)
        return checker_fault(checker, node->name_at, "\"%s\" is a stat of units, not of nations.",
                             node->name);
    if (node->nation_stat)
        return checker_fault(checker, node->name_at,
                             "\"%s\" is a stat of nations. Write %s.nation.%s.", node->name,
                             node_excerpt(node->first).text, node->name);

    json_auto_t *names = json_object();
    if (!of_nation)
        json_object_update(names, ruleset->unit.places);
    if (owner.kind != TYPE_UNIT)
        json_object_update(names, ruleset->nation.places);
    return checker_fault(checker, node->name_at, "A %s has no stat \"%s\".%s",
                         of_nation ? "nation" : "unit", node->name,
                         source_hint(&ruleset->source, names, node->name, " It has:").text);
}

static void note_reading(struct checker *checker, const struct stat *stat, struct type owner)
{
    checker->nations_seen += stat->kind == STAT_NATION;
    for (struct open_loop *loop = checker->loop; loop; loop = loop->outer)
        if (owner.loop != loop->statement && (owner.sides & loop->sides))
            stat_set_add(&loop->reads_of_others, stat);
}

struct type check_member(struct checker *checker, struct node *node, struct type *owner)
{
    struct ruleset *ruleset = checker->ruleset;
    const struct node *first = node->first;
    *owner = ANY_TYPE;
    if (first->kind == NODE_CALL && checker->routine->kind != ROUTINE_ROLL &&
        ruleset_table(ruleset, first->name) && node_count(first->first) != 2)
        return check_lookup(checker, node->first, node);

    join_nested(ruleset, node);
    int faults_before = checker->fault_count;
    *owner = check_formula(checker, node->first);
    node->unit_stat = sheet_stat(&ruleset->unit, node->name);
    node->nation_stat = sheet_stat(&ruleset->nation, node->name);
    if (owner->kind == TYPE_ANY) {
        bool is_known = node->unit_stat || node->nation_stat;
        if (!is_known && checker->fault_count == faults_before && !ruleset->base_unknown)
            refuse_member(checker, node, *owner);
        return ANY_TYPE;
    }
    bool of_nation = owner->kind == TYPE_NATION;
    if (!checker_expect(checker, node->first, *owner, of_nation ? TYPE_NATION : TYPE_UNIT))
        return *owner = ANY_TYPE;

    const struct stat *stat = of_nation ? node->nation_stat : node->unit_stat;
    if (!stat)
        return ruleset->base_unknown ? ANY_TYPE : refuse_member(checker, node, *owner);
    if (stat->kind >= STAT_NAME && checker->routine->kind == ROUTINE_STRENGTH)
        return checker_fault(checker, node->name_at,
                             "Strength sees only the unit's stats, and not its %s.", stat->name);
    if (!of_nation)
        note_reading(checker, stat, *owner);
    return type_of_stat(stat);
}
