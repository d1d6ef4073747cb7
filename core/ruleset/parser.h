/* The parser reads a line at a time. After a fault it sees nothing more of that line, so no rule of
 * the grammar needs an error path, and the next line is read afresh. */
#ifndef HERALD_RULESET_PARSER_H
#define HERALD_RULESET_PARSER_H

#include "ruleset/lexer.h"
#include "ruleset/ruleset.h"

enum {
    MAX_NAME_SIZE = 64,
    MAX_TEXT_SIZE = 1000,
};

struct parser {
    struct ruleset *ruleset;
    struct token token;    /* the next to be taken */
    const char *taken_end; /* where the last one ended */
    const char *line;
    bool failed; /* on this line */
    bool quiet;  /* it only tries whether a cell is a roll */
    int nesting; /* of brackets */
    int deepest; /* of those, since this was last cleared */
    int terms;   /* of dice, likewise */
    int names;   /* likewise */
};

/* The two ways in. */
void parse_sections(struct ruleset *ruleset);
void parse_plain_roll(struct ruleset *ruleset);

/* parser.c */
void parser_begin_line(struct parser *parser, const char *line);
bool parser_next_line(struct parser *parser); /* that is not blank; false past the last */
bool parser_has_line(const struct parser *parser);
void parser_resume(struct parser *parser, const char *at);
struct token parser_take(struct parser *parser);
bool parser_accept(struct parser *parser, const char *spelling);
struct token parser_peek(const struct parser *parser); /* the token after the next */
PRINTF_LIKE(3) void parser_fail(struct parser *parser, const char *at, const char *format, ...);

/* Fails at the next token, which is not the `wanted` thing: "a name". */
void parser_stumble(struct parser *parser, const char *wanted);
void parser_expect(struct parser *parser, const char *spelling, const char *wanted);
void parser_end_line(struct parser *parser);

/* Each gives "" after a fault. */
const char *parse_name(struct parser *parser, const char *wanted);
const char *parse_word(struct parser *parser, const char *wanted); /* reserved or not */
const char *parse_quoted(struct parser *parser, const char *wanted);

struct node *node_new(struct parser *parser, enum node_kind kind, const char *start);
struct node *node_close(const struct parser *parser, struct node *node);
bool word_is_reserved(struct token token);

/* "Dug in" for dug_in. */
const char *title_of_name(struct arena *arena, const char *name);

/* parse_formula.c and parse_dice.c */
struct node *parse_formula(struct parser *parser);
struct node *parse_last_formula(struct parser *parser); /* which ends the line */
struct node *parse_operand(struct parser *parser);      /* with no operator outside brackets */
struct node *parse_group(struct parser *parser);
struct node *parse_number(struct parser *parser);
void parse_loop_head(struct parser *parser, struct node *loop);
struct node *parse_dice(struct parser *parser, struct node *count);

/* The other files, each named for what it reads. */
bool parser_at_section(const struct parser *parser);
void parse_declaration(struct parser *parser, struct sheet *sheet, bool may_change);
void parse_statements(struct parser *parser, struct routine *routine);
void parse_table(struct parser *parser, struct table *table);

/* A cell as the table's own reader cuts it. */
struct span {
    const char *start;
    const char *end;
};

/* Reads a number as a cell may have it, and moves `start` past it. `unit` is what its last digit
 * counts for. */
bool parse_cell_number(struct span *cell, struct number *number, struct number *unit);

/* Reads `count` keys that lie `stride` cells apart. */
struct axis parse_axis(struct parser *parser, const struct span *spans, const struct cell *cells,
                       int count, int stride);

#endif
