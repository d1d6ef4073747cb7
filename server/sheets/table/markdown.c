/* Tables in Markdown: cells between bars, with a rule under the header. */
#include "sheets/table/cell.h"
#include "sheets/table/records.h"

#include <ctype.h>
#include <herald/buffer.h>

static bool is_rule(const char *line, size_t size)
{
    return strspn(line, "|-:+= \t") >= size;
}

/* Without the marks that make all of it bold, italic or code. */
static void add_plain_cell(json_t *cells, struct herald_buffer *cell)
{
    json_auto_t *trimmed = cell_trimmed(herald_buffer_text(cell), cell->size);
    const char *text = json_string_value(trimmed);
    size_t size = json_string_length(trimmed);
    for (; size > 2 && strchr("*_`", text[0]) && text[size - 1] == text[0]; size -= 2)
        text++;
    record_add_cell(cells, text, size);
    herald_buffer_cut(cell, 0);
}

static void split(const char *line, const char *end, char bar, json_t *cells)
{
    herald_buffer_auto cell = {0};
    line += strspn(line, " \t");
    for (const char *at = line + (*line == bar); at < end; at++) {
        bool escaped = *at == '\\' && ispunct((unsigned char)at[1]);
        at += escaped;
        if (*at == bar && !escaped)
            add_plain_cell(cells, &cell);
        else
            herald_buffer_add(&cell, at, 1);
    }
    add_plain_cell(cells, &cell);
}

bool records_of_markdown(const char *text, char separator, struct record_taker taker)
{
    for (bool wanted = true; wanted && *text; text = line_after(text)) {
        json_auto_t *cells = json_array();
        size_t size = strcspn(text, "\r\n");
        if (!is_rule(text, size))
            split(text, text + size, separator, cells);
        wanted = taker.take(taker.context, cells);
    }
    return true;
}
