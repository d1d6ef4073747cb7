/* A table: cutting rows into cells, and telling numbers, rolls and texts apart. */
#include "ruleset/parser.h"

struct grid {
    struct parser *parser;
    struct span *spans; /* the headings, then the cells */
    int count;
};

static struct span trimmed(const char *start, const char *end)
{
    while (start < end && is_blank(*start))
        start++;
    while (end > start && is_blank(end[-1]))
        end--;
    return (struct span){start, end};
}

/* The first `mark` that is not within a pair of quotes, or `span.end`. */
static const char *find_unquoted(struct span span, char mark)
{
    const char *at = span.start;
    for (; at < span.end && *at != mark; at++) {
        bool opens = *at == '"' && (at == span.start || !is_digit(at[-1])); /* not inches: 12" */
        const char *closing = opens ? memchr(at + 1, '"', (size_t)(span.end - at - 1)) : NULL;
        at = closing ? closing : at;
    }
    return at;
}

static struct span row_of(const char *line)
{
    return trimmed(line, find_unquoted((struct span){line, strchr(line, '\n')}, '#'));
}

static bool has_mark(struct span row, char mark)
{
    return find_unquoted(row, mark) < row.end;
}

static bool is_ruling(struct span row)
{
    return has_mark(row, '-') && row.start + strspn(row.start, "-:|+ \t") >= row.end;
}

/* A row may begin with a word such as "action", so it takes more than that to end a table. */
static bool ends_table(const struct parser *parser, const struct table *table)
{
    struct span row = row_of(parser->line);
    if (!parser_at_section(parser) || has_mark(row, '|'))
        return false;
    return !has_mark(row, '\t') || has_mark(row, ':') || has_mark(row, '=') ||
           (table->width && table->width != 2);
}

static void add_span(struct grid *grid, struct span span)
{
    grid->spans =
        arena_extend(&grid->parser->ruleset->arena, grid->spans, grid->count, sizeof span);
    grid->spans[grid->count++] = span;
}

/* Gives the number of cells. Beside bars, or in a run, tabs only line things up. */
static int cut_row(struct grid *grid, struct span row)
{
    char separator = has_mark(row, '|') ? '|' : '\t';
    row.start += *row.start == '|';
    row.end -= row.end > row.start && row.end[-1] == '|';
    int before = grid->count;
    for (const char *end = NULL; end != row.end; row.start = end + 1) {
        end = find_unquoted(row, separator);
        struct span cell = trimmed(row.start, end);
        if (separator == '|' || cell.start < cell.end)
            add_span(grid, cell);
    }
    return grid->count - before;
}

static void cut_rows(struct grid *grid, struct table *table)
{
    struct parser *parser = grid->parser;
    while (parser_next_line(parser) && !ends_table(parser, table)) {
        struct span row = row_of(parser->line);
        if (is_ruling(row))
            continue;
        int count = cut_row(grid, row);
        if (!table->width) {
            table->width = count;
        } else if (count == table->width) {
            table->height++;
        } else {
            bool may_lack_corner = count == table->width + 1 && !table->height;
            parser_fail(parser, row.start,
                        "This row has %d cell%s, and the header of \"%s\" has %d. Give every row "
                        "one cell for each heading, with | between them.%s",
                        count, count == 1 ? "" : "s", table->name, table->width,
                        may_lack_corner ? " The first column needs a heading too." : "");
            grid->count -= count;
            table->broken = true;
        }
    }
}

static bool at_thousands(const char *at, const char *end)
{
    return *at == ',' && end - at > 3 && strspn(at + 1, "0123456789") == 3;
}

bool parse_cell_number(struct span *cell, struct number *number, struct number *unit)
{
    const char *at = cell->start;
    bool negative = dash_size(at) > 0;
    at += negative ? dash_size(at) : *at == '+';

    herald_buffer_auto digits = {0};
    for (; at < cell->end && (is_digit(*at) || (digits.size && at_thousands(at, cell->end))); at++)
        herald_buffer_add(&digits, at, *at != ',');
    unsigned places = 0;
    if (cell->end - at > 1 && *at == '.' && is_digit(at[1]))
        for (at++; at < cell->end && is_digit(*at); at++, places++)
            herald_buffer_add(&digits, at, 1);
    if (at < cell->end && *at == '%') {
        at++;
        places += 2;
    }
    if (!digits.size || !number_read(digits.bytes, places, number))
        return false;

    *number = negative ? number_negated(*number) : *number;
    cell->start = at;
    return number_read("1", places, unit);
}

/* NULL unless the cell is all one formula that begins with dice and their N, and has no names. */
static struct node *parse_roll(const struct parser *outer, struct span span)
{
    const char *first = span.start + (*span.start == '+' ? 1 : dash_size(span.start));
    if (first >= span.end || !is_digit(first[*first == '(']))
        return NULL;

    /* The lexer reads to the end of a line, so the cell is made to end one for a moment. */
    char *end = outer->ruleset->source.text + (span.end - outer->ruleset->source.text);
    char after = *end;
    *end = '\n';
    struct parser parser = {outer->ruleset, .quiet = true};
    parser_begin_line(&parser, span.start);
    struct node *roll = parse_last_formula(&parser);
    *end = after;
    return !parser.failed && parser.terms && !parser.names ? roll : NULL;
}

static void read_words(struct parser *parser, struct span span, struct cell *cell)
{
    if (span.end - span.start >= 2 && *span.start == '"' && span.end[-1] == '"')
        span = (struct span){span.start + 1, span.end - 1};
    size_t size = (size_t)(span.end - span.start);
    if (size > MAX_TEXT_SIZE)
        source_fault(&parser->ruleset->source, span.start,
                     "A cell has at most %d bytes. Shorten it.", MAX_TEXT_SIZE);
    cell->written = arena_text(&parser->ruleset->arena, span.start, size);
    cell->text = texts_number(&parser->ruleset->texts, cell->written);
}

static void read_cell(struct parser *parser, struct span span, struct cell *cell,
                      struct column *column)
{
    struct token whole = {TOKEN_WORD, SIGN_NONE, span.start, span.end};
    bool is_flag = token_is(whole, "yes") || token_is(whole, "no");
    struct span rest = span;
    struct number unit;
    if (is_flag)
        cell->number = number_of(token_is(whole, "yes"));
    else if (parse_cell_number(&rest, &cell->number, &unit) && rest.start == rest.end)
        cell->roll = NULL;
    else if ((cell->roll = parse_roll(parser, span)))
        column->throws = true;
    else if (!column->first_text)
        column->first_text = cell;
    column->all_flags &= is_flag;
    column->all_percent &= span.end[-1] == '%';
}

static void read_column(const struct grid *grid, struct table *table, int place)
{
    struct column *column = &table->columns[place];
    *column = (struct column){.all_flags = true, .all_percent = true};
    for (int i = place; i < table->height * table->width; i += table->width)
        read_cell(grid->parser, grid->spans[table->width + i], &table->cells[i], column);
    if (!column->first_text)
        return;
    *column = (struct column){column->first_text};
    for (int i = place; i < table->height * table->width; i += table->width)
        table->cells[i].roll = NULL;
}

/* The keys read as a column too: as texts, or as the numbers at which their bands begin. */
static void read_keys(const struct grid *grid, struct table *table)
{
    int width = table->width;
    table->across = parse_axis(grid->parser, grid->spans + 1, table->headings + 1, width - 1, 1);
    table->rows = parse_axis(grid->parser, grid->spans + width, table->cells, table->height, width);
    if (table->rows.choices)
        table->columns[0].first_text = table->cells;
    for (int row = 0; !table->rows.choices && row < table->height; row++)
        table->cells[row * width].number = table->rows.starts[row];
}

void parse_table(struct parser *parser, struct table *table)
{
    struct grid grid = {parser};
    cut_rows(&grid, table);
    if (!grid.spans || table->height == 0) {
        if (!table->broken)
            source_fault(&parser->ruleset->source, table->at,
                         "This table needs a header and at least one row on the lines below, with "
                         "| between their cells.");
        table->broken = true;
        return;
    }

    struct arena *arena = &parser->ruleset->arena;
    table->headings = arena_take(arena, (size_t)grid.count, sizeof *table->headings);
    table->cells = table->headings + table->width;
    table->columns = arena_take(arena, (size_t)table->width, sizeof *table->columns);
    for (int i = 0; i < grid.count; i++)
        read_words(parser, grid.spans[i], &table->headings[i]);
    for (int place = 1; place < table->width; place++)
        read_column(&grid, table, place);
    read_keys(&grid, table);
}
