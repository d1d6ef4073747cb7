/* A declaration of a stat or an ask, read straight into its JSON Schema. */
#include "ruleset/parser.h"

enum {
    MAX_STAT = 2000 * 1000 * 1000,
    MAX_DECLARATIONS = MAX_STATS - 8, /* the rest is room for those that are had undeclared */
};

static const char KINDS[] = "a range such as 0 to 100, \"yes or no\", \"row of TABLE\", or one of "
                            "\"a\", \"b\"";

static json_int_t parse_whole(struct parser *parser, const char *wanted)
{
    const char *start = parser->token.start;
    bool negative = parser->token.sign == SIGN_MINUS;
    if (negative || parser->token.sign == SIGN_PLUS)
        parser_take(parser);
    if (parser->token.kind != TOKEN_NUMBER) {
        parser_stumble(parser, wanted);
        return 0;
    }
    const struct node *node = parse_number(parser);
    if (!number_is_whole(node->number) || node->is_percent)
        parser_fail(parser, start,
                    "A stat is a whole number. Count it in smaller steps, such as 0 to 100 for a "
                    "percentage, and divide in the formula.");
    if (node->number.whole > MAX_STAT)
        parser_fail(parser, start, "A stat lies within ±2,000,000,000. Write a smaller number.");
    return negative ? -node->number.whole : node->number.whole;
}

static json_t *parse_range(struct parser *parser)
{
    const char *start = parser->token.start;
    json_int_t least = parse_whole(parser, KINDS);
    parser_expect(parser, "to", "\"to\", as in 0 to 100");
    json_int_t most = parse_whole(parser, "the highest number, as in 0 to 100");
    if (most < least)
        parser_fail(parser, start, "The lower number comes first. Write %lld to %lld.", most,
                    least);

    herald_buffer_auto words = {0};
    herald_buffer_add_text(&words, "A whole number from ");
    number_write(number_of(least), &words);
    herald_buffer_add_text(&words, " to ");
    number_write(number_of(most), &words);
    return json_pack("{ss+ ss sI sI}", "description", words.bytes, ".", "type", "integer",
                     "minimum", least, "maximum", most);
}

static json_t *parse_choices(struct parser *parser)
{
    json_t *words = json_array();
    json_auto_t *seen = json_object();
    parser_expect(parser, "of", "one of \"a\", \"b\"");
    do {
        const char *start = parser->token.start;
        const char *word = parse_quoted(parser, "each choice in quotes: one of \"a\", \"b\"");
        if (json_object_get(seen, word))
            parser_fail(parser, start, "\"%s\" is listed twice. Remove one.", word);
        json_object_set_new(seen, word, json_true());
        json_array_append_new(words, json_string(word));
    } while (parser_peek(parser).kind == TOKEN_QUOTE && parser_accept(parser, ","));
    return json_pack("{ss ss so}", "description", "One of the choices.", "type", "string", "enum",
                     words);
}

static json_t *parse_kind(struct parser *parser, struct declaration *declared)
{
    if (parser_accept(parser, "yes")) {
        parser_expect(parser, "or", "\"yes or no\"");
        parser_expect(parser, "no", "\"yes or no\"");
        return json_pack("{ss ss}", "description", "Yes or no.", "type", "boolean");
    }
    if (parser_accept(parser, "one"))
        return parse_choices(parser);
    if (!parser_accept(parser, "row"))
        return parse_range(parser);

    parser_expect(parser, "of", "\"row of\" and the name of a table");
    declared->table_at = parser->token.start;
    declared->table = parse_name(parser, "the name of a table");
    return json_pack("{ss++ ss}", "description", "A row of the table \"", declared->table, "\".",
                     "type", "string");
}

static json_t *parse_default(struct parser *parser, const json_t *schema)
{
    const char *start = parser->token.start;
    if (json_object_get(schema, "minimum")) {
        json_int_t value = parse_whole(parser, "a whole number");
        json_int_t least = herald_integer_at(schema, "minimum");
        json_int_t most = herald_integer_at(schema, "maximum");
        if (value < least || value > most)
            parser_fail(parser, start, "The default must be from %lld to %lld.", least, most);
        return json_integer(value);
    }
    if (strcmp(herald_text_at(schema, "type"), "string") == 0)
        return json_string(parse_quoted(parser, "the choice in quotes: default \"like this\""));
    if (parser_accept(parser, "yes"))
        return json_true();
    parser_expect(parser, "no", "yes or no");
    return json_false();
}

static void parse_options(struct parser *parser, struct declaration *declared, json_t *schema,
                          bool may_change)
{
    while (parser_accept(parser, ",")) {
        const char *start = parser->token.start;
        if (!declared->default_at && parser_accept(parser, "default")) {
            declared->default_at = parser->token.start;
            json_object_set_new(schema, "default", parse_default(parser, schema));
            continue;
        }
        parser_expect(parser, "changing",
                      may_change ? "\"default\" and a value, or \"changing\""
                                 : "\"default\" and a value");
        if (!may_change)
            parser_fail(parser, start, "Only a stat can be changing, not an ask. Leave it out.");
        json_object_set_new(schema, "x-changing", json_true());
    }
    if (parser->token.kind != TOKEN_END)
        parser_stumble(parser, "a comma before \"default\" or \"changing\"");
}

const char *title_of_name(struct arena *arena, const char *name)
{
    char *title = arena_text(arena, name, strlen(name));
    if (*title >= 'a' && *title <= 'z')
        *title = (char)(*title - 'a' + 'A');
    for (char *gap = title; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return title;
}

static void declare(struct parser *parser, struct sheet *sheet, struct declaration declared)
{
    struct source *source = &parser->ruleset->source;
    if (!sheet->schema)
        sheet->schema = json_pack("{s{}}", "properties");
    json_t *properties = json_object_get(sheet->schema, "properties");
    if (json_object_get(properties, declared.name)) {
        source_fault(source, declared.at, "\"%s\" is declared twice. Remove one, or rename it.",
                     declared.name);
    } else if (sheet->declaration_count == MAX_DECLARATIONS) {
        source_fault(source, declared.at, "A section declares at most %d names. Remove some.",
                     MAX_DECLARATIONS);
    } else if (*declared.name) {
        json_object_set(properties, declared.name, declared.schema);
        sheet->declarations = arena_extend(&parser->ruleset->arena, sheet->declarations,
                                           sheet->declaration_count, sizeof declared);
        sheet->declarations[sheet->declaration_count++] = declared;
    }
}

void parse_declaration(struct parser *parser, struct sheet *sheet, bool may_change)
{
    struct declaration declared = {.at = parser->token.start};
    if (may_change)
        declared.name =
            parse_word(parser, "the name of a stat, as in: troops: 0 to 1000, changing");
    else
        declared.name = parse_name(parser, "a name, as in: ask dug_in: yes or no");
    const char *title = parser->token.kind == TOKEN_QUOTE ? parse_quoted(parser, "a title") : "";
    if (parser->token.kind == TOKEN_SIGN)
        parser_fail(parser, parser->token.start,
                    "A declaration has \":\" after its name, not \"%s\". Write %s: 0 to 100. What "
                    "is worked out from other stats is a \"define\".",
                    source_excerpt(parser->token.start, parser->token.end).text, declared.name);
    parser_expect(parser, ":", "\":\" after the name, which is one word: heavy_guns: 0 to 100");

    json_auto_t *schema = json_pack(
        "{ss}", "title", *title ? title : title_of_name(&parser->ruleset->arena, declared.name));
    json_object_update_new(schema, parse_kind(parser, &declared));
    parse_options(parser, &declared, schema, may_change);

    /* A broken one is declared all the same, so that its uses are no further faults. */
    if (parser->failed) {
        json_object_clear(schema);
        declared.table = NULL;
    }
    declared.schema = schema;
    declare(parser, sheet, declared);
}
