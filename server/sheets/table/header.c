/* Each line near the top is tried in each layout. */
#include "sheets/table/header.h"

#include "sheets/name_index.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <strings.h>

enum {
    MOST_ROWS_ABOVE_HEADER = 100,
};

static const struct layout LINE_LAYOUTS[] = {
    {records_of_csv, ','},
    {records_of_csv, ';'},
    {records_of_csv, '\t'},
    {records_of_markdown, '|'},
};

struct search {
    const json_t *headings;
    const json_t *meanings;
    struct header candidate;
    struct header best;
    size_t most_words;
};

static bool weigh_record(void *context, const json_t *cells)
{
    struct search *search = context;
    struct header *candidate = &search->candidate;
    size_t words = 0;
    bool has_number = false;
    candidate->row++;
    candidate->known = 0;
    for (size_t index = 0; index < json_array_size(cells); index++) {
        const char *text = record_cell(cells, index);
        candidate->known += text[0] && (name_index_find(search->headings, text) ||
                                        name_index_find(search->meanings, text));
        words += text[0] != '\0';
        has_number |= isdigit((unsigned char)text[0]) != 0;
    }

    bool names_more = candidate->known >= FEWEST_COLUMNS && candidate->known > search->best.known;
    bool is_wider = search->best.known < FEWEST_COLUMNS && !has_number && words >= FEWEST_COLUMNS &&
                    words > search->most_words;
    if (names_more || is_wider) {
        search->best = *candidate;
        search->most_words = words;
    }
    return candidate->known < FEWEST_COLUMNS && candidate->row < MOST_ROWS_ABOVE_HEADER;
}

struct header header_find(const char *text, const json_t *headings, const json_t *meanings)
{
    struct search search = {headings, meanings, .candidate = {{records_of_bbcode}, text}};
    struct record_taker weigher = {weigh_record, &search};
    records_of_bbcode(text, '\0', weigher);

    /* Line by line, so that a stray quote in a title cannot swallow the header. */
    for (json_int_t row = 0;
         *text && row < MOST_ROWS_ABOVE_HEADER && search.best.known < FEWEST_COLUMNS; row++) {
        herald_buffer_auto line = {0};
        herald_buffer_add(&line, text, strcspn(text, "\r\n"));
        for (size_t index = 0; index < sizeof LINE_LAYOUTS / sizeof *LINE_LAYOUTS; index++) {
            struct layout layout = LINE_LAYOUTS[index];
            search.candidate = (struct header){layout, text, .rows_before = row, .row = row};
            layout.read(line.bytes, layout.separator, weigher);
        }
        text = line_after(text);
    }
    return search.best;
}

static bool starts_item(const char *line)
{
    static const char *const BULLETS[] = {"[list", "[*]", "[li]", "- ", "* ", "+ ", "•", "– "};
    static const char *const AFTER_NUMBERS[] = {". ", ") ", "x ", " x ", "×", " ×"};
    line += strspn(line, " \t");
    size_t digits = strspn(line, "0123456789");
    const char *const *marks = digits ? AFTER_NUMBERS : BULLETS;
    size_t count = (digits ? sizeof AFTER_NUMBERS : sizeof BULLETS) / sizeof *marks;
    for (size_t index = 0; index < count; index++)
        if (strncasecmp(line + digits, marks[index], strlen(marks[index])) == 0)
            return true;
    return false;
}

bool text_is_list(const char *text)
{
    for (; *text; text = line_after(text))
        if (starts_item(text))
            return true;
    return false;
}
