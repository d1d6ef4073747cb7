/* Checking each section with the names that it is given, and what all checks share. */
#include "ruleset/checker.h"

enum {
    CHECKING_BUDGET = 500 * 1000,
    MOST_GIVEN = 8,
};

struct type checker_fault(struct checker *checker, const char *at, const char *format, ...)
{
    struct source *source = &checker->ruleset->source;
    checker->fault_count++;
    if (checker->work_left < 0)
        return ANY_TYPE;

    va_list values;
    va_start(values, format);
    herald_buffer_auto detail = {0};
    herald_buffer_vprint(&detail, format, values);
    va_end(values);
    if (checker->use)
        source_fault(source, checker->use->start,
                     "\"%s\" cannot be used with these arguments. On line %d: %s",
                     checker->use->name, source_line(source, at), detail.bytes);
    else
        source_fault(source, at, "%s", detail.bytes);
    return ANY_TYPE;
}

bool checker_spend(struct checker *checker, const struct node *node, int work)
{
    if (checker->work_left >= 0 && checker->work_left < work)
        source_fault(&checker->ruleset->source, (checker->use ? checker->use : node)->start,
                     "The ruleset is too intricate to check from here on. Use fewer defines "
                     "within defines.");
    checker->work_left = checker->work_left < work ? -1 : checker->work_left - work;
    return checker->work_left >= 0;
}

const char *type_words(struct type type)
{
    static const char *const WORDS[][2] = {
        [TYPE_ANY] = {"a value", "a list"},
        [TYPE_NUMBER] = {"a number", "a list of numbers"},
        [TYPE_TEXT] = {"a text", "a list of texts"},
        [TYPE_UNIT] = {"a unit", "a list of units"},
        [TYPE_NATION] = {"a nation", "a list of nations"},
    };
    return type.depth > 1 ? "a list of lists" : WORDS[type.kind][type.depth];
}

bool types_match(struct type a, struct type b)
{
    return a.kind == TYPE_ANY || b.kind == TYPE_ANY || (a.kind == b.kind && a.depth == b.depth);
}

struct type types_joined(struct type a, struct type b)
{
    if (a.kind == TYPE_ANY || b.kind == TYPE_ANY)
        return ANY_TYPE;
    a.is_flag = a.is_flag && b.is_flag;
    a.is_percent = a.is_percent && b.is_percent;
    a.sides |= b.sides;
    a.loop = a.loop == b.loop ? a.loop : NULL;
    a.choices = a.choices == b.choices ? a.choices : NULL;
    return a;
}

struct type type_of_stat(const struct stat *stat)
{
    static const enum type_kind KINDS[] = {
        [STAT_BROKEN] = TYPE_ANY,    [STAT_NUMBER] = TYPE_NUMBER, [STAT_FLAG] = TYPE_NUMBER,
        [STAT_CHOICE] = TYPE_TEXT,   [STAT_NAME] = TYPE_TEXT,     [STAT_SCIENCE] = TYPE_NUMBER,
        [STAT_NATION] = TYPE_NATION,
    };
    return (struct type){KINDS[stat->kind], .is_flag = stat->kind == STAT_FLAG,
                         .choices = stat->choices};
}

struct phrase node_excerpt(const struct node *node)
{
    return source_excerpt(node->start, node->end);
}

static const char *advice_for(struct type type, enum type_kind wanted)
{
    if (type.depth > 0 && wanted == TYPE_NUMBER)
        return "Use count(…), sum(… for u in …) or item(…, 1).";
    if (type.depth > 0)
        return "Go through it with \"for u in …\", or take one with item(…, 1).";
    if (wanted == TYPE_NUMBER && type.kind == TYPE_TEXT)
        return "Compare it with =, or look it up in a table.";
    if (wanted == TYPE_NATION && type.kind == TYPE_UNIT)
        return "Add .nation to it.";
    if (type.kind == TYPE_UNIT || type.kind == TYPE_NATION)
        return "Add a dot and one of its stats, or .name.";
    return wanted == TYPE_TEXT ? "Write a text in quotes, or choose one with if(…) or a table."
                               : "Write a formula that gives one.";
}

bool checker_expect(struct checker *checker, const struct node *node, struct type type,
                    enum type_kind kind)
{
    struct type wanted = {kind};
    if (types_match(type, wanted))
        return true;
    if (type.first_text && kind == TYPE_NUMBER)
        checker_fault(checker, node->start,
                      "%s is a text, because the table's cell \"%s\" is no number. Write each cell "
                      "as 3, -0.5, 25%%, yes, no or a roll such as 1d6.",
                      node_excerpt(node).text, type.first_text->written);
    else
        checker_fault(checker, node->start, "%s is %s, and %s is needed here. %s",
                      node_excerpt(node).text, type_words(type), type_words(wanted),
                      advice_for(type, kind));
    return false;
}

int checker_add_value(struct checker *checker, struct named_value value, struct type type)
{
    struct routine *routine = checker->routine;
    int place = routine->value_count++;
    routine->values = arena_extend(&checker->ruleset->arena, routine->values, place, sizeof value);
    routine->values[place] = value;
    checker->facts[place].type = type;
    checker->has_value[place] = true;
    json_object_set_new(checker->value_places, value.name, json_integer(place));
    return place;
}

static void give(struct checker *checker, const char *name, enum given given, struct type type)
{
    checker_add_value(checker, (struct named_value){name, given}, type);
}

static void give_to_action(struct checker *checker)
{
    const struct routine *action = checker->routine;
    give(checker, "attackers", GIVEN_ATTACKERS, (struct type){TYPE_UNIT, 1, .sides = OF_ATTACKERS});
    give(checker, "defenders", GIVEN_DEFENDERS, (struct type){TYPE_UNIT, 1, .sides = OF_DEFENDERS});
    if (action->broken || (action->attackers.min == 1 && action->attackers.max == 1))
        give(checker, "attacker", GIVEN_ATTACKER, (struct type){TYPE_UNIT, .sides = OF_ATTACKERS});
    if (action->broken || (action->defenders.min == 1 && action->defenders.max == 1))
        give(checker, "defender", GIVEN_DEFENDER, (struct type){TYPE_UNIT, .sides = OF_DEFENDERS});
    give(checker, "exchange", GIVEN_EXCHANGE, NUMBER_TYPE);
    give(checker, "modifiers", GIVEN_MODIFIERS, NUMBER_TYPE);

    for (int i = 0; i < action->asks.count; i++) {
        const struct stat *ask = &action->asks.stats[i];
        if (json_object_get(checker->value_places, ask->name))
            checker_fault(checker, action->asks.declarations[i].at,
                          "Every action has \"%s\" already. Give this ask another name.",
                          ask->name);
        else
            checker_add_value(checker, (struct named_value){ask->name, GIVEN_ASK, ask},
                              type_of_stat(ask));
    }
}

static void give_to_block(struct checker *checker)
{
    const struct routine *routine = checker->routine;
    give(checker, "nation", GIVEN_NATION, (struct type){TYPE_NATION});
    if (routine->broken || routine->block == HERALD_EACH_TURN) {
        give(checker, "units", GIVEN_ATTACKERS, (struct type){TYPE_UNIT, 1, .sides = OF_ATTACKERS});
        give(checker, "turn", GIVEN_TURN, NUMBER_TYPE);
    }
    if (routine->broken || routine->block == HERALD_ON_RAISE)
        give(checker, "unit", GIVEN_ATTACKER, (struct type){TYPE_UNIT});
    if (routine->broken || routine->block == HERALD_ON_RESEARCH)
        give(checker, "technology", GIVEN_TECHNOLOGY, (struct type){TYPE_TEXT});
}

static void check_define(struct checker *checker, struct routine *define)
{
    struct binding arguments[MAX_ARGUMENTS];
    if (define->broken)
        return;
    int place = 0;
    for (const struct node *each = define->parameters; each; each = each->next, place++) {
        arguments[place] = (struct binding){checker->scope, each->name, .place = place};
        checker->scope = &arguments[place];
    }
    int faults_before = checker->fault_count;
    check_formula(checker, define->body);
    checker->scope = NULL;
    if (define->body->throws && !define->has_brackets)
        checker_fault(checker, define->at,
                      "\"%s\" throws its dice anew at each use, so it needs brackets. Write "
                      "\"define %s() = …\", and use it as %s().",
                      define->name, define->name, define->name);
    define->broken = checker->fault_count > faults_before;
}

static int count_statements(const struct node *first)
{
    int count = 0;
    for (; first; first = first->next)
        count += 1 + count_statements(first->kind == NODE_IF ? first->first : first->body);
    return count;
}

static void check_body(struct checker *checker, struct routine *routine)
{
    switch (routine->kind) {
    case ROUTINE_DEFINE:
        check_define(checker, routine);
        return;
    case ROUTINE_STRENGTH:
        give(checker, "unit", GIVEN_ATTACKER, (struct type){TYPE_UNIT});
        check_as(checker, routine->body, TYPE_NUMBER);
        check_without_dice(checker, routine->body, "Strength");
        return;
    case ROUTINE_ROLL:
        check_as(checker, routine->body, TYPE_NUMBER);
        return;
    case ROUTINE_ACTION:
        give_to_action(checker);
        break;
    case ROUTINE_BLOCK:
        give_to_block(checker);
        break;
    }
    routine->always_has_outcome = true;
    check_statements(checker, routine->body);
    routine->always_has_outcome &= checker->has_value[checker->value_room];
    list_outcomes(checker);
}

static void check_routine(struct checker *checker, struct routine *routine)
{
    int room = MOST_GIVEN + routine->asks.count + count_statements(routine->body);
    json_auto_t *places = json_object();
    checker->routine = routine;
    checker->value_places = places;
    checker->value_room = room;
    checker->facts = arena_take(&checker->arena, (size_t)room, sizeof *checker->facts);
    checker->has_value = arena_take(&checker->arena, (size_t)room + 1, sizeof(bool));
    checker->outcome = (struct value_facts){0};
    checker->dice_seen = checker->nations_seen = 0;
    checker->era += routine->kind == ROUTINE_STRENGTH; /* which sees less of a unit */

    check_body(checker, routine);
    routine->throws = checker->dice_seen > 0;
    routine->sees_nations = checker->nations_seen > 0;
    checker->value_places = NULL;
}

/* A cell's roll is a plain one, so it sees no table and no define. */
static void check_rolls(struct checker *checker, const struct table *table)
{
    struct routine plain = {ROUTINE_ROLL};
    checker->routine = &plain;
    for (int i = 0; table->cells && i < table->width * table->height; i++)
        if (table->cells[i].roll)
            check_as(checker, table->cells[i].roll, TYPE_NUMBER);
    checker->routine = NULL;
}

void ruleset_check(struct ruleset *ruleset)
{
    struct checker checker = {ruleset, .work_left = CHECKING_BUDGET};
    checker.instances =
        arena_take(&checker.arena, (size_t)ruleset->routine_count, sizeof(struct instance *));
    for (int i = 0; i < ruleset->table_count; i++)
        check_rolls(&checker, ruleset->tables[i]);
    for (int i = 0; i < ruleset->routine_count; i++)
        if (ruleset->routines[i]->kind == ROUTINE_DEFINE)
            check_routine(&checker, ruleset->routines[i]);
    for (int i = 0; i < ruleset->routine_count; i++)
        if (ruleset->routines[i]->kind != ROUTINE_DEFINE)
            check_routine(&checker, ruleset->routines[i]);
    arena_free(&checker.arena);
}
