/* A statement as a line of the explanation: its own text, with the numbers put in. */
#include "ruleset/narrator.h"

enum {
    MAX_NAMED_BANDS = 4, /* in one line */
    MAX_BANDS_OF_EXCHANGE = 400,
};

void narrator_begin_statement(struct machine *machine)
{
    struct narrator *narrator = machine->narrator;
    narrator->shown_count = narrator->band_count = 0;
    herald_buffer_cut(&narrator->bands, 0);
}

void narrator_show(struct machine *machine, const struct node *node, struct value value)
{
    struct narrator *narrator = machine->narrator;
    if (narrator->shown_count < MAX_SHOWN)
        narrator->shown[narrator->shown_count++] = (struct shown){node, value};
}

/* A key that is one number stands for all up to the next. */
static void write_band(const struct table *table, const struct axis *axis, int place,
                       struct herald_buffer *text)
{
    int stride = axis == &table->rows ? table->width : 1;
    const struct cell *key =
        (axis == &table->rows ? table->cells : table->headings + 1) + place * stride;
    herald_buffer_print(text, "the %s \"%s\"", axis == &table->rows ? "row" : "column",
                        key->written);
    if (place + 1 < axis->count)
        herald_buffer_print(text, ", below \"%s\"", key[stride].written);
    else
        herald_buffer_add_text(text, ", the last");
}

void narrator_band(struct machine *machine, const struct table *table, const struct axis *axis,
                   struct number key, int place)
{
    struct narrator *narrator = machine->narrator;
    if (narrator->lines_left == 0 || narrator->band_count == MAX_NAMED_BANDS ||
        narrator->bands_named == MAX_BANDS_OF_EXCHANGE)
        return;
    narrator->band_count++;
    narrator->bands_named++;
    herald_buffer_auto band = {0};
    herald_buffer_print(&band, "in %s, ", table->name);
    number_write(key, &band);
    herald_buffer_add_text(&band, " takes ");
    write_band(table, axis, place, &band);
    if (!strstr(herald_buffer_text(&narrator->bands), band.bytes) &&
        !strstr(herald_buffer_text(&narrator->bands_told), band.bytes))
        herald_buffer_print(&narrator->bands, "%s%s", narrator->bands.size ? "; " : "", band.bytes);
}

static void write_source(const char *start, const char *end, struct herald_buffer *text)
{
    bool is_quoted = false;
    for (const char *at = start; at < end && text->size <= MAX_LINE_SIZE + 4; at++) {
        is_quoted ^= *at == '"' || *at == '[' || *at == ']';
        if (!is_quoted && (*at == '*' || *at == '/'))
            herald_buffer_add_text(text, *at == '*' ? "×" : "÷");
        else if (*at != ' ' || at == start || at[-1] != ' ')
            herald_buffer_add(text, at, 1);
    }
}

static void write_shown(const struct machine *machine, struct shown shown, bool follows_sign,
                        struct herald_buffer *text)
{
    const struct node *node = shown.node;
    struct number hundredths;
    bool in_brackets = follows_sign && shown.value.is_number && shown.value.number.whole < 0;
    bool in_quotes = kind_of_value(shown.value) == VALUE_TEXT;
    herald_buffer_add_text(text, in_brackets ? "(" : "");
    herald_buffer_add_text(text, in_quotes ? "\"" : "");
    if (node->table && node->kind == NODE_MEMBER && node->table->columns[node->place].all_percent &&
        number_multiply(shown.value.number, number_of(100), &hundredths)) {
        number_write(hundredths, text);
        herald_buffer_add_text(text, "%");
    } else {
        narrator_write_value(machine, shown.value, node->is_flag, text);
    }
    herald_buffer_add_text(text, in_quotes ? "\"" : "");
    herald_buffer_add_text(text, in_brackets ? ")" : "");
    if (node->kind == NODE_DICE && !node->label)
        herald_buffer_print(text, " [%s]", source_excerpt(node->start, node->end).text);
}

static bool follows_sign(const struct herald_buffer *text)
{
    size_t size = text->size;
    while (size > 0 && text->bytes[size - 1] == ' ')
        size--;
    return size > 0 && !strchr("(,=<>", text->bytes[size - 1]);
}

static void write_working(const struct machine *machine, const struct node *formula,
                          struct herald_buffer *text)
{
    const struct narrator *narrator = machine->narrator;
    const char *at = formula->start;
    for (int i = 0; i < narrator->shown_count && text->size <= MAX_LINE_SIZE; i++) {
        const struct node *node = narrator->shown[i].node;
        if (node->start < at)
            continue; /* the old value of what is being set */
        write_source(at, node->start, text);
        write_shown(machine, narrator->shown[i], follows_sign(text) || *node->end == '^', text);
        at = node->end;
    }
    write_source(at, formula->end, text);
}

/* "old - working = value", less whatever would only repeat the value. */
static void write_sum(const struct machine *machine, const struct node *statement,
                      struct value value, struct herald_buffer *line)
{
    static const char *const SIGNS[] = {
        [SIGN_PLUS] = " + ", [SIGN_MINUS] = " - ", [SIGN_TIMES] = " × "};
    const struct narrator *narrator = machine->narrator;
    const struct node *formula = statement->kind == NODE_ASSIGN ? statement->first : statement;
    enum sign sign = statement->kind == NODE_ASSIGN ? statement->sign : SIGN_NONE;
    herald_buffer_auto working = {0};
    if (sign) {
        bool in_brackets = formula->kind == NODE_CHAIN && formula->first->next->sign < SIGN_TIMES;
        write_shown(machine, narrator->shown[0], false, &working);
        herald_buffer_print(&working, "%s%s", SIGNS[sign], in_brackets ? "(" : "");
        write_working(machine, formula, &working);
        herald_buffer_add_text(&working, in_brackets ? ")" : "");
    } else if (narrator->shown_count == 1 && narrator->shown[0].node == formula) {
        write_source(formula->start, formula->end, &working);
    } else {
        write_working(machine, formula, &working);
    }
    prose_shorten(&working, MAX_LINE_SIZE);

    herald_buffer_auto result = {0};
    write_shown(machine,
                (struct shown){&(struct node){.is_flag = formula->is_flag && !sign}, value}, false,
                &result);
    if (strcmp(herald_buffer_text(&working), result.bytes) != 0)
        herald_buffer_print(line, "%s%s", herald_buffer_text(&working),
                            formula->is_flag && !sign ? ": " : " = ");
    herald_buffer_add_text(line, result.bytes);
}

static void finish_line(struct narrator *narrator, struct herald_buffer *line)
{
    if (narrator->bands.size) {
        herald_buffer_print(line, " (%s)", narrator->bands.bytes);
        herald_buffer_print(&narrator->bands_told, "%s\n", narrator->bands.bytes);
    }
    narrator_add_line(narrator, line, 2 * MAX_LINE_SIZE);
}

void narrator_explain(struct machine *machine, const struct node *statement, struct value value)
{
    bool is_written_out = statement->kind == NODE_OUTCOME && statement->first->kind == NODE_TEXT;
    if (is_written_out || !narrator_has_room(machine->narrator))
        return;
    herald_buffer_auto line = {0};
    if (statement->kind == NODE_ASSIGN) {
        herald_buffer_print(&line, "%s = ", statement->target->name);
    } else if (statement->kind == NODE_BRANCH) {
        herald_buffer_add_text(&line, "if ");
        statement = statement->test;
    } else if (statement->kind == NODE_OUTCOME) {
        herald_buffer_add_text(&line, "outcome = ");
        statement = statement->first;
    } else {
        herald_buffer_add_text(&line, "total = ");
    }
    write_sum(machine, statement, value, &line);
    finish_line(machine->narrator, &line);
}

void narrator_change(struct machine *machine, const struct node *statement, struct change change)
{
    if (!narrator_has_room(machine->narrator))
        return;
    herald_buffer_auto line = {0};
    herald_buffer_print(&line, "%s: %s = ", machine_name_of(machine, change.owner),
                        change.stat->name);
    write_sum(machine, statement, change.wanted, &line);

    struct value stored = value_of_stat(change.stat, change.stored);
    if (change.stat->kind == STAT_FLAG && !statement->first->is_flag) {
        herald_buffer_print(&line, ", which is %s", change.stored ? "yes" : "no");
    } else if (change.stat->kind == STAT_NUMBER && !values_equal(stored, change.wanted)) {
        bool is_held = number_rounded(change.wanted.number) != change.stored;
        herald_buffer_add_text(&line, is_held ? ", held within its range at " : ", rounded to ");
        number_write(stored.number, &line);
    }
    finish_line(machine->narrator, &line);
}
