/* A term of dice. It has no spaces, so it is read letter by letter. */
#include "ruleset/parser.h"

struct term {
    struct parser *parser;
    const char *at;
    struct node *node;
    struct dice_form *form;
    struct node **last;
};

static void add_operand(struct term *term, struct node *operand)
{
    *term->last = operand;
    term->last = &operand->next;
    term->form->operand_count++;
}

static struct node *implied(struct term *term, int64_t value)
{
    struct node *node = node_new(term->parser, NODE_NUMBER, term->at);
    node->number = number_of(value);
    return node;
}

static bool accept(struct term *term, const char *letters)
{
    size_t size = term->parser->failed ? 0 : starts_with_letters(term->at, letters);
    term->at += size;
    return size > 0;
}

static bool at_number(const struct term *term)
{
    return !term->parser->failed && (is_digit(*term->at) || *term->at == '(');
}

/* A number, or a formula in brackets. */
static struct node *read_number(struct term *term)
{
    struct parser *parser = term->parser;
    struct node *node = node_new(parser, NODE_BROKEN, term->at);
    if (*term->at == '-' && is_digit(term->at[1])) {
        term->at++;
        node->kind = NODE_NEGATE;
        node->first = read_number(term);
        return node_close(parser, node);
    }
    if (!at_number(term)) {
        parser_fail(
            parser, term->at,
            "A number must follow \"%s\", with no space. Put a name or a formula in brackets.",
            source_excerpt(term->node->start, term->at).text);
        return node;
    }
    parser_resume(parser, term->at);
    node = *term->at == '(' ? parse_group(parser) : parse_number(parser);
    if (node->is_percent)
        parser_fail(parser, node->end - 1, "For a percentage by dice, write %s / 100.",
                    source_excerpt(term->node->start, node->end - 1).text);
    term->at = node->end;
    return node;
}

static enum sign read_test(struct term *term)
{
    enum sign sign = SIGN_EQUAL;
    struct token token = token_at(term->at);
    if (token.start == term->at && sign_compares(token.sign) && token.sign != SIGN_UNEQUAL) {
        sign = token.sign;
        term->at = token.end;
    }
    add_operand(term, read_number(term));
    return sign;
}

static void read_faces(struct term *term)
{
    struct parser *parser = term->parser;
    parser_resume(parser, term->at);
    do {
        term->at = parser->token.start;
        if (*term->at == '+')
            term->at++;
        add_operand(term, read_number(term));
        term->form->face_count++;
    } while (parser_accept(parser, ","));
    parser_expect(parser, "}", "a comma or \"}\", as in d{2,3,3,4,4,5}");
    term->at = parser->taken_end;
}

static void read_sides(struct term *term)
{
    if (accept(term, "%")) {
        add_operand(term, implied(term, 100));
    } else if (accept(term, "f")) {
        for (int face = -1; face <= 1; face++)
            add_operand(term, implied(term, face));
        term->form->face_count = 3;
    } else if (accept(term, "{")) {
        read_faces(term);
    } else {
        add_operand(term, read_number(term));
    }
}

static void read_reroll(struct term *term)
{
    const char *start = term->at;
    term->form->rerolls_until = accept(term, "rr");
    if (term->form->rerolls_until || accept(term, "ro")) {
        term->form->reroll = read_test(term);
    } else if (accept(term, "r")) {
        struct phrase test = source_excerpt(term->at, term->at + strspn(term->at, "<=>0123456789"));
        parser_fail(
            term->parser, start,
            "Rollers disagree about \"r\". Write ro%s to throw again once, or rr%s to throw "
            "until it does not match.",
            test.text, test.text);
    }
}

static void read_explosion(struct term *term)
{
    const char *start = term->at;
    if (accept(term, "e")) {
        term->form->explode = read_test(term);
        return;
    }
    if (starts_with_letters(start, "!=") || !accept(term, "!"))
        return;
    term->form->explode = SIGN_EQUAL;
    term->form->explodes_on_highest = true;

    size_t size = strspn(term->at, "<=>0123456789");
    if (!size)
        return;
    struct phrase dice = source_excerpt(term->node->start, start);
    struct phrase test = source_excerpt(term->at, term->at + size);
    parser_fail(
        term->parser, start,
        "Rollers disagree about \"!%s\". Write %se%s to add a die for each that matches, or "
        "put a space after the \"!\" to compare the sum.",
        test.text, dice.text, test.text);
}

static bool read_bound(struct term *term, const char *word, const char *short_word)
{
    if (!accept(term, word) && !accept(term, short_word))
        return false;
    add_operand(term, read_number(term));
    return true;
}

static void read_selection(struct term *term)
{
    static const struct {
        const char *letters;
        bool drops;
        bool from_highest;
    } WAYS[] = {
        {"kh", false, true}, {"kl", false, false}, {"k", false, true},
        {"dh", true, true},  {"dl", true, false},
    };
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        if (!accept(term, WAYS[i].letters))
            continue;
        term->form->selects = true;
        term->form->drops = WAYS[i].drops;
        term->form->from_highest = WAYS[i].from_highest;
        add_operand(term, at_number(term) ? read_number(term) : implied(term, 1));
        return;
    }
}

static void read_counting(struct term *term)
{
    if (accept(term, "cs"))
        term->form->success = read_test(term);
    const char *start = term->at;
    if (!accept(term, "cf"))
        return;
    if (!term->form->success)
        parser_fail(term->parser, start, "\"cf\" comes after \"cs\", as in 10d10cs>=7cf1.");
    term->form->failure = read_test(term);
}

/* What touches the end of the term was meant as a part of it. */
static void refuse_rest(struct term *term)
{
    const struct node *count = term->node->first;
    struct token next = word_at(term->at);
    if (term->parser->failed || next.start != term->at)
        return;
    struct phrase dice = source_excerpt(term->node->start, term->at);
    bool one_die = count->kind == NODE_NUMBER && number_compare(count->number, number_of(1)) == 0;
    if (sign_compares(next.sign) && !one_die) {
        struct phrase sign = source_excerpt(next.start, next.end);
        struct token bound = token_at(next.end);
        struct phrase number = source_excerpt(bound.start, bound.end);
        if (term->form->success || next.sign == SIGN_UNEQUAL)
            parser_fail(term->parser, term->at,
                        "Rollers disagree about this. Write %s %s %s to compare the total.",
                        dice.text, sign.text, number.text);
        parser_fail(term->parser, term->at,
                    "Rollers disagree about this. Write %scs%s%s to count the dice that match, or "
                    "%s %s %s to compare their sum.",
                    dice.text, sign.text, number.text, dice.text, sign.text, number.text);
    } else if (starts_with_letters(term->at, "x")) {
        parser_fail(term->parser, term->at, "To multiply, write %s * …; for exploding dice, %s!",
                    dice.text, dice.text);
    } else if (next.kind == TOKEN_WORD || token_is(next, "!")) {
        parser_fail(term->parser, term->at,
                    "\"%s\" cannot follow %s. Suffixes go once each, in this order: ro or rr; ! or "
                    "e; min; max; kh, kl, dh or dl; cs; cf.",
                    source_excerpt(next.start, next.end).text, dice.text);
    }
}

struct node *parse_dice(struct parser *parser, struct node *count)
{
    const char *letter = parser->token.start;
    struct node *node = node_new(parser, NODE_DICE, count ? count->start : letter);
    struct dice_form *form = arena_take(&parser->ruleset->arena, 1, sizeof *form);
    struct term term = {parser, letter + 1, node, form, &node->first};
    node->form = form;
    parser->terms++;

    add_operand(&term, count ? count : implied(&term, 1));
    read_sides(&term);
    read_reroll(&term);
    read_explosion(&term);
    form->has_least = read_bound(&term, "min", "mi");
    form->has_most = read_bound(&term, "max", "ma");
    read_selection(&term);
    read_counting(&term);
    refuse_rest(&term);
    parser_resume(parser, term.at);
    return node_close(parser, node);
}
