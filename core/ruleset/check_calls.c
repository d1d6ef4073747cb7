/* A name with brackets after it: a define, a table, or else a function. */
#include "ruleset/checker.h"

#include "ruleset/lexer.h"

/* A define, checked for some kinds of argument. */
struct instance {
    struct instance *next;
    int era;
    struct type result;
    bool sees_nations;
    struct type arguments[];
};

static bool are_alike(const struct type *a, const struct type *b, int count)
{
    for (; count > 0; a++, b++, count--)
        if (a->kind != b->kind || a->depth != b->depth || a->is_flag != b->is_flag ||
            a->is_percent != b->is_percent || a->sides != b->sides || a->loop != b->loop ||
            a->choices != b->choices)
            return false;
    return true;
}

static void instantiate(struct checker *checker, const struct node *use, struct instance *instance)
{
    struct binding *arguments =
        arena_take(&checker->arena, (size_t)node_count(use->first), sizeof *arguments);
    const struct binding *outer_scope = checker->scope;
    const struct routine *outer_define = checker->define;
    const struct node *outer_use = checker->use;
    checker->scope = NULL;
    checker->define = use->define;
    checker->use = outer_use ? outer_use : use;

    int place = 0;
    for (const struct node *each = use->define->parameters; each; each = each->next, place++) {
        arguments[place] =
            (struct binding){checker->scope, each->name, instance->arguments[place], NULL, place};
        checker->scope = &arguments[place];
    }
    int nations_before = checker->nations_seen;
    instance->result = check_formula(checker, use->define->body);
    instance->sees_nations = checker->nations_seen > nations_before;

    checker->scope = outer_scope;
    checker->define = outer_define;
    checker->use = outer_use;
}

static const struct instance *instance_for(struct checker *checker, const struct node *use,
                                           const struct type *arguments, int count)
{
    struct instance **first = &checker->instances[use->define->index];
    struct instance *instance = *first;
    for (; instance && instance->era == checker->era; instance = instance->next)
        if (!checker_spend(checker, use, 1) || are_alike(instance->arguments, arguments, count))
            return instance;

    size_t size = (size_t)count * sizeof *arguments;
    checker_spend(checker, use, 4 + 2 * count);
    instance = arena_take(&checker->arena, 1, sizeof *instance + size);
    *instance = (struct instance){*first, checker->era};
    memcpy(instance->arguments, arguments, size);
    instantiate(checker, use, instance);
    return *first = instance;
}

static bool may_use(struct checker *checker, const struct node *use, const struct routine *define)
{
    struct routine *user = checker->routine;
    int count = node_count(define->parameters);
    int nesting = use->nesting + 1 + define->nesting;
    int faults_before = checker->fault_count;
    if (checker->define)
        return true; /* as was found when that define was first checked */
    if (user->kind == ROUTINE_DEFINE && define->index >= user->index)
        checker_fault(checker, use->start,
                      "A define can use only those above it. %s \"%s\" further up.",
                      define == user ? "Use a loop, and not" : "Move", define->name);
    else if (define->broken)
        checker->fault_count++; /* so that a define which uses it counts as broken too */
    else if (define->has_brackets != (use->kind == NODE_CALL))
        checker_fault(checker, use->start, "Write \"%s\" %s brackets after it, as it is defined.",
                      define->name, define->has_brackets ? "with" : "without");
    else if (node_count(use->first) != count)
        checker_fault(checker, use->start, "\"%s\" takes %d argument%s, not %d. See line %d.",
                      define->name, count, count == 1 ? "" : "s", node_count(use->first),
                      source_line(&checker->ruleset->source, define->at));
    else if (nesting > MAX_NESTING)
        checker_fault(checker, use->start,
                      "A formula nests at most %d deep, with the defines that it uses. Give a part "
                      "of it a name in the action.",
                      MAX_NESTING);
    user->nesting = nesting > user->nesting ? nesting : user->nesting;
    return checker->fault_count == faults_before;
}

struct type check_use(struct checker *checker, struct node *use, const struct routine *define)
{
    struct type arguments[MAX_ARGUMENTS];
    int count = 0;
    for (struct node *argument = use->first; argument; argument = argument->next) {
        struct type type = check_formula(checker, argument);
        if (count < MAX_ARGUMENTS)
            arguments[count++] = type;
    }
    if (!may_use(checker, use, define))
        return ANY_TYPE;

    use->define = define;
    const struct instance *instance = instance_for(checker, use, arguments, count);
    checker->dice_seen += define->throws;
    checker->nations_seen += instance->sees_nations;
    return instance->result;
}

static void check_key(struct checker *checker, struct node *key, const struct table *table,
                      const struct axis *axis)
{
    struct ruleset *ruleset = checker->ruleset;
    const char *part = axis == &table->rows ? "key" : "heading";
    struct type type = check_formula(checker, key);
    if (axis->choices && type.kind == TYPE_NUMBER) {
        checker_fault(checker, key->start,
                      "%s is a number, but the %ss of \"%s\" are texts, as \"%s\" is no number or "
                      "band. Write them as 5, 6-10, 11 to 20, 5 or less or 21+%s.",
                      node_excerpt(key).text, part, table->name, axis->first_text,
                      strchr(axis->first_text, ':') ? ", and odds of 1:2 or 3:1 as 0.5 or 3" : "");
        return;
    }
    checker_expect(checker, key, type, axis->choices ? TYPE_TEXT : TYPE_NUMBER);
    if (!axis->choices || key->kind != NODE_TEXT ||
        choices_find(axis->choices, key->text) != NOWHERE ||
        !checker_spend(checker, key, axis->count))
        return;
    json_auto_t *words = choices_words(axis->choices, &ruleset->texts);
    const char *word = texts_at(&ruleset->texts, key->text);
    checker_fault(checker, key->start, "\"%s\" has no %s \"%s\".%s", table->name, part, word,
                  source_hint(&ruleset->source, words, word, " It has:").text);
}

/* The type of a cell in any of the columns from `first` up to `end`. */
static struct type type_of_cells(struct checker *checker, const struct table *table, int first,
                                 int end)
{
    struct type type = {TYPE_NUMBER, .is_flag = true, .is_percent = true};
    bool throws = false;
    for (const struct column *column = table->columns + first; column < table->columns + end;
         column++) {
        if (column->first_text)
            return (struct type){TYPE_TEXT, .first_text = column->first_text};
        type.is_flag &= column->all_flags;
        type.is_percent &= column->all_percent;
        throws |= column->throws;
    }
    checker->dice_seen += throws;
    return type;
}

static struct type check_column(struct checker *checker, const struct table *table,
                                struct node *column)
{
    for (column->place = 0; column->place < table->width; column->place++)
        if (strcmp(table->headings[column->place].written, column->name) == 0)
            return type_of_cells(checker, table, column->place, column->place + 1);

    json_auto_t *headings = json_array();
    for (int place = 0; place < table->width; place++)
        json_array_append_new(headings, json_string(table->headings[place].written));
    struct phrase hint = source_hint(&checker->ruleset->source, headings, column->name, " It has:");
    return checker_fault(checker, column->name_at,
                         "\"%s\" has no column \"%s\".%s A heading that is read after a dot is one "
                         "word, such as hit_bonus.",
                         table->name, column->name, hint.text);
}

struct type check_lookup(struct checker *checker, struct node *call, struct node *column)
{
    const struct table *table = ruleset_table(checker->ruleset, call->name);
    if (table->broken || !checker_spend(checker, call, table->width / 8)) {
        checker->fault_count++;
        return ANY_TYPE;
    }
    if (node_count(call->first) != (column ? 1 : 2) || (!column && table->width == 1))
        return checker_fault(checker, call->start,
                             "Read a cell of this table as %s(key).%s, or pick the column by a "
                             "second key: %s(key, key2).",
                             table->name, table->headings[table->width - 1].written, table->name);

    check_key(checker, call->first, table, &table->rows);
    if (column) {
        column->table = table;
        return check_column(checker, table, column);
    }
    check_key(checker, call->first->next, table, &table->across);
    call->table = table;
    return type_of_cells(checker, table, 1, table->width);
}

static struct type refuse_call(struct checker *checker, const struct node *call)
{
    const struct ruleset *ruleset = checker->ruleset;
    if (!checker_spend(checker, call, (ruleset->table_count + ruleset->routine_count) / 4))
        return ANY_TYPE;
    json_auto_t *names = function_names();
    json_object_update(names, ruleset->table_places);
    json_object_update(names, ruleset->define_places);
    if (binding_named(checker, call->name) || json_object_get(checker->value_places, call->name))
        return checker_fault(checker, call->start,
                             "A sign is missing. To multiply, write %s * (…).", call->name);
    if (starts_with_letters(call->name, "rand"))
        return checker_fault(
            checker, call->start,
            "Chance comes from dice. Write d6 for 1 to 6, or d41 + 79 for 80 to 120.");
    struct phrase hint = source_hint(&ruleset->source, names, call->name, "");
    return checker_fault(checker, call->start, "There is no function, table or define \"%s\".%s",
                         call->name,
                         *hint.text ? hint.text
                                    : " The functions are floor, ceil, round, abs, sqrt, mod, sum, "
                                      "count, min, max, average, list, item, faces, has and if.");
}

struct type check_call(struct checker *checker, struct node *call)
{
    const struct ruleset *ruleset = checker->ruleset;
    const struct routine *user = checker->define ? checker->define : checker->routine;
    bool is_plain = user->kind == ROUTINE_ROLL;
    int place = is_plain ? NOWHERE : place_named(ruleset->define_places, call->name);
    const struct routine *define = place == NOWHERE ? NULL : ruleset->routines[place];
    enum function function = function_named(call->name);

    /* A group's own names come before those of functions, wherever they can be meant. */
    bool is_in_sight = user->kind != ROUTINE_DEFINE || place < user->index;
    if (define && (!function || (define->has_brackets && is_in_sight)))
        return check_use(checker, call, define);
    if (!is_plain && ruleset_table(ruleset, call->name))
        return check_lookup(checker, call, NULL);
    if (!function)
        return refuse_call(checker, call);
    call->function = function;
    return check_function(checker, call);
}
