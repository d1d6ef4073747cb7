/* Formulas, by recursive descent from the tightest binding to the loosest. */
#include "ruleset/parser.h"

typedef struct node *rule(struct parser *parser);

static struct node *parse_signed(struct parser *parser);

/* Applies a rule one level further in. */
static struct node *nested(struct parser *parser, rule *inner)
{
    if (parser->nesting == MAX_NESTING) {
        parser_fail(parser, parser->token.start,
                    "A formula nests at most %d deep. Give a part of it a name on an earlier line.",
                    MAX_NESTING);
        return node_new(parser, NODE_BROKEN, parser->token.start);
    }
    if (++parser->nesting > parser->deepest)
        parser->deepest = parser->nesting;
    struct node *node = inner(parser);
    parser->nesting--;
    return node;
}

static void close_bracket(struct parser *parser, const char *opened, const char *wanted)
{
    if (parser->token.kind == TOKEN_END)
        parser_fail(parser, opened, "This \"(\" is never closed. Add a \")\" on the same line.");
    parser_expect(parser, ")", wanted);
}

struct node *parse_number(struct parser *parser)
{
    struct token token = parser->token;
    struct node *node = node_new(parser, NODE_NUMBER, token.start);
    struct number unit;
    if (!parse_cell_number(&(struct span){token.start, token.end}, &node->number, &unit))
        parser_fail(parser, token.start, "A number is at most 10^15. Write a smaller one.");
    node->is_percent = token.end[-1] == '%';
    parser_take(parser);
    return node_close(parser, node);
}

struct node *parse_group(struct parser *parser)
{
    struct node *group = node_new(parser, NODE_GROUP, parser_take(parser).start);
    group->first = nested(parser, parse_formula);
    close_bracket(parser, group->start, "\")\"");
    return node_close(parser, group);
}

void parse_loop_head(struct parser *parser, struct node *loop)
{
    if (token_is(parser->token, "each") && !token_is(parser_peek(parser), "in"))
        parser_fail(parser, parser->token.start, "Leave out \"each\": for u in attackers.");
    loop->name_at = parser->token.start;
    loop->name = parse_name(parser, "a name for each item, as in: for u in attackers");
    parser_expect(parser, "in", "\"in\", as in: for u in attackers, or: for i in 1 to 5");
    loop->list = parse_formula(parser);
    if (!parser_accept(parser, "to"))
        return;
    struct node *range = node_new(parser, NODE_RANGE, loop->list->start);
    range->first = loop->list;
    range->first->next = parse_formula(parser);
    loop->list = node_close(parser, range);
}

static struct node *parse_argument(struct parser *parser)
{
    struct node *formula = parse_formula(parser);
    if (!parser_accept(parser, "for"))
        return formula;
    struct node *each = node_new(parser, NODE_EACH, formula->start);
    each->first = formula;
    parse_loop_head(parser, each);
    if (parser_accept(parser, "if"))
        each->test = parse_formula(parser);
    return node_close(parser, each);
}

static void parse_arguments(struct parser *parser, struct node *call)
{
    const char *opened = parser_take(parser).start;
    if (parser_accept(parser, ")"))
        return;
    struct node **last = &call->first;
    do {
        *last = nested(parser, parse_argument);
        last = &(*last)->next;
    } while (parser_accept(parser, ","));

    if (token_is(parser->token, ";") && starts_with_letters(call->name, "if") && !call->name[2])
        parser_fail(parser, parser->token.start,
                    "Write \"if\" in small letters, with commas in place of \";\": if(a, b, c).");
    close_bracket(parser, opened, "a comma or \")\"");
}

static struct node *parse_name_or_call(struct parser *parser)
{
    struct node *node = node_new(parser, NODE_NAME, parser->token.start);
    node->name = parse_word(parser, "a name");
    parser->names += !token_is(parser->token, "(");
    if (token_is(parser->token, "(")) {
        node->kind = NODE_CALL;
        parse_arguments(parser, node);
    }
    return node_close(parser, node);
}

static struct node *parse_primary(struct parser *parser)
{
    struct token token = parser->token;
    if (token.kind == TOKEN_DICE)
        return parse_dice(parser, NULL);
    if (token.kind == TOKEN_NUMBER || token_is(token, "(")) {
        struct node *node = token.kind == TOKEN_NUMBER ? parse_number(parser) : parse_group(parser);
        return !parser->failed && dice_follow(node->end) ? parse_dice(parser, node) : node;
    }
    bool is_choice = token_is(token, "if") && token_is(parser_peek(parser), "(");
    if (is_choice || (token.kind == TOKEN_WORD && !word_is_reserved(token)))
        return parse_name_or_call(parser);

    struct node *node = node_new(parser, NODE_BROKEN, token.start);
    if (token.kind == TOKEN_QUOTE) {
        node->kind = NODE_TEXT;
        node->text = texts_number(&parser->ruleset->texts, parse_quoted(parser, "a text"));
    } else if (parser_accept(parser, "yes") || parser_accept(parser, "no")) {
        node->kind = NODE_NUMBER;
        node->number = number_of(token_is(token, "yes"));
        node->is_flag = true;
    } else if (token_is(token, "if")) {
        parser_fail(parser, token.start, "Inside a formula, write if(test, this, otherwise).");
    } else {
        parser_stumble(parser, "a number, a name, dice or \"(\"");
    }
    return node_close(parser, node);
}

static void parse_label(struct parser *parser, struct node *node)
{
    const char *start = parser->token.end;
    size_t size = strcspn(start, "]\n");
    if (start[size] != ']') {
        parser_fail(parser, start - 1, "This label is never closed. Add a \"]\".");
        return;
    }
    node->label = arena_text(&parser->ruleset->arena, start, size);
    parser_resume(parser, start + size + 1);
}

struct node *parse_operand(struct parser *parser)
{
    struct node *node = parse_primary(parser);
    for (int dots = 0; dots < MAX_NESTING && parser_accept(parser, "."); dots++) {
        struct node *member = node_new(parser, NODE_MEMBER, node->start);
        member->first = node;
        member->name_at = parser->token.start;
        member->name = parse_word(parser, "the name of a stat or a column");
        node = node_close(parser, member);
    }
    if (token_is(parser->token, "["))
        parse_label(parser, node);
    return node;
}

static struct node *chain_from(struct parser *parser, struct node *first)
{
    struct node *chain = node_new(parser, NODE_CHAIN, first->start);
    chain->first = first;
    return chain;
}

static struct node *parse_power(struct parser *parser)
{
    struct node *base = parse_operand(parser);
    if (!parser_accept(parser, "^"))
        return base;
    struct node *power = chain_from(parser, base);
    base->next = nested(parser, parse_signed);
    base->next->sign = SIGN_POWER;
    return node_close(parser, power);
}

static struct node *parse_signed(struct parser *parser)
{
    if (parser->token.kind != TOKEN_SIGN ||
        (parser->token.sign != SIGN_MINUS && parser->token.sign != SIGN_PLUS))
        return parse_power(parser);
    struct token sign = parser_take(parser);
    struct node *node =
        node_new(parser, sign.sign == SIGN_MINUS ? NODE_NEGATE : NODE_GROUP, sign.start);
    node->first = nested(parser, parse_signed);
    return node_close(parser, node);
}

static bool at_sign(const struct parser *parser, enum sign least, enum sign most)
{
    return parser->token.kind != TOKEN_ASSIGNMENT && parser->token.sign >= least &&
           parser->token.sign <= most;
}

/* Operands with signs from `least` to `most` between them. A long chain is no deeper for it. */
static struct node *parse_chain(struct parser *parser, rule *operand, enum sign least,
                                enum sign most)
{
    struct node *last = operand(parser);
    if (!at_sign(parser, least, most))
        return last;
    struct node *chain = chain_from(parser, last);
    while (at_sign(parser, least, most)) {
        if (last != chain->first && sign_compares(least))
            parser_fail(parser, parser->token.start,
                        "Compare two things at a time, joined by \"and\": 1 < x and x < 5.");
        enum sign sign = parser_take(parser).sign;
        last = last->next = operand(parser);
        last->sign = sign;
    }
    return node_close(parser, chain);
}

/* Where two values stand side by side, a sign is missing. */
static void refuse_neighbour(struct parser *parser, const struct node *left)
{
    struct token right = parser->token;
    if (parser->failed)
        return;
    struct phrase before = source_excerpt(left->start, left->end);
    struct phrase after = source_excerpt(right.start, word_at(right.start).end);
    if (right.kind == TOKEN_DICE && left->kind != NODE_DICE)
        parser_fail(parser, right.start,
                    "The number of dice touches the \"d\", and is a number or is in brackets: "
                    "(%s)%s.",
                    before.text, after.text);
    else if (left->kind == NODE_DICE && token_is_suffixes(right))
        parser_fail(parser, right.start, "A suffix touches its dice, with no space. Write %s%s.",
                    before.text, after.text);
    else if (token_is(right, "%") && left->kind == NODE_NUMBER &&
             parser_peek(parser).kind != TOKEN_NUMBER)
        parser_fail(parser, right.start, "Leave out the space before \"%%\": write %s%%.",
                    before.text);
    else if (token_is(right, "x") && right.start > left->end)
        parser_fail(parser, right.start, "To multiply, write * in place of x.");
    else if (token_is(right, "("))
        parser_fail(parser, right.start, "A sign is missing. To multiply, write %s * (…).",
                    before.text);
    else if (right.kind == TOKEN_NUMBER || right.kind == TOKEN_DICE ||
             (right.kind == TOKEN_WORD && right.start == left->end && !word_is_reserved(right)))
        parser_fail(parser, right.start, "A sign is missing. To multiply, write %s * %s.",
                    before.text, after.text);
}

static struct node *parse_factor(struct parser *parser)
{
    struct node *factor = parse_signed(parser);
    if (parser->token.kind != TOKEN_SIGN && parser->token.kind != TOKEN_END)
        refuse_neighbour(parser, factor);
    return factor;
}

static struct node *parse_product(struct parser *parser)
{
    return parse_chain(parser, parse_factor, SIGN_TIMES, SIGN_OVER);
}

static struct node *parse_sum(struct parser *parser)
{
    return parse_chain(parser, parse_product, SIGN_PLUS, SIGN_MINUS);
}

static struct node *parse_denial(struct parser *parser)
{
    if (!token_is(parser->token, "not"))
        return parse_chain(parser, parse_sum, SIGN_EQUAL, SIGN_AT_LEAST);
    struct node *denial = node_new(parser, NODE_NOT, parser_take(parser).start);
    denial->first = nested(parser, parse_denial);
    return node_close(parser, denial);
}

static struct node *parse_conjunction(struct parser *parser)
{
    return parse_chain(parser, parse_denial, SIGN_AND, SIGN_AND);
}

struct node *parse_formula(struct parser *parser)
{
    return parse_chain(parser, parse_conjunction, SIGN_OR, SIGN_OR);
}

struct node *parse_last_formula(struct parser *parser)
{
    struct node *formula = parse_formula(parser);
    if (parser->token.kind == TOKEN_WORD)
        parser_stumble(parser, "a sign such as + before it, or put words in quotes");
    parser_end_line(parser);
    if (parser->failed)
        formula->kind = NODE_BROKEN;
    return formula;
}
