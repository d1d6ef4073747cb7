/* A battle's losses in words. */
#include "reports/losses.h"

enum {
    MOST_ROWS_OF_KINDS = 16 /* past it, each nation's kinds share a row */
};

/* "damaged +2, destroyed +3" */
static void add_details(struct herald_buffer *text, const json_t *row)
{
    const char *name;
    json_t *change;
    json_object_foreach (json_object_get(row, "casualties"), name, change) {
        if (!json_integer_value(change))
            continue;
        print_separator(text, ", ");
        herald_print_words(text, name);
        herald_buffer_add_text(text, " ");
        herald_print_signed(text, json_integer_value(change));
    }
    if (!herald_integer_at(row, "regained"))
        return;
    print_separator(text, ", ");
    herald_buffer_add_text(text, "regained ");
    herald_print_number(text, herald_integer_at(row, "regained"));
}

/* "3 (damaged +2, destroyed +3)" */
static void add_loss(struct herald_buffer *text, const json_t *kind)
{
    herald_buffer_auto details = {0};
    herald_print_number(text, herald_integer_at(kind, "lost"));
    add_details(&details, kind);
    if (details.size)
        herald_buffer_print(text, " (%s)", details.bytes);
}

static void add_row_for_each_kind(struct document *document, const json_t *nation)
{
    size_t index;
    json_t *kind;
    json_array_foreach (json_object_get(nation, "kinds"), index, kind) {
        herald_buffer_auto loss = {0};
        add_loss(&loss, kind);
        document_add_cells(document, BLOCK_ROW, TOPIC_LOSSES,
                           (const char *[]){herald_text_at(nation, "name"),
                                            herald_text_at(kind, "kind"), loss.bytes, NULL});
    }
}

static void add_one_row(struct document *document, const json_t *nation)
{
    herald_buffer_auto losses = {0};
    size_t index;
    json_t *kind;
    json_array_foreach (json_object_get(nation, "kinds"), index, kind) {
        herald_buffer_print(&losses, "%s%s: ", index ? "; " : "", herald_text_at(kind, "kind"));
        add_loss(&losses, kind);
    }
    if (losses.size)
        document_add(document, BLOCK_ROW, TOPIC_LOSSES, herald_text_at(nation, "name"),
                     losses.bytes);
}

static void add_table(struct document *document, const json_t *nations)
{
    size_t kinds = 0;
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation)
        kinds += json_array_size(json_object_get(nation, "kinds"));
    if (!kinds && json_array_size(nations))
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Losses:", "no strength was lost.");

    bool by_nation = kinds > MOST_ROWS_OF_KINDS;
    if (by_nation)
        document_add(document, BLOCK_COLUMNS, TOPIC_LOSSES, "Nation", "Losses");
    else
        document_add_cells(document, BLOCK_COLUMNS, TOPIC_LOSSES,
                           (const char *[]){"Nation", "Kind", "Losses", NULL});
    json_array_foreach (nations, index, nation)
        (by_nation ? add_one_row : add_row_for_each_kind)(document, nation);
}

/* "North", or "North and allies" */
static void add_side_name(struct herald_buffer *text, const json_t *nations, size_t side)
{
    size_t allies = 0;
    size_t index;
    json_t *nation;
    print_separator(text, "; ");
    json_array_foreach (nations, index, nation)
        if (herald_integer_at(nation, "side") == (json_int_t)side && allies++ == 0)
            herald_buffer_add_text(text, herald_text_at(nation, "name"));
    herald_buffer_add_text(text, allies > 1 ? " and allies " : " ");
}

/* Where the difference is not the side's losses, those are named beside it. */
static void add_strength(struct herald_buffer *text, const json_t *side)
{
    if (json_is_integer(json_object_get(side, "opening"))) {
        herald_print_number(text, herald_integer_at(side, "opening"));
        herald_buffer_add_text(text, " → ");
    }
    herald_print_number(text, herald_integer_at(side, "closing"));
    if (!herald_integer_at(side, "other_changes") && !herald_integer_at(side, "regained"))
        return;
    herald_buffer_add_text(text, ", with ");
    herald_print_number(text, herald_integer_at(side, "lost"));
    herald_buffer_add_text(text, " lost here");
}

void losses_tell(struct document *document, const json_t *losses)
{
    const json_t *nations = json_object_get(losses, "nations");
    add_table(document, nations);

    herald_buffer_auto strengths = {0};
    herald_buffer_auto others = {0};
    size_t index;
    json_t *side;
    json_array_foreach (json_object_get(losses, "sides"), index, side) {
        add_side_name(&strengths, nations, index);
        add_strength(&strengths, side);
        if (!herald_integer_at(side, "other_changes"))
            continue;
        add_side_name(&others, nations, index);
        herald_print_signed(&others, herald_integer_at(side, "other_changes"));
    }
    if (others.size)
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST,
                     "Reinforcements and other changes:", others.bytes);
    if (strengths.size)
        document_add(document, BLOCK_PARAGRAPH, TOPIC_GIST, "Strength:", strengths.bytes);
}
