/* Keeping the blocks of a post. */
#include "reports/document.h"

#include <stdlib.h>
#include <string.h>

void document_free(struct document *document)
{
    for (size_t index = 0; index < document->count; index++)
        for (char **cell = document->blocks[index].cells; *cell; cell++)
            free(*cell);
    free(document->blocks);
    phrase_free(&document->assurance);
    phrase_free(&document->link);
    phrase_free(&document->mark);
}

void document_add_cells(struct document *document, enum block_kind kind, enum topic topic,
                        const char *const *cells)
{
    struct block block = {kind, topic};
    for (size_t index = 0; index < MAX_CELLS && cells[index]; index++)
        block.cells[index] = strdup(cells[index]);
    document->blocks = reallocarray(document->blocks, document->count + 1, sizeof block);
    document->blocks[document->count++] = block;
}

void document_add(struct document *document, enum block_kind kind, enum topic topic,
                  const char *lead, const char *text)
{
    document_add_cells(document, kind, topic, (const char *[]){lead, text, NULL});
}
