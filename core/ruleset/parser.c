/* Moving through tokens and lines, and saying what was expected of them. */
#include "ruleset/parser.h"

static const char *const RESERVED[] = {"and", "or",  "not", "if", "else",    "for",
                                       "in",  "end", "yes", "no", "outcome", NULL};

/* What people bring from spreadsheets and other languages, wherever it stands. */
static const struct {
    const char *spelling;
    const char *advice;
} HABITS[] = {
    {";", "Put a comma between values, not \";\": if(a, b, c). Nothing ends a line."},
    {"then", "Leave out \"then\". What follows goes on the next line, and \"end\" closes it."},
    {"do", "Leave out \"do\". What follows goes on the next line, and \"end\" closes it."},
    {"&", "Write \"and\" in place of \"&\". To join texts, write say \"… {formula} …\"."},
    {"|", "Write \"or\" in place of \"|\". A table's rows go under a line \"table NAME\"."},
    {"!", "Write \"not\" in place of \"!\". For exploding dice it touches them: 3d6!"},
    {"'", "Put a text in double quotes: \"like this\"."},
    {"%", "\"%\" must touch a number, as in 50%. After anything else write / 100, and for a "
          "remainder mod(a, b)."},
    {"AND", "Write \"and\" in small letters, between its two sides: a and b."},
    {"OR", "Write \"or\" in small letters, between its two sides: a or b."},
};

bool word_is_reserved(struct token token)
{
    for (const char *const *word = RESERVED; *word; word++)
        if (token_is(token, *word))
            return true;
    return false;
}

void parser_begin_line(struct parser *parser, const char *line)
{
    parser->line = parser->taken_end = line;
    parser->failed = false;
    parser->nesting = 0;
    parser->token = *line ? token_at(line) : (struct token){TOKEN_END, SIGN_NONE, line, line};
}

bool parser_has_line(const struct parser *parser)
{
    return *parser->line != '\0';
}

bool parser_next_line(struct parser *parser)
{
    while (parser_has_line(parser)) {
        parser_begin_line(parser, strchr(parser->line, '\n') + 1);
        if (parser->token.kind != TOKEN_END)
            return true;
    }
    return false;
}

void parser_fail(struct parser *parser, const char *at, const char *format, ...)
{
    if (!parser->failed && !parser->quiet) {
        va_list values;
        va_start(values, format);
        source_vfault(&parser->ruleset->source, at, format, values);
        va_end(values);
    }
    parser->failed = true;
    parser->token = (struct token){TOKEN_END, SIGN_NONE, at, at};
}

/* A comma between a digit and three more may part two values, or only the thousands of one. */
static void refuse_thousands(struct parser *parser)
{
    const char *comma = parser->token.start;
    if (*comma != ',' || comma == parser->line || !is_digit(comma[-1]) ||
        strspn(comma + 1, "0123456789") != 3)
        return;
    const char *start = comma;
    while (start > parser->line && is_digit(start[-1]))
        start--;
    if (start > parser->line && (is_letter(start[-1]) || start[-1] == '_')) {
        parser_fail(parser, comma,
                    "This comma looks like one within a number. Put a space after it.");
        return;
    }
    herald_buffer_auto joined = {0};
    for (const char *at = start; is_digit(*at) || (*at == ',' && is_digit(at[1])); at++)
        herald_buffer_add(&joined, at, *at != ',');
    parser_fail(parser, comma,
                "A number has no commas here: write %s. If these are two values, put a space "
                "after the comma.",
                source_excerpt(joined.bytes, joined.bytes + joined.size).text);
}

void parser_resume(struct parser *parser, const char *at)
{
    if (parser->failed)
        return;
    parser->taken_end = at;
    parser->token = token_at(at);
    refuse_thousands(parser);
}

struct token parser_take(struct parser *parser)
{
    struct token taken = parser->token;
    parser_resume(parser, taken.end);
    return taken;
}

bool parser_accept(struct parser *parser, const char *spelling)
{
    if (!token_is(parser->token, spelling))
        return false;
    parser_take(parser);
    return true;
}

struct token parser_peek(const struct parser *parser)
{
    return parser->token.kind == TOKEN_END ? parser->token : token_at(parser->token.end);
}

void parser_stumble(struct parser *parser, const char *wanted)
{
    if (parser->failed)
        return;
    struct token found = word_at(parser->token.start);
    for (size_t i = 0; i < sizeof HABITS / sizeof *HABITS; i++)
        if (token_is(found, HABITS[i].spelling))
            parser_fail(parser, found.start, "%s", HABITS[i].advice);
    if (found.kind == TOKEN_END)
        parser_fail(parser, parser->taken_end, "The line ends too soon. Write %s.", wanted);
    else if (found.kind == TOKEN_QUOTE)
        parser_fail(parser, found.start, "A text does not fit here. Write %s.", wanted);
    else if (found.end - found.start > 1 && found.kind == TOKEN_MARK)
        parser_fail(parser, found.start,
                    "\"%s\" can stand only in quotes or in a table. A name has the letters a to z, "
                    "digits and _.",
                    source_excerpt(found.start, found.end).text);
    else
        parser_fail(parser, found.start, "\"%s\" does not fit here. Write %s.",
                    source_excerpt(found.start, found.end).text, wanted);
}

void parser_expect(struct parser *parser, const char *spelling, const char *wanted)
{
    if (!parser_accept(parser, spelling))
        parser_stumble(parser, wanted);
}

void parser_end_line(struct parser *parser)
{
    if (token_is(parser->token, ")"))
        parser_fail(parser, parser->token.start,
                    "This \")\" closes nothing. Remove it, or add its \"(\".");
    if (parser->token.kind != TOKEN_END)
        parser_stumble(parser, "nothing more on this line; a comment starts with #");
}

const char *parse_word(struct parser *parser, const char *wanted)
{
    struct token word = parser->failed ? parser->token : word_at(parser->token.start);
    size_t size = (size_t)(word.end - word.start);
    if (word.kind != TOKEN_WORD)
        parser_stumble(parser, wanted);
    else if (size > MAX_NAME_SIZE)
        parser_fail(parser, word.start, "A name has at most %d letters. Shorten it.",
                    MAX_NAME_SIZE);
    if (parser->failed)
        return "";
    parser_resume(parser, word.end);
    return arena_text(&parser->ruleset->arena, word.start, size);
}

const char *parse_name(struct parser *parser, const char *wanted)
{
    struct token token = parser->token;
    if (token.kind == TOKEN_DICE)
        parser_fail(parser, token.start,
                    "\"%s\" means dice, so it cannot be a name. Choose another.",
                    source_excerpt(token.start, word_at(token.start).end).text);
    if (word_is_reserved(token))
        parser_fail(parser, token.start,
                    "\"%s\" has a meaning of its own, so it cannot be a name. Write %s.",
                    source_excerpt(token.start, token.end).text, wanted);
    return parse_word(parser, wanted);
}

const char *parse_quoted(struct parser *parser, const char *wanted)
{
    if (parser->token.kind != TOKEN_QUOTE) {
        parser_stumble(parser, wanted);
        return "";
    }
    const char *start = parser->token.end;
    size_t size = strcspn(start, "\"\n");
    if (start[size] != '"')
        parser_fail(parser, start - 1, "This text has no closing quote. Add a \" at its end.");
    if (size > MAX_TEXT_SIZE)
        parser_fail(parser, start - 1, "A text has at most %d bytes. Shorten it.", MAX_TEXT_SIZE);
    if (parser->failed)
        return "";
    parser_resume(parser, start + size + 1);
    return arena_text(&parser->ruleset->arena, start, size);
}

struct node *node_new(struct parser *parser, enum node_kind kind, const char *start)
{
    struct node *node = arena_take(&parser->ruleset->arena, 1, sizeof *node);
    *node = (struct node){.kind = kind, .start = start, .end = start, .nesting = parser->nesting};
    return node;
}

struct node *node_close(const struct parser *parser, struct node *node)
{
    node->end = parser->taken_end > node->start ? parser->taken_end : node->start;
    return node;
}
