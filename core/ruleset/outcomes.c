/* The outcomes that an action can have, found by following each `outcome` back to its texts. */
#include "ruleset/checker.h"

struct search {
    struct checker *checker;
    const struct node *origin;
    json_t *found; /* by text, in the order found */
    bool *followed;
    int *waiting; /* named values, which are followed in turn so that a long run of them is not deep
                   */
    int waiting_count;
};

/* The use of a define whose formula is being followed. */
struct use {
    const struct node *call;
    const struct use *outer;
};

static void find(struct search *search, int text)
{
    if (!checker_spend(search->checker, search->origin, 4))
        return;
    if (text == TEXT_FAULT)
        checker_fault(search->checker, search->origin->start,
                      "The outcome \"fault\" is kept for a rule that cannot be worked out. Choose "
                      "another word.");
    json_object_set_new(search->found, texts_at(&search->checker->ruleset->texts, text),
                        json_integer(text));
}

static void find_choices(struct search *search, const struct stat *stat)
{
    for (int i = 0; stat && stat->choices && i < stat->choices->count; i++)
        find(search, stat->choices->texts[i]);
}

static void find_cells(struct search *search, const struct node *lookup)
{
    const struct table *table = lookup->table;
    for (int i = 0; i < table->height * table->width && search->checker->work_left >= 0; i++)
        if (lookup->kind == NODE_MEMBER ? i % table->width == lookup->place : i % table->width > 0)
            find(search, table->cells[i].text);
}

static void follow(struct search *search, const struct node *node, const struct use *use);

static void follow_name(struct search *search, const struct node *name, const struct use *use)
{
    if (name->binder) {
        follow(search, name->binder->list, use);
    } else if (use) {
        const struct node *argument = use->call->first;
        for (int place = 0; place < name->place; place++)
            argument = argument->next;
        follow(search, argument, use->outer);
    } else if (!search->followed[name->place]) {
        search->followed[name->place] = true;
        search->waiting[search->waiting_count++] = name->place;
    }
}

static void follow(struct search *search, const struct node *node, const struct use *use)
{
    if (!checker_spend(search->checker, search->origin, 1))
        return;
    if (node->define) {
        follow(search, node->define->body, &(struct use){node, use});
    } else if (node->table) {
        find_cells(search, node);
    } else if (node->kind == NODE_TEXT) {
        find(search, node->text);
    } else if (node->kind == NODE_NAME) {
        follow_name(search, node, use);
    } else if (node->kind == NODE_MEMBER) {
        find_choices(search, node->unit_stat);
        find_choices(search, node->nation_stat);
    } else if (node->function == FUNCTION_IF || node->function == FUNCTION_LIST) {
        const struct node *part = node->function == FUNCTION_IF ? node->first->next : node->first;
        for (; part; part = part->next)
            follow(search, part, use);
    } else if (node->kind == NODE_GROUP || node->kind == NODE_EACH ||
               node->function == FUNCTION_ITEM) {
        follow(search, node->first, use);
    }
}

static void follow_outcome(struct search *search, const struct node *formula)
{
    const struct checker *checker = search->checker;
    search->origin = formula;
    follow(search, formula, NULL);
    while (search->waiting_count > 0) {
        int place = search->waiting[--search->waiting_count];
        find_choices(search, checker->routine->values[place].ask);
        for (int i = 0; i < checker->facts[place].formula_count; i++)
            follow(search, checker->facts[place].formulas[i], NULL);
    }
}

void list_outcomes(struct checker *checker)
{
    struct ruleset *ruleset = checker->ruleset;
    if (!ruleset_is_sound(ruleset))
        return;
    json_auto_t *found = json_object();
    size_t room = (size_t)checker->value_room;
    struct search search = {checker, NULL, found, arena_take(&checker->arena, room, sizeof(bool)),
                            arena_take(&checker->arena, room, sizeof(int))};
    for (int i = 0; i < checker->outcome.formula_count; i++)
        follow_outcome(&search, checker->outcome.formulas[i]);
    if (!checker->routine->always_has_outcome)
        json_object_set_new(found, "resolved", json_integer(TEXT_RESOLVED));
    json_object_set_new(found, "fault", json_integer(TEXT_FAULT));

    const char **outcomes =
        arena_take(&ruleset->arena, json_object_size(found) + 1, sizeof *outcomes);
    checker->routine->outcomes = outcomes;
    const char *word;
    json_t *text;
    json_object_foreach (found, word, text)
        *outcomes++ = texts_at(&ruleset->texts, (int)json_integer_value(text));
}
