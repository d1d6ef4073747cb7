/* Keeping the blocks of a post. */
#include "reports/document.h"

#include <herald/memory.h>
#include <stdlib.h>

void document_free(struct document *document)
{
    for (size_t index = 0; index < document->count; index++) {
        for (char **cell = document->blocks[index].cells; *cell; cell++)
            free(*cell);
        free(document->blocks[index].post_url);
    }
    free(document->blocks);
    herald_buffer_free(&document->link);
    herald_buffer_free(&document->mark);
}

static void append(struct document *document, struct block block)
{
    if (document->count == document->capacity) {
        document->capacity = 2 * document->capacity + 1;
        document->blocks = herald_reallocate(document->blocks, document->capacity, sizeof block);
    }
    document->blocks[document->count++] = block;
}

void document_add_cells(struct document *document, enum block_kind kind, enum topic topic,
                        const char *const *cells)
{
    struct block block = {kind, topic};
    for (size_t index = 0; index < MAX_CELLS && cells[index]; index++)
        block.cells[index] = herald_copy_text(cells[index]);
    append(document, block);
}

void document_add(struct document *document, enum block_kind kind, enum topic topic,
                  const char *lead, const char *text)
{
    document_add_cells(document, kind, topic, (const char *[]){lead, text, NULL});
}

void document_link_to_post(struct document *document, const char *url)
{
    if (*url)
        document->blocks[document->count - 1].post_url = herald_copy_text(url);
}

void document_take_blocks(struct document *document, struct document *section)
{
    for (size_t index = 0; index < section->count; index++)
        append(document, section->blocks[index]);
    section->count = 0;
}

bool block_introduces(const struct block *block)
{
    return block->kind == BLOCK_HEADING || block->kind == BLOCK_SPOILER ||
           block->kind == BLOCK_COLUMNS;
}

bool block_is_under(const struct block *block, const struct block *head)
{
    if (head->kind == BLOCK_COLUMNS)
        return block->kind == BLOCK_ROW;
    return head->kind == BLOCK_SPOILER ? block->kind == BLOCK_ITEM : block->topic == head->topic;
}
