/* A post in numbered parts. A table or a spoiler is closed at the end of one part and opened again
 * in the next, and a block that no part could hold is divided between its words. */
#include "reports/render.h"

#include "reports/layout.h"

#include <herald/memory.h>

/* For the line that numbers a part, and for closing what is open at its end. */
static const size_t RESERVED = sizeof "(Part 99999 of 99999)\n\n[/SPOILER]";

struct splitter {
    struct layout layout; /* of the part in hand */
    size_t length;        /* of that part so far */
    size_t room;          /* in each part */
    json_t *parts;
};

static void finish_part(struct splitter *splitter)
{
    struct layout *layout = &splitter->layout;
    layout_close(layout);
    json_array_append_new(splitter->parts, json_string(herald_buffer_text(&layout->post)));
    herald_buffer_cut(&layout->post, 0);
    layout->follows_on = false;
    splitter->length = 0;
}

/* Keeps what has been put since the layout was as `before`, if there is room for it. */
static bool keep_if_room(struct splitter *splitter, const struct layout *before)
{
    struct layout *layout = &splitter->layout;
    size_t added = post_length(herald_buffer_text(&layout->post) + before->post.size);
    if (splitter->length + added <= splitter->room) {
        splitter->length += added;
        return true;
    }
    herald_buffer_cut(&layout->post, before->post.size);
    layout->head = before->head;
    layout->follows_on = before->follows_on;
    return false;
}

static bool try_block(struct splitter *splitter, const struct block *block,
                      const struct block *head)
{
    struct layout before = splitter->layout;
    layout_put(&splitter->layout, block, head);
    return keep_if_room(splitter, &before);
}

static bool try_ending(struct splitter *splitter, const struct document *document)
{
    struct layout before = splitter->layout;
    layout_put_ending(&splitter->layout, document);
    return keep_if_room(splitter, &before);
}

/* The size of a start of `text` that is at most `most` bytes and ends a word, or else a character.
 */
static size_t size_of_start(const char *text, size_t most)
{
    if (strnlen(text, most + 1) <= most)
        return strlen(text);
    const char *space = memrchr(text + most / 2, ' ', most - most / 2);
    if (space)
        return (size_t)(space + 1 - text);
    while ((text[most] & 0xC0) == 0x80)
        most--;
    return most;
}

/* Fills part after part with `text`. Markup adds an unknown amount, so it tries less until it fits.
 */
static void put_divided(struct splitter *splitter, enum block_kind kind, const char *text,
                        const struct block *head)
{
    for (size_t most = splitter->room; *text;) {
        herald_buffer_auto start = {0};
        herald_buffer_add(&start, text, size_of_start(text, most));
        if (!try_block(splitter, &(struct block){kind, .cells = {"", start.bytes}}, head)) {
            most -= most / 8;
            continue;
        }
        text += start.size;
        most = splitter->room;
        if (*text)
            finish_part(splitter);
    }
}

/* Its cells as one text, which can be divided anywhere. */
static char *flattened(const struct block *block, const struct block *head)
{
    struct herald_buffer text = {0};
    for (size_t index = 0; block->cells[index]; index++) {
        if (block->kind == BLOCK_ROW && index)
            herald_buffer_print(&text, "· %s: ", head->cells[index]);
        herald_buffer_print(&text, "%s ", block->cells[index]);
    }
    herald_buffer_add_text(&text, block->post_url ? block->post_url : "");
    return herald_buffer_take(&text);
}

static void put_block(struct splitter *splitter, const struct block *block,
                      const struct block *head)
{
    if (try_block(splitter, block, head))
        return;
    if (splitter->length) {
        finish_part(splitter);
        if (try_block(splitter, block, head))
            return;
    }
    herald_text_auto *text = flattened(block, head);
    if (block->kind == BLOCK_ROW)
        put_divided(splitter, BLOCK_ITEM, text, NULL);
    else
        put_divided(splitter, block->kind, text, head);
}

static json_t *split(const struct document *document, const struct dialect *dialect, size_t room)
{
    json_auto_t *parts = json_array();
    struct splitter splitter = {{dialect, SIZE_MAX, SIZE_MAX}, .room = room, .parts = parts};
    const struct block *head = NULL;
    for (size_t index = 0; index < document->count; index++) {
        const struct block *block = &document->blocks[index];
        head = head_over(block, head);
        if (head != block)
            put_block(&splitter, block, head);
    }
    bool ended = try_ending(&splitter, document);
    if (!ended) {
        finish_part(&splitter);
        ended = try_ending(&splitter, document);
    }
    finish_part(&splitter);
    herald_buffer_free(&splitter.layout.post);
    return ended ? json_incref(parts) : NULL;
}

json_t *render_in_parts(const struct document *document, const struct dialect *dialect,
                        size_t limit)
{
    json_auto_t *whole = split(document, dialect, SIZE_MAX);
    if (post_length(json_string_value(json_array_get(whole, 0))) <= limit)
        return json_incref(whole);

    json_t *parts = split(document, dialect, limit - RESERVED);
    size_t index;
    json_t *part;
    json_array_foreach (parts, index, part)
        json_array_set_new(parts, index,
                           json_sprintf("(Part %zu of %zu)\n\n%s", index + 1,
                                        json_array_size(parts), json_string_value(part)));
    return parts;
}
