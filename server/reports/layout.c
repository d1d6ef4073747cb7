/* Laying out blocks in a dialect's markup. */
#include "reports/layout.h"

static void put(struct layout *layout, const char *markup)
{
    herald_buffer_add_text(&layout->post, markup);
}

static void put_text(struct layout *layout, const char *text)
{
    literal_add(&layout->post, layout->dialect->markup, text, layout->longest_text);
}

/* A tally ignores markup and invisible characters, so only something visible can spoil a vote. */
static void guard_line(struct layout *layout, const char *text)
{
    if (literal_looks_like_vote(text))
        put(layout, "· ");
}

/* A lead of nothing but spaces gets no marks, as `****` would show. */
static void put_lead(struct layout *layout, const char *lead)
{
    const struct markup *markup = layout->dialect->markup;
    herald_buffer_auto text = {0};
    literal_add(&text, markup, lead, layout->longest_lead);
    if (text.size)
        herald_buffer_print(&layout->post, "%s%s%s", markup->bold.open, text.bytes,
                            markup->bold.close);
}

static void put_line(struct layout *layout, const struct block *block)
{
    const char *lead = block->cells[0];
    const char *text = block->cells[1];
    guard_line(layout, *lead ? lead : text);
    put_lead(layout, lead);
    put(layout, *lead && *text ? " " : "");
    put_text(layout, text);
    if (!block->post_url)
        return;
    herald_buffer_print(&layout->post, " %s", layout->dialect->post_link.open);
    literal_add_url(&layout->post, block->post_url);
    put(layout, layout->dialect->post_link.close);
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
    if (!tables)
        return;
    put(layout, tables->table.open);
    put_table_row(layout, columns);
    put(layout, tables->rule ? "\n|" : "");
    for (size_t index = 0; tables->rule && columns->cells[index]; index++)
        put(layout, tables->rule);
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
        herald_buffer_print(&layout->post, "%s%s: ", separator, layout->head->cells[index]);
        put_text(layout, row->cells[index]);
        separator = ". ";
    }
}

static void put_row(struct layout *layout, const struct block *row)
{
    const struct table_markup *tables = layout->dialect->tables;
    /* A line break between the rows of a BBCode table can show as an empty line above it. */
    if (tables ? tables->rule != NULL : layout->follows_on)
        put(layout, "\n");
    (tables ? put_table_row : put_row_as_item)(layout, row);
}

static void put_heading(struct layout *layout, const struct block *head)
{
    struct wrapping title = layout->dialect->spoilers->title;
    if (head->kind == BLOCK_SPOILER && title.open) {
        herald_buffer_print(&layout->post, "%s%s%s", title.open, head->cells[0], title.close);
        return;
    }
    put_line(layout, head);
    layout->follows_on = true;
}

static void open_head(struct layout *layout, const struct block *head)
{
    layout_close(layout);
    print_separator(&layout->post, "\n\n");
    layout->head = head;
    layout->follows_on = false;
    (head->kind == BLOCK_COLUMNS ? open_table : put_heading)(layout, head);
}

void layout_close(struct layout *layout)
{
    const struct dialect *dialect = layout->dialect;
    const struct block *head = layout->head;
    if (head && head->kind == BLOCK_COLUMNS && dialect->tables)
        put(layout, dialect->tables->table.close);
    if (head && head->kind == BLOCK_SPOILER && dialect->spoilers->close)
        put(layout, dialect->spoilers->close);
    layout->head = NULL;
}

static void put_item(struct layout *layout, const struct block *item)
{
    bool hidden = layout->head && layout->head->kind == BLOCK_SPOILER;
    struct wrapping line = layout->dialect->spoilers->line;
    put(layout, layout->follows_on ? "\n" : "");
    put(layout, layout->dialect->markup->bullet);
    put(layout, hidden ? line.open : "");
    put_line(layout, item);
    put(layout, hidden ? line.close : "");
}

static void put_paragraph(struct layout *layout, const struct block *block)
{
    struct wrapping quote = layout->dialect->markup->quote;
    bool quoted = block->kind == BLOCK_QUOTE;
    print_separator(&layout->post, "\n\n");
    put(layout, quoted ? quote.open : "");
    put_line(layout, block);
    put(layout, quoted ? quote.close : "");
}

void layout_put(struct layout *layout, const struct block *block, const struct block *head)
{
    if (head && head != layout->head) {
        open_head(layout, head);
    } else if (!head && layout->head) {
        layout_close(layout);
        put(layout, block->kind == BLOCK_ITEM ? "\n" : "");
    }
    if (block->kind == BLOCK_ROW)
        put_row(layout, block);
    else if (block->kind == BLOCK_ITEM)
        put_item(layout, block);
    else
        put_paragraph(layout, block);
    layout->follows_on = true;
}

void layout_put_ending(struct layout *layout, const struct document *document)
{
    struct wrapping link = layout->dialect->link;
    layout_close(layout);
    if (document->link.size) {
        print_separator(&layout->post, "\n\n");
        herald_buffer_print(&layout->post, "%s%s%s", link.open, document->link.bytes, link.close);
    }
    if (document->mark.size)
        herald_buffer_print(&layout->post, "\n%s", document->mark.bytes);
}

const struct block *head_over(const struct block *block, const struct block *last_head)
{
    if (block_introduces(block))
        return block;
    return last_head && block_is_under(block, last_head) ? last_head : NULL;
}

/* A character of four bytes is two UTF-16 units. */
size_t post_length(const char *text)
{
    size_t units = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        units += (size_t)((*byte & 0xC0) != 0x80) + (*byte >= 0xF0);
    return units;
}
