/* Laying out blocks, and leaving out as few as will make the post fit. */
#include "reports/render.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* With this, a title and an ending fit the shortest limit whatever they hold. */
    LONGEST_LEAD = 150,
    SHORTEST_TEXT = 100,
};

static const char *const TOPIC_NAMES[TOPIC_FRAME] = {
    [TOPIC_NOTES] = "notes",
    [TOPIC_MODIFIERS] = "modifiers",
    [TOPIC_DICE] = "dice",
    [TOPIC_EXCHANGES] = "exchanges",
    [TOPIC_LOSSES] = "losses",
    [TOPIC_NATIONS] = "nations",
    [TOPIC_INTERVENTIONS] = "amendments, edits or rulings",
    [TOPIC_ATTACKS] = "earlier attack",
    [TOPIC_GIST] = "outline",
};

struct layout {
    const struct dialect *dialect;
    struct phrase post;
    const struct block *columns; /* of the table that is open */
    bool in_list;                /* whether an item may follow with no empty line before it */
};

static void put(struct layout *layout, const char *markup)
{
    phrase_append(&layout->post, markup, strlen(markup));
}

static void put_text(struct layout *layout, const char *text)
{
    literal_add(&layout->post, layout->dialect->markup, text, layout->dialect->longest_text);
}

/* A tally ignores markup and invisible characters, so only something visible can spoil a vote. */
static void guard_line(struct layout *layout, const char *text)
{
    if (literal_looks_like_vote(text))
        put(layout, "· ");
}

static void put_lead(struct layout *layout, const char *lead)
{
    const struct markup *markup = layout->dialect->markup;
    put(layout, markup->bold.open);
    literal_add(&layout->post, markup, lead, LONGEST_LEAD);
    put(layout, markup->bold.close);
}

static void put_line(struct layout *layout, const struct block *block)
{
    const char *lead = block->cells[0];
    const char *text = block->cells[1];
    guard_line(layout, *lead ? lead : text);
    if (*lead)
        put_lead(layout, lead);
    put(layout, *lead && *text ? " " : "");
    put_text(layout, text);
}

static void put_table_row(struct layout *layout, const struct block *row)
{
    const struct table_markup *tables = layout->dialect->tables;
    struct wrapping cell = row->kind == BLOCK_COLUMNS ? tables->head_cell : tables->cell;
    put(layout, tables->row.open);
    for (char *const *text = row->cells; *text; text++) {
        put(layout, cell.open);
        guard_line(layout, *text);
        put_text(layout, *text);
        put(layout, cell.close);
    }
    put(layout, tables->row.close);
}

static void open_table(struct layout *layout, const struct block *columns)
{
    const struct table_markup *tables = layout->dialect->tables;
    layout->columns = columns;
    if (!tables)
        return;
    put(layout, tables->table.open);
    put_table_row(layout, columns);
    put(layout, tables->rule ? "\n|" : "");
    for (size_t index = 0; tables->rule && columns->cells[index]; index++)
        put(layout, tables->rule);
}

static void close_table(struct layout *layout)
{
    if (layout->columns && layout->dialect->tables)
        put(layout, layout->dialect->tables->table.close);
    layout->columns = NULL;
}

/* Without tables, a row is an item in which each cell follows the name of its column. */
static void put_row_as_item(struct layout *layout, const struct block *row)
{
    put(layout, layout->dialect->markup->bullet);
    guard_line(layout, row->cells[0]);
    put_lead(layout, row->cells[0]);
    const char *separator = " — ";
    for (size_t index = 1; row->cells[index]; index++) {
        if (!row->cells[index][0])
            continue;
        phrase_add(&layout->post, "%s%s: ", separator, layout->columns->cells[index]);
        put_text(layout, row->cells[index]);
        separator = ". ";
    }
}

static void put_row(struct layout *layout, const struct block *row)
{
    const struct table_markup *tables = layout->dialect->tables;
    /* A line break between the rows of a BBCode table can show as an empty line above it. */
    if (tables ? tables->rule != NULL : layout->in_list)
        put(layout, "\n");
    (tables ? put_table_row : put_row_as_item)(layout, row);
    layout->in_list = true;
}

static void put_block(struct layout *layout, const struct block *block)
{
    const struct markup *markup = layout->dialect->markup;
    if (block->kind == BLOCK_ROW) {
        put_row(layout, block);
        return;
    }
    bool follows_on = block->kind == BLOCK_ITEM && !layout->columns;
    close_table(layout);
    phrase_next(&layout->post, follows_on ? "\n" : "\n\n");
    layout->in_list = false;
    if (block->kind == BLOCK_COLUMNS) {
        open_table(layout, block);
        return;
    }
    bool quoted = block->kind == BLOCK_QUOTE;
    put(layout, block->kind == BLOCK_ITEM ? markup->bullet : "");
    put(layout, quoted ? markup->quote.open : "");
    put_line(layout, block);
    put(layout, quoted ? markup->quote.close : "");
}

/* How many blocks of each topic there are, and how many of them are left out. */
struct cut {
    size_t all[TOPIC_FRAME + 1];
    size_t left_out[TOPIC_FRAME + 1];
};

static bool introduces(const struct block *block)
{
    return block->kind == BLOCK_HEADING || block->kind == BLOCK_COLUMNS;
}

static struct cut cut_of(const struct document *document, size_t count)
{
    struct cut cut = {0};
    for (size_t index = 0; index < document->count; index++)
        cut.all[document->blocks[index].topic] += !introduces(&document->blocks[index]);
    for (enum topic topic = 0; topic < TOPIC_FRAME; topic++) {
        cut.left_out[topic] = count < cut.all[topic] ? count : cut.all[topic];
        count -= cut.left_out[topic];
    }
    return cut;
}

/* A topic loses its last blocks; but of attacks, the latest matter most. */
static bool survives(const struct cut *cut, enum topic topic, size_t position)
{
    if (topic == TOPIC_ATTACKS)
        return position >= cut->left_out[topic];
    return position < cut->all[topic] - cut->left_out[topic];
}

static void put_blocks(struct layout *layout, const struct document *document,
                       const struct cut *cut)
{
    size_t seen[TOPIC_FRAME + 1] = {0};
    const struct block *waiting = NULL;
    for (size_t index = 0; index < document->count; index++) {
        const struct block *block = &document->blocks[index];
        if (introduces(block)) {
            waiting = block;
        } else if (survives(cut, block->topic, seen[block->topic]++)) {
            if (waiting && (waiting->topic == block->topic || block->kind == BLOCK_ROW))
                put_block(layout, waiting);
            waiting = NULL;
            put_block(layout, block);
        }
    }
    close_table(layout);
}

static void put_omissions(struct layout *layout, const struct cut *cut, size_t attacks_untold)
{
    phrase_auto list = {0};
    for (enum topic topic = TOPIC_FRAME; topic-- > 0;) {
        size_t count = cut->left_out[topic] + (topic == TOPIC_ATTACKS ? attacks_untold : 0);
        if (!count)
            continue;
        phrase_next(&list, "; ");
        if (topic == TOPIC_ATTACKS)
            phrase_add_count(&list, (long long)count, TOPIC_NAMES[topic]);
        else
            phrase_add(&list, "%s%s", count < cut->all[topic] ? "some " : "", TOPIC_NAMES[topic]);
    }
    if (list.size)
        phrase_add(&layout->post, "\n\nLeft out to fit: %s.", phrase_text(&list));
}

static void put_ending(struct layout *layout, const struct document *document)
{
    struct wrapping link = layout->dialect->link;
    if (document->assurance.size)
        phrase_add(&layout->post, "\n\n%s", phrase_text(&document->assurance));
    if (document->link.size)
        phrase_add(&layout->post, "\n\n%s%s%s", link.open, phrase_text(&document->link),
                   link.close);
    if (document->mark.size)
        phrase_add(&layout->post, "\n%s", phrase_text(&document->mark));
}

static char *render_without(const struct document *document, const struct dialect *dialect,
                            size_t count)
{
    struct layout layout = {dialect};
    struct cut cut = cut_of(document, count);
    put_blocks(&layout, document, &cut);
    put_omissions(&layout, &cut, document->attacks_untold);
    put_ending(&layout, document);
    return layout.post.bytes;
}

/* A character of four bytes is two UTF-16 units. */
static bool fits(const char *post, const struct dialect *dialect)
{
    size_t units = 0;
    for (const unsigned char *byte = (const unsigned char *)post; *byte; byte++)
        units += (size_t)((*byte & 0xC0) != 0x80) + (*byte >= 0xF0);
    return units <= dialect->limit;
}

static size_t fewest_to_leave_out(const struct document *document, const struct dialect *dialect)
{
    size_t least = 0;
    size_t enough = document->count;
    for (size_t tried = 0; least < enough; tried = (least + enough) / 2) {
        char *post = render_without(document, dialect, tried);
        if (fits(post, dialect))
            enough = tried;
        else
            least = tried + 1;
        free(post);
    }
    return enough;
}

/* A list of attacks flags what was done to each, so there the details may go. */
static bool loses_too_much(struct cut cut)
{
    size_t attacks = cut.all[TOPIC_ATTACKS];
    return cut.left_out[TOPIC_GIST] ||
           (attacks ? cut.left_out[TOPIC_ATTACKS] == attacks : cut.left_out[TOPIC_INTERVENTIONS]);
}

char *render(const struct document *document, const struct dialect *dialect)
{
    struct dialect terse = *dialect;
    size_t count = fewest_to_leave_out(document, &terse);
    while (terse.longest_text > SHORTEST_TEXT && loses_too_much(cut_of(document, count))) {
        terse.longest_text /= 2;
        count = fewest_to_leave_out(document, &terse);
    }
    return render_without(document, &terse, count);
}
