/* The kind of value that a formula gives: signs, dice, and the lists that loops go through. */
#include "ruleset/checker.h"

struct type check_as(struct checker *checker, struct node *node, enum type_kind kind)
{
    struct type type = check_formula(checker, node);
    checker_expect(checker, node, type, kind);
    return type;
}

void check_without_dice(struct checker *checker, const struct node *node, const char *where)
{
    if (node->throws)
        checker_fault(checker, node->start,
                      "%s cannot throw dice. In an action, throw them on a line of their own, and "
                      "give the result a name.",
                      where);
}

struct type check_items(struct checker *checker, struct node *list)
{
    if (list->kind == NODE_RANGE) {
        check_as(checker, list->first, TYPE_NUMBER);
        check_as(checker, list->first->next, TYPE_NUMBER);
        list->throws = list->first->throws || list->first->next->throws;
        return NUMBER_TYPE;
    }
    struct type type = check_formula(checker, list);
    if (type.kind == TYPE_ANY)
        return ANY_TYPE;
    if (type.depth == 0)
        return checker_fault(checker, list->start,
                             "%s is %s, and a list is needed here, such as attackers, list(a, b) "
                             "or faces(3d6). A loop can also count: for i in 1 to 5.",
                             node_excerpt(list).text, type_words(type));
    type.depth--;
    type.loop = NULL;
    return type;
}

static void warn_if_never_equal(struct checker *checker, struct type type, const struct node *text)
{
    struct ruleset *ruleset = checker->ruleset;
    if (!type.choices || text->kind != NODE_TEXT || checker->use ||
        choices_find(type.choices, text->text) != NOWHERE ||
        !checker_spend(checker, text, type.choices->count))
        return;
    json_auto_t *words = choices_words(type.choices, &ruleset->texts);
    const char *word = texts_at(&ruleset->texts, text->text);
    source_warn(&ruleset->source, text->start,
                "\"%s\" is not one of the choices, so the two are never equal.%s", word,
                source_hint(&ruleset->source, words, word, " They are:").text);
}

static struct type check_equality(struct checker *checker, struct node *left, struct node *right)
{
    struct type a = check_formula(checker, left);
    struct type b = check_formula(checker, right);
    if (a.depth || b.depth)
        checker_fault(checker, (a.depth ? left : right)->start,
                      "Lists cannot be compared. Compare their count(…), or an item(…, 1).");
    else if (a.first_text && b.kind == TYPE_NUMBER)
        checker_expect(checker, left, a, TYPE_NUMBER);
    else if (!types_match(a, b))
        checker_fault(checker, right->start,
                      "%s is %s and %s is %s, so they are never equal. Compare two of a kind: a "
                      "text is in quotes, and a number, yes or no is not.",
                      node_excerpt(left).text, type_words(a), node_excerpt(right).text,
                      type_words(b));
    warn_if_never_equal(checker, a, right);
    warn_if_never_equal(checker, b, left);
    return FLAG_TYPE;
}

/* Refuses a number, written as such, that the machine could only fault on. */
static void check_constant(struct checker *checker, const struct node *node, int most,
                           const char *what)
{
    const struct node *inner = node;
    bool negative = false;
    for (; inner->kind == NODE_GROUP || inner->kind == NODE_NEGATE; inner = inner->first)
        negative ^= inner->kind == NODE_NEGATE;
    if (inner->kind != NODE_NUMBER)
        return;
    struct number number = negative ? number_negated(inner->number) : inner->number;
    if (number.whole < 0 || number.whole > most || (node->sign == SIGN_POWER && number.part))
        checker_fault(checker, node->start, "%s is a whole number from 0 to %d, not %s.%s", what,
                      most, node_excerpt(node).text,
                      node->sign == SIGN_POWER && number.part ? " For a square root, write sqrt(x)."
                                                              : "");
}

/* As in "x = 1 or 2", which is said as if it compared twice. */
static void warn_if_bare_number(struct checker *checker, const struct node *operand)
{
    if (operand->kind == NODE_NUMBER && !operand->is_flag && !checker->use)
        source_warn(&checker->ruleset->source, operand->start,
                    "%s stands alone, and any number but 0 counts as yes. Write each comparison in "
                    "full: x = 1 or x = 2.",
                    node_excerpt(operand).text);
}

static struct type check_chain(struct checker *checker, struct node *chain)
{
    struct node *second = chain->first->next;
    if (second->sign == SIGN_EQUAL || second->sign == SIGN_UNEQUAL)
        return check_equality(checker, chain->first, second);
    for (struct node *operand = chain->first; operand; operand = operand->next) {
        check_as(checker, operand, TYPE_NUMBER);
        if (second->sign == SIGN_OR || second->sign == SIGN_AND)
            warn_if_bare_number(checker, operand);
    }
    if (second->sign == SIGN_POWER)
        check_constant(checker, second, MAX_EXPONENT, "An exponent");
    return second->sign < SIGN_PLUS ? FLAG_TYPE : NUMBER_TYPE;
}

static struct type check_dice(struct checker *checker, struct node *dice)
{
    for (struct node *operand = dice->first; operand; operand = operand->next) {
        check_as(checker, operand, TYPE_NUMBER);
        if (operand == dice->first)
            check_constant(checker, operand, MAX_DICE, "The number of dice");
        else if (operand == dice->first->next && !dice->form->face_count)
            check_constant(checker, operand, MAX_SIDES, "The number of sides");
    }
    checker->dice_seen++;
    return NUMBER_TYPE;
}

static struct type check_node(struct checker *checker, struct node *node)
{
    struct type owner;
    switch (node->kind) {
    case NODE_NUMBER:
        return (struct type){TYPE_NUMBER, .is_flag = node->is_flag, .is_percent = node->is_percent};
    case NODE_TEXT:
        return (struct type){TYPE_TEXT};
    case NODE_NAME:
        return check_name(checker, node);
    case NODE_MEMBER:
        return check_member(checker, node, &owner);
    case NODE_CALL:
        return check_call(checker, node);
    case NODE_GROUP:
        return check_formula(checker, node->first);
    case NODE_NEGATE:
    case NODE_NOT:
        check_as(checker, node->first, TYPE_NUMBER);
        return node->kind == NODE_NOT ? FLAG_TYPE : NUMBER_TYPE;
    case NODE_CHAIN:
        return check_chain(checker, node);
    case NODE_DICE:
        return check_dice(checker, node);
    case NODE_EACH:
        return checker_fault(checker, node->start,
                             "\"… for … in …\" stands alone in sum, count, min, max, average or "
                             "list. Put one of those around it.");
    default:
        return ANY_TYPE;
    }
}

struct type check_formula(struct checker *checker, struct node *node)
{
    if (!checker_spend(checker, node, 1))
        return ANY_TYPE;
    int dice_before = checker->dice_seen;
    struct type type = check_node(checker, node);
    node->throws = checker->dice_seen > dice_before;
    node->is_flag = type.is_flag;
    node->is_percent = type.is_percent;
    node->gives_text = type.kind == TYPE_TEXT;
    return type;
}
