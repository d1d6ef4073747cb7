/* The statements of an action or a block, as far as the next section. */
#include "ruleset/parser.h"

/* An `if` or a `for` that waits for its `end`. */
struct opening {
    struct node *statement;
    struct node *branch; /* the last so far, of an `if` */
    struct node **last;  /* where its next statement goes */
    size_t indent;
};

struct reading {
    struct parser *parser;
    struct routine *routine;
    struct opening openings[MAX_NESTING + 1]; /* the first is the routine itself */
    int depth;
    int too_deep;               /* openings past the limit, which are only counted */
    const struct node *suspect; /* the first whose `end` was indented as another's */
    bool past_requires;
};

static size_t indent_of(const struct parser *parser)
{
    return strspn(parser->line, " \t");
}

/* Most words that begin a statement are free as names, so what follows them decides. */
static bool accept_keyword(struct parser *parser, const char *word)
{
    struct token next = parser_peek(parser);
    bool is_name = next.kind == TOKEN_ASSIGNMENT || token_is(next, "=") || token_is(next, ".");
    return !is_name && parser_accept(parser, word);
}

static struct node *parse_test(struct parser *parser)
{
    struct node *test = parse_formula(parser);
    if (token_is(parser->token, ":"))
        parser_fail(parser, parser->token.start,
                    "Leave out the \":\". A line \"end\" closes the block.");
    parser_end_line(parser);
    if (parser->failed)
        test->kind = NODE_BROKEN;
    return test;
}

static void open_block(struct reading *reading, struct node *statement, struct node *branch)
{
    if (reading->depth == MAX_NESTING) {
        if (!reading->too_deep++)
            source_fault(
                &reading->parser->ruleset->source, statement->start,
                "Blocks nest at most %d deep. Join tests with \"and\", or use \"else if\".",
                MAX_NESTING);
        return;
    }
    reading->openings[++reading->depth] = (struct opening){
        statement, branch, branch ? &branch->body : &statement->body, indent_of(reading->parser)};
}

static void parse_else(struct reading *reading, const char *start)
{
    struct parser *parser = reading->parser;
    struct opening *opening = &reading->openings[reading->depth];
    if (reading->too_deep)
        return;
    if (!opening->branch || !opening->branch->test) {
        parser_fail(parser, start,
                    "This \"else\" has no open \"if\". Close each block above it with \"end\", and "
                    "put a plain \"else\" last.");
        return;
    }
    struct node *branch = node_new(parser, NODE_BRANCH, start);
    if (parser_accept(parser, "if"))
        branch->test = parse_test(parser);
    parser_end_line(parser);
    opening->branch = opening->branch->next = branch;
    opening->last = &branch->body;
}

static void parse_end(struct reading *reading, const char *start)
{
    struct parser *parser = reading->parser;
    const struct opening *opening = &reading->openings[reading->depth];
    if (reading->too_deep) {
        reading->too_deep--;
    } else if (reading->depth == 0) {
        parser_fail(parser, start,
                    "This \"end\" closes no \"if\" or \"for\". Remove it: an action needs none.");
    } else {
        if (!reading->suspect && indent_of(parser) < opening->indent)
            reading->suspect = opening->statement;
        reading->depth--;
    }
    parser_end_line(parser);
}

static void parse_for(struct reading *reading, struct node *loop)
{
    struct parser *parser = reading->parser;
    parse_loop_head(parser, loop);
    if (parser_accept(parser, "by"))
        loop->first = parse_formula(parser);
    if (token_is(parser->token, "if"))
        parser_fail(parser, parser->token.start,
                    "Put the \"if\" on a line of its own, inside the loop.");
    parser_end_line(parser);
    if (parser->failed) {
        loop->list->kind = NODE_BROKEN;
        loop->first = NULL;
    }
    open_block(reading, loop, NULL);
}

static struct node *words_between(struct parser *parser, const char *start, const char *end)
{
    struct node *words = node_new(parser, NODE_TEXT, start);
    words->end = end;
    words->text = texts_number(&parser->ruleset->texts,
                               arena_text(&parser->ruleset->arena, start, (size_t)(end - start)));
    return words;
}

static void parse_say(struct parser *parser, struct node *say)
{
    const char *opened = parser->token.start;
    if (parser->token.kind != TOKEN_QUOTE)
        parser_stumble(parser, "the sentence in quotes: say \"It costs {losses} men.\"");
    struct node **last = &say->first;
    for (const char *at = opened + 1; !parser->failed; at = parser->token.end) {
        const char *end = at + strcspn(at, "\"{\n");
        *last = words_between(parser, at, end);
        last = &(*last)->next;
        if (*end == '\n')
            parser_fail(parser, opened, "This text has no closing quote. Add a \" at its end.");
        parser_resume(parser, end + 1);
        if (*end != '{')
            break;
        *last = parse_formula(parser);
        last = &(*last)->next;
        if (!token_is(parser->token, "}"))
            parser_stumble(parser, "\"}\" after the formula");
    }
    parser_end_line(parser);
}

static void warn_of_braces(struct parser *parser)
{
    if (parser->token.kind != TOKEN_QUOTE)
        return;
    const char *text = parser->token.end;
    const char *brace = text + strcspn(text, "{\"\n");
    if (*brace == '{')
        source_warn(
            &parser->ruleset->source, brace,
            "These braces are shown as they are written. Only \"say\" puts a value into a text.");
}

static void parse_require(struct reading *reading, struct node *require)
{
    struct parser *parser = reading->parser;
    const struct routine *routine = reading->routine;
    if (routine->kind == ROUTINE_BLOCK && routine->block == HERALD_EACH_TURN)
        parser_fail(parser, require->start,
                    "A turn cannot be refused. In place of \"require\", write \"if\", \"stop\" and "
                    "\"end\".");
    if (routine->kind == ROUTINE_ACTION && reading->past_requires)
        parser_fail(parser, require->start,
                    "\"require\" goes before the action's other statements. Move it up, with a "
                    "define for any value that it needs.");
    require->test = parse_formula(parser);
    const char *wanted = "a comma and the reason, as in: require x > 0, \"It needs troops.\"";
    parser_expect(parser, ",", wanted);
    warn_of_braces(parser);
    require->text = texts_number(&parser->ruleset->texts, parse_quoted(parser, wanted));
    parser_end_line(parser);
}

static void refuse_statement(struct parser *parser, struct token word)
{
    static const char *const STATEMENTS[] = {
        "if",    "else",   "else if",   "end",      "for",        "break",
        "say",   "stop",   "outcome",   "ask",      "require",    "action",
        "table", "define", "each turn", "on raise", "on research"};
    json_auto_t *words = json_array();
    for (size_t i = 0; i < sizeof STATEMENTS / sizeof *STATEMENTS; i++)
        json_array_append_new(words, json_string(STATEMENTS[i]));
    struct phrase name = source_excerpt(word.start, word.end);
    if (token_is(word, "while") || token_is(word, "repeat") || token_is(word, "until"))
        parser_fail(parser, word.start,
                    "Every loop has a set length. Write \"for i in 1 to 20\", and leave it early "
                    "with \"break\".");
    if (token_is(word, "endif") || token_is(word, "endfor") || token_is(word, "next"))
        parser_fail(parser, word.start, "Write \"end\" to close an \"if\" or a \"for\".");
    parser_fail(parser, word.start,
                "\"%s\" begins no statement.%s To give a name a value, write it as one word, then "
                "= and a formula.",
                name.text, source_hint(&parser->ruleset->source, words, name.text, "").text);
}

static void parse_assignment(struct parser *parser, struct node *assignment)
{
    struct token word = parser->token;
    struct token next = parser_peek(parser);
    if (token_is(word, "outcome"))
        parser_fail(parser, next.start, "Leave out the \"=\": outcome \"Victory\".");
    if (word.kind == TOKEN_DICE || (word_is_reserved(word) && token_is(next, "=")))
        parse_name(parser, "another name");
    if (word.kind != TOKEN_WORD && !token_is(word, "("))
        parser_stumble(parser,
                       "a statement, such as: losses = d6 * 10. A formula stays on one line");

    assignment->target = parse_operand(parser);
    struct token sign = parser->token;
    if (token_is(sign, ":"))
        parser_fail(
            parser, sign.start,
            "Write \"=\" to give a value. For a question to the player, begin with \"ask\".");
    else if (sign.kind == TOKEN_ASSIGNMENT && sign.sign == SIGN_OVER)
        parser_fail(parser, sign.start, "There is no \"/=\". Write x = x / 2.");
    else if (sign.kind == TOKEN_ASSIGNMENT)
        assignment->sign = sign.sign;
    else if (!token_is(sign, "=") && sign.kind != TOKEN_SIGN &&
             assignment->target->kind != NODE_MEMBER)
        refuse_statement(parser, word);
    else if (!token_is(sign, "="))
        parser_stumble(parser, "=, +=, -= or *=");
    if (assignment->target->kind != NODE_NAME && assignment->target->kind != NODE_MEMBER)
        parser_fail(parser, word.start,
                    "Only a name or a stat can be given a value: u.troops = 0.");

    if (parser->failed)
        assignment->kind = NODE_BROKEN;
    parser_take(parser);
    assignment->first = parse_last_formula(parser);
}

/* A line such as "if(won, defender, attacker).men -= 1" opens no block. */
static bool at_stat_of_choice(const struct parser *parser)
{
    if (!token_is(parser->token, "if") || !token_is(parser_peek(parser), "("))
        return false;
    struct parser trial = *parser;
    trial.quiet = true;
    const struct node *target = parse_operand(&trial);
    const struct node *choice = target;
    while (choice->kind == NODE_MEMBER)
        choice = choice->first;
    return choice != target && choice->first && choice->first->next;
}

static void parse_statement(struct reading *reading, struct node *statement)
{
    struct parser *parser = reading->parser;
    if (!at_stat_of_choice(parser) && accept_keyword(parser, "if")) {
        statement->kind = NODE_IF;
        statement->first = node_new(parser, NODE_BRANCH, statement->start);
        statement->first->test = parse_test(parser);
        open_block(reading, statement, statement->first);
    } else if (accept_keyword(parser, "for")) {
        statement->kind = NODE_FOR;
        parse_for(reading, statement);
    } else if (accept_keyword(parser, "outcome")) {
        statement->kind = NODE_OUTCOME;
        warn_of_braces(parser);
        statement->first = parse_last_formula(parser);
    } else if (accept_keyword(parser, "say")) {
        parse_say(parser, statement);
        statement->kind = parser->failed ? NODE_BROKEN : NODE_SAY;
    } else if (accept_keyword(parser, "require")) {
        parse_require(reading, statement);
        statement->kind = parser->failed ? NODE_BROKEN : NODE_REQUIRE;
        return;
    } else if (accept_keyword(parser, "break")) {
        statement->kind = NODE_BREAK;
    } else if (accept_keyword(parser, "stop")) {
        statement->kind = NODE_STOP;
    } else {
        statement->kind = NODE_ASSIGN;
        parse_assignment(parser, statement);
    }
    parser_end_line(parser);
    reading->past_requires |= statement->kind != NODE_BROKEN;
}

static void parse_ask(struct reading *reading, const char *start)
{
    struct source *source = &reading->parser->ruleset->source;
    if (reading->routine->kind != ROUTINE_ACTION) {
        source_fault(source, start,
                     "Only an action can ask. Declare a stat under \"nation\" instead.");
        return;
    }
    if (reading->past_requires)
        source_fault(source, start, "\"ask\" goes first in its action. Move it up.");
    parse_declaration(reading->parser, &reading->routine->asks, false);
}

void parse_statements(struct parser *parser, struct routine *routine)
{
    struct reading reading = {parser, routine, .openings[0].last = &routine->body};
    while (parser_next_line(parser) && !parser_at_section(parser)) {
        const char *start = parser->token.start;
        if (accept_keyword(parser, "else")) {
            parse_else(&reading, start);
        } else if (accept_keyword(parser, "end")) {
            parse_end(&reading, start);
        } else if (accept_keyword(parser, "ask")) {
            parse_ask(&reading, start);
        } else {
            struct node ***last = &reading.openings[reading.depth].last;
            struct node *statement = **last = node_new(parser, NODE_BROKEN, start);
            *last = &statement->next;
            parse_statement(&reading, statement);
        }
    }

    /* Indentation means nothing, but it does show which block lacks its end. */
    for (int depth = reading.depth; depth > 0; depth--) {
        const struct node *open = reading.openings[depth].statement;
        if (reading.suspect && depth == reading.depth)
            open = reading.suspect;
        source_fault(&parser->ruleset->source, open->start,
                     "This \"%s\" is never closed. Add a line \"end\" after its last statement.",
                     open->kind == NODE_IF ? "if" : "for");
    }
}
