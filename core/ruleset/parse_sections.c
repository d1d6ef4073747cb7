/* The sections of a ruleset. Each reader leaves the parser at the line that begins the next. */
#include "ruleset/parser.h"

const char *const BLOCK_NAMES[BLOCK_COUNT] = {
    [HERALD_EACH_TURN] = "each turn",
    [HERALD_ON_RAISE] = "on raise",
    [HERALD_ON_RESEARCH] = "on research",
};

static struct routine *add_routine(struct parser *parser, enum routine_kind kind)
{
    struct ruleset *ruleset = parser->ruleset;
    struct routine *routine = arena_take(&ruleset->arena, 1, sizeof *routine);
    *routine = (struct routine){kind, "", "", parser->token.start, ruleset->routine_count};
    ruleset->routines = arena_extend(&ruleset->arena, ruleset->routines, ruleset->routine_count,
                                     sizeof(struct routine *));
    ruleset->routines[ruleset->routine_count++] = routine;
    return routine;
}

static void read_title(struct parser *parser)
{
    if (parser->ruleset->title)
        parser_fail(parser, parser->line,
                    "A ruleset has one title, on its first line. Remove this.");
    parser->ruleset->title = parse_quoted(parser, "the title in quotes: ruleset \"Border war\"");
    parser_end_line(parser);
    parser_next_line(parser);
}

static void read_base(struct parser *parser)
{
    struct ruleset *ruleset = parser->ruleset;
    parser_expect(parser, "on", "\"based on\" and the id of a system");
    const char *start = parser->token.start;
    if (ruleset->base)
        parser_fail(parser, start, "A ruleset is based on one system at most. Remove this line.");
    if (!parser->failed) {
        size_t size = strcspn(start, " \t#\n");
        ruleset->base_at = start;
        ruleset->base = arena_text(&ruleset->arena, start, size);
        parser_resume(parser, start + size);
    }
    parser_end_line(parser);
    parser_next_line(parser);
}

static bool at_strength(const struct parser *parser)
{
    if (!token_is(parser->token, "strength") || !token_is(parser_peek(parser), "="))
        return false;
    struct token value = token_at(parser_peek(parser).end);
    return !token_is(token_at(value.end), "to"); /* that is a declaration, with the wrong sign */
}

static void read_strength(struct parser *parser)
{
    if (parser->ruleset->strength)
        parser_fail(parser, parser->token.start, "Strength has a formula already. Remove one.");
    struct routine *strength = parser->ruleset->strength = add_routine(parser, ROUTINE_STRENGTH);
    parser_take(parser);
    parser_take(parser);
    strength->body = parse_last_formula(parser);
}

static void read_stats(struct parser *parser, struct sheet *sheet)
{
    bool of_units = sheet == &parser->ruleset->unit;
    while (parser_next_line(parser) && !parser_at_section(parser)) {
        struct token name = parser->token;
        if (token_is(name, "name") ||
            (of_units && (token_is(name, "science") || token_is(name, "nation"))))
            parser_fail(parser, name.start, "Every %s has \"%s\" already. Choose another name.",
                        of_units ? "unit" : "nation", source_excerpt(name.start, name.end).text);
        else if (of_units && at_strength(parser))
            read_strength(parser);
        else
            parse_declaration(parser, sheet, true);
    }
}

static void read_unit(struct parser *parser)
{
    read_stats(parser, &parser->ruleset->unit);
}

static void read_nation(struct parser *parser)
{
    read_stats(parser, &parser->ruleset->nation);
}

/* Tables and defines are used alike, so they share their names. */
static const char *claim_name(struct parser *parser, json_t *places, int place, const char *wanted)
{
    const char *start = parser->token.start;
    const char *name = parse_name(parser, wanted);
    if (json_object_get(parser->ruleset->table_places, name) ||
        json_object_get(parser->ruleset->define_places, name))
        source_fault(&parser->ruleset->source, start,
                     "A table or a define is called \"%s\" already. Choose another name.", name);
    else if (*name)
        json_object_set_new(places, name, json_integer(place));
    return name;
}

static void read_table(struct parser *parser)
{
    struct ruleset *ruleset = parser->ruleset;
    struct table *table = arena_take(&ruleset->arena, 1, sizeof *table);
    table->at = parser->token.start;
    table->name = claim_name(parser, ruleset->table_places, ruleset->table_count,
                             "a name of one word: table results");
    ruleset->tables = arena_extend(&ruleset->arena, ruleset->tables, ruleset->table_count,
                                   sizeof(struct table *));
    ruleset->tables[ruleset->table_count++] = table;
    parser_end_line(parser);
    parse_table(parser, table);
}

static void read_parameters(struct parser *parser, struct routine *define)
{
    if (parser_accept(parser, ")"))
        return;
    struct node **last = &define->parameters;
    int count = 0;
    do {
        struct node *parameter = node_new(parser, NODE_NAME, parser->token.start);
        parameter->name = parse_name(parser, "a name for the argument");
        if (++count > MAX_ARGUMENTS)
            parser_fail(parser, parameter->start, "A define has at most %d arguments.",
                        MAX_ARGUMENTS);
        for (const struct node *other = define->parameters; other; other = other->next)
            if (strcmp(other->name, parameter->name) == 0)
                parser_fail(parser, parameter->start,
                            "Two arguments are called \"%s\". Rename one.", other->name);
        *last = parameter;
        last = &parameter->next;
    } while (parser_accept(parser, ","));
    parser_expect(parser, ")", "a comma or \")\"");
}

static void read_define(struct parser *parser)
{
    struct routine *define = add_routine(parser, ROUTINE_DEFINE);
    define->name = claim_name(parser, parser->ruleset->define_places, define->index,
                              "a name: define power(side) = …");
    define->has_brackets = parser_accept(parser, "(");
    if (define->has_brackets)
        read_parameters(parser, define);
    parser_expect(parser, "=", "\"=\" and a formula, on the same line");
    define->broken = parser->failed;
    parser->deepest = 0;
    define->body = parse_last_formula(parser);
    define->nesting = parser->deepest;
    parser_next_line(parser);
}

static int read_unit_count(struct parser *parser)
{
    const char *start = parser->token.start;
    if (parser->token.kind != TOKEN_NUMBER) {
        parser_stumble(parser, "the sides, as in: 1 to 5 attackers, 1 defender");
        return 0;
    }
    struct number count = parse_number(parser)->number;
    if (!number_is_whole(count) || count.whole > MAX_UNITS)
        parser_fail(parser, start, "A side has a whole number of units, %d at most.", MAX_UNITS);
    return parser->failed ? 0 : (int)count.whole;
}

static struct unit_range read_side(struct parser *parser, const char *one, const char *several)
{
    const char *start = parser->token.start;
    struct unit_range range = {read_unit_count(parser)};
    range.max = parser_accept(parser, "to") ? read_unit_count(parser) : range.min;
    if (range.max < range.min)
        parser_fail(parser, start, "The lower number comes first. Write %d to %d.", range.max,
                    range.min);
    if (!parser_accept(parser, one))
        parser_expect(parser, several, "the sides, as in: 1 to 5 attackers, 1 defender");
    return range;
}

static void read_action(struct parser *parser)
{
    struct routine *action = add_routine(parser, ROUTINE_ACTION);
    action->name = parse_word(parser, "a name of one word: action assault: 1 attacker, 1 defender");
    if (parser->token.kind == TOKEN_QUOTE)
        action->title = parse_quoted(parser, "a title");
    if (!*action->title)
        action->title = title_of_name(&parser->ruleset->arena, action->name);
    parser_expect(parser, ":", "\":\" and the sides: action assault: 1 attacker, 1 defender");

    action->attackers = read_side(parser, "attacker", "attackers");
    bool more = parser_accept(parser, ",");
    if (more && !token_is(parser->token, "one")) {
        action->defenders = read_side(parser, "defender", "defenders");
        more = parser_accept(parser, ",");
    }
    if (more) {
        parser_expect(parser, "one", "\"one way\", or nothing");
        parser_expect(parser, "way", "\"one way\", or nothing");
        action->one_way = true;
    }
    if (parser->token.kind != TOKEN_END)
        parser_stumble(parser, "a comma between the sides: 1 to 5 attackers, 1 defender");
    if (action->attackers.min + action->defenders.min > MAX_UNITS)
        parser_fail(parser, action->at, "An attack has at most %d units. Ask for fewer.",
                    MAX_UNITS);
    action->broken = parser->failed;
    parse_statements(parser, action);
}

static void read_block(struct parser *parser)
{
    struct routine *routine = add_routine(parser, ROUTINE_BLOCK);
    const char *first = token_at(parser->line).start;
    if (parser_accept(parser, "raise"))
        routine->block = HERALD_ON_RAISE;
    else if (parser_accept(parser, "research"))
        routine->block = HERALD_ON_RESEARCH;
    else
        parser_expect(parser, "turn", "\"each turn\", \"on raise\" or \"on research\"");
    routine->name = BLOCK_NAMES[routine->block];
    routine->title = title_of_name(&parser->ruleset->arena, routine->name);
    routine->broken = parser->failed;

    if (*first != *routine->name)
        parser_fail(parser, first, "Write \"%s\".", routine->name);
    else if (parser->ruleset->blocks[routine->block])
        parser_fail(parser, first, "There is a block \"%s\" already. Join the two.", routine->name);
    else if (!routine->broken)
        parser->ruleset->blocks[routine->block] = routine;
    parser_end_line(parser);
    parse_statements(parser, routine);
}

static const struct section {
    const char *word;
    bool stands_alone;
    void (*read)(struct parser *parser);
} SECTIONS[] = {
    {"ruleset", false, read_title}, {"based", false, read_base},  {"unit", true, read_unit},
    {"nation", true, read_nation},  {"table", false, read_table}, {"define", false, read_define},
    {"action", false, read_action}, {"each", false, read_block},  {"on", false, read_block},
};

/* These words are free as names, so what follows them decides. */
static const struct section *section_at(const struct parser *parser)
{
    const struct section *section = SECTIONS;
    for (; !token_is(parser->token, section->word); section++)
        if (section + 1 == SECTIONS + sizeof SECTIONS / sizeof *SECTIONS)
            return NULL;

    struct token next = word_at(parser->token.end);
    if (section->stands_alone)
        return next.kind == TOKEN_END ? section : NULL;
    if (section->read == read_title)
        return next.kind == TOKEN_QUOTE || next.kind == TOKEN_WORD ? section : NULL;
    return next.kind == TOKEN_WORD ? section : NULL;
}

bool parser_at_section(const struct parser *parser)
{
    return section_at(parser) != NULL;
}

/* What stands under a line that begins no section would only add faults of the same cause. */
static void skip_stray_lines(struct parser *parser)
{
    json_auto_t *words = json_pack("[sssssssss]", "unit", "nation", "table", "define", "action",
                                   "based on", "each turn", "on raise", "on research");
    struct token first = word_at(parser->token.start);
    struct phrase word = source_excerpt(first.start, first.end);
    if (token_is(first, "unit") || token_is(first, "nation"))
        parser_fail(parser, first.start, "\"%s\" stands alone on its line, above its stats.",
                    word.text);
    parser_fail(parser, first.start, "This line is in no section.%s",
                source_hint(&parser->ruleset->source, words, word.text, " One begins with:").text);
    while (parser_next_line(parser) && !parser_at_section(parser))
        continue;
}

static void begin(struct parser *parser)
{
    parser_begin_line(parser, parser->ruleset->source.text);
    if (parser->token.kind == TOKEN_END)
        parser_next_line(parser);
}

void parse_sections(struct ruleset *ruleset)
{
    struct parser parser = {ruleset};
    begin(&parser);
    const struct section *section = section_at(&parser);
    if (!section || section->read != read_title)
        source_fault(&ruleset->source, parser.token.start,
                     "The first line gives the title. Write: ruleset \"Our rules\"");

    while (parser_has_line(&parser)) {
        section = section_at(&parser);
        if (section) {
            parser_take(&parser);
            section->read(&parser);
        } else {
            skip_stray_lines(&parser);
        }
    }
}

void parse_plain_roll(struct ruleset *ruleset)
{
    struct parser parser = {ruleset};
    begin(&parser);
    struct routine *roll = add_routine(&parser, ROUTINE_ROLL);
    if (!parser_has_line(&parser))
        parser_fail(&parser, ruleset->source.text, "There is no formula. Write one such as 2d6+3.");
    roll->body = parse_last_formula(&parser);
    if (parser_next_line(&parser))
        parser_fail(&parser, parser.token.start,
                    "A roll is one formula, on one line. Remove this.");
}
