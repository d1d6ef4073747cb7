/* The functions that every formula has: what each takes and gives. */
#include "ruleset/checker.h"

static const struct {
    const char *name;
    int arguments; /* 0 for one or more */
    const char *example;
} FUNCTIONS[] = {
    [FUNCTION_FLOOR] = {"floor", 1, "floor(x / 2)"},
    [FUNCTION_CEIL] = {"ceil", 1, "ceil(x / 2)"},
    [FUNCTION_ROUND] = {"round", 1, "round(x), or round(x * 10) / 10 for one decimal"},
    [FUNCTION_ABS] = {"abs", 1, "abs(a - b)"},
    [FUNCTION_SQRT] = {"sqrt", 1, "sqrt(x)"},
    [FUNCTION_MOD] = {"mod", 2, "mod(a, b)"},
    [FUNCTION_SUM] = {"sum", 0, "sum(u.troops for u in attackers)"},
    [FUNCTION_COUNT] = {"count", 0, "count(attackers)"},
    [FUNCTION_MIN] = {"min", 0, "min(a, b)"},
    [FUNCTION_MAX] = {"max", 0, "max(a, b)"},
    [FUNCTION_AVERAGE] = {"average", 0, "average(a, b)"},
    [FUNCTION_LIST] = {"list", 0, "list(a, b)"},
    [FUNCTION_ITEM] = {"item", 2, "item(attackers, 1)"},
    [FUNCTION_FACES] = {"faces", 1, "faces(3d6)"},
    [FUNCTION_HAS] = {"has", 2, "has(u.nation, \"radar\")"},
    [FUNCTION_IF] = {"if", 3, "if(test, this, otherwise)"},
};

enum function function_named(const char *name)
{
    for (enum function function = FUNCTION_FLOOR; function <= FUNCTION_IF; function++)
        if (strcmp(FUNCTIONS[function].name, name) == 0)
            return function;
    return FUNCTION_NONE;
}

json_t *function_names(void)
{
    json_t *names = json_object();
    for (enum function function = FUNCTION_FLOOR; function <= FUNCTION_IF; function++)
        json_object_set_new(names, FUNCTIONS[function].name, json_true());
    return names;
}

static struct type check_each(struct checker *checker, const struct node *call, struct node *each)
{
    struct binding item = {checker->scope, each->name, check_items(checker, each->list), each};
    checker->scope = &item;
    if (each->test)
        check_as(checker, each->test, TYPE_NUMBER);
    struct type type = check_formula(checker, each->first);
    checker->scope = item.outer;
    each->throws = each->first->throws || (each->test && each->test->throws);

    if (call->function == FUNCTION_COUNT && type.is_flag && type.depth == 0)
        checker_fault(checker, each->start,
                      "This counts every item, whether the test holds or not. Write count(%s for "
                      "%s in %s if %s).",
                      each->name, each->name, node_excerpt(each->list).text,
                      node_excerpt(each->first).text);
    return type;
}

/* The type of the items that it gathers from its only argument. */
static struct type check_only_argument(struct checker *checker, const struct node *call)
{
    struct node *only = call->first;
    if (only->kind == NODE_EACH)
        return check_each(checker, call, only);
    struct type type = check_formula(checker, only);
    if (only->kind == NODE_DICE && call->function != FUNCTION_SUM)
        checker_fault(checker, only->start,
                      "%s is one number, the sum of its dice. For each die, write %s(faces(%s)).",
                      node_excerpt(only).text, call->name, node_excerpt(only).text);
    type.depth -= type.depth > 0;
    return type;
}

static struct type check_gathering(struct checker *checker, const struct node *call)
{
    bool takes_any = call->function == FUNCTION_COUNT || call->function == FUNCTION_LIST;
    struct node *first = call->first;
    struct type type =
        first->next ? check_formula(checker, first) : check_only_argument(checker, call);
    if (!takes_any)
        checker_expect(checker, first->kind == NODE_EACH ? first->first : first, type, TYPE_NUMBER);
    if (call->function == FUNCTION_COUNT && first->next && type.depth > 0)
        checker_fault(checker, first->start,
                      "This counts the lists, and not what is in them. Write count(a) + count(b).");

    for (struct node *other = first->next; other; other = other->next) {
        struct type next = check_formula(checker, other);
        if (!takes_any)
            checker_expect(checker, other, next, TYPE_NUMBER);
        else if (call->function == FUNCTION_LIST && !types_match(type, next))
            checker_fault(checker, other->start,
                          "A list holds one kind of value, and this is %s after %s.",
                          type_words(next), type_words(type));
        type = types_joined(type, next);
    }
    if (call->function != FUNCTION_LIST)
        return NUMBER_TYPE;
    if (type.depth == MAX_NESTING)
        return checker_fault(checker, call->start, "Lists nest at most %d deep.", MAX_NESTING);
    type.depth += type.kind != TYPE_ANY;
    return type;
}

static struct type check_choice(struct checker *checker, struct node *test)
{
    check_as(checker, test, TYPE_NUMBER);
    struct type when_yes = check_formula(checker, test->next);
    struct type when_no = check_formula(checker, test->next->next);
    if (types_match(when_yes, when_no))
        return types_joined(when_yes, when_no);
    return checker_fault(checker, test->next->next->start,
                         "Both answers of if(…) must be of one kind, and this is %s after %s.",
                         type_words(when_no), type_words(when_yes));
}

static struct type check_faces(struct checker *checker, struct node *dice)
{
    check_formula(checker, dice);
    if (dice->kind != NODE_DICE)
        checker_fault(checker, dice->start, "faces takes dice and nothing else: faces(3d6).");
    return (struct type){TYPE_NUMBER, 1};
}

struct type check_function(struct checker *checker, struct node *call)
{
    static const char *const AMOUNTS[] = {"one value or more", "one value", "two values",
                                          "three values"};
    struct node *first = call->first;
    int wanted = FUNCTIONS[call->function].arguments;
    if (!first || (wanted && node_count(first) != wanted))
        return checker_fault(checker, call->start, "%s takes %s, not %d. Write %s.", call->name,
                             AMOUNTS[wanted], node_count(first), FUNCTIONS[call->function].example);
    if (function_gathers(call->function))
        return check_gathering(checker, call);

    struct type item;
    switch (call->function) {
    case FUNCTION_IF:
        return check_choice(checker, first);
    case FUNCTION_FACES:
        return check_faces(checker, first);
    case FUNCTION_ITEM:
        item = check_items(checker, first);
        check_as(checker, first->next, TYPE_NUMBER);
        return item;
    case FUNCTION_HAS:
        check_as(checker, first, TYPE_NATION);
        check_as(checker, first->next, TYPE_TEXT);
        return FLAG_TYPE;
    default:
        for (; first; first = first->next)
            check_as(checker, first, TYPE_NUMBER);
        return NUMBER_TYPE;
    }
}
