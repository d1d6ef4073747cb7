/* Tables in BBCode: a record for each [tr], and a cell for each [td] or [th]. */
#include "sheets/table/records.h"

#include <herald/buffer.h>
#include <strings.h>

enum {
    LONGEST_TAG = 300
};

enum tag_kind {
    NO_TAG, /* other brackets are text, as in "1st [Reserve]" */
    ROW_TAG,
    CELL_TAG,
    STYLE_TAG,
};

static const struct {
    const char *name;
    enum tag_kind kind;
} TAGS[] = {
    {"table", ROW_TAG},   {"tr", ROW_TAG},       {"td", CELL_TAG},
    {"th", CELL_TAG},     {"b", STYLE_TAG},      {"i", STYLE_TAG},
    {"u", STYLE_TAG},     {"color", STYLE_TAG},  {"size", STYLE_TAG},
    {"font", STYLE_TAG},  {"url", STYLE_TAG},    {"center", STYLE_TAG},
    {"left", STYLE_TAG},  {"right", STYLE_TAG},  {"align", STYLE_TAG},
    {"plain", STYLE_TAG}, {"nation", STYLE_TAG}, {"background-block", STYLE_TAG},
};

struct tag {
    enum tag_kind kind;
    bool closes;
    size_t size;
};

static struct tag tag_at(const char *text)
{
    const char *end = *text == '[' ? memchr(text, ']', strnlen(text, LONGEST_TAG)) : NULL;
    if (!end)
        return (struct tag){NO_TAG, .size = 1};
    bool closes = text[1] == '/';
    const char *name = text + 1 + closes;
    size_t length = strcspn(name, "]= ");
    for (size_t index = 0; index < sizeof TAGS / sizeof *TAGS; index++)
        if (strlen(TAGS[index].name) == length && strncasecmp(name, TAGS[index].name, length) == 0)
            return (struct tag){TAGS[index].kind, closes, (size_t)(end - text) + 1};
    return (struct tag){NO_TAG, .size = 1};
}

bool records_of_bbcode(const char *text, char separator, struct record_taker taker)
{
    (void)separator;
    json_auto_t *cells = json_array();
    herald_buffer_auto cell = {0};
    bool in_cell = false;
    for (bool wanted = true; wanted;) {
        /* Forums forgive a closing tag that is left out, so the next tag or the end will do. */
        struct tag tag = *text ? tag_at(text) : (struct tag){ROW_TAG};
        if (tag.kind == NO_TAG && in_cell)
            herald_buffer_add(&cell, text, 1);
        if (tag.kind == ROW_TAG || tag.kind == CELL_TAG) {
            if (in_cell)
                record_add_cell(cells, herald_buffer_text(&cell), cell.size);
            herald_buffer_cut(&cell, 0);
            in_cell = tag.kind == CELL_TAG && !tag.closes;
        }
        if (tag.kind == ROW_TAG && json_array_size(cells) > 0) {
            wanted = taker.take(taker.context, cells);
            json_array_clear(cells);
        }
        wanted = wanted && *text;
        text += tag.size;
    }
    return true;
}
