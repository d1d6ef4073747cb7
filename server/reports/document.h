/* A post before it has a dialect. It holds no markup: every text in it is written out as if a user
 * had typed it, so nothing that builds a post can forget to escape a name. */
#ifndef SERVER_REPORTS_DOCUMENT_H
#define SERVER_REPORTS_DOCUMENT_H

#include "reports/phrase.h"

enum block_kind {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_QUOTE,
    BLOCK_COLUMNS, /* the head of a table */
    BLOCK_ROW,
    BLOCK_KIND_COUNT,
};

/* What a block is about. A post that is too long gives these up in order. */
enum topic {
    TOPIC_NOTES,
    TOPIC_MODIFIERS,
    TOPIC_DICE,
    TOPIC_EXCHANGES,
    TOPIC_LOSSES,
    TOPIC_NATIONS,
    TOPIC_INTERVENTIONS,
    TOPIC_ATTACKS,
    TOPIC_GIST,
    TOPIC_FRAME, /* never given up */
};

enum {
    MAX_CELLS = 5
};

struct block {
    enum block_kind kind;
    enum topic topic;
    /* A row's cells, and then NULL. Other kinds have two: a lead in bold, and the rest. */
    char *cells[MAX_CELLS + 1];
};

/* Starts as {0}. */
struct document {
    struct block *blocks;
    size_t count;
    size_t attacks_untold; /* earlier than those that have blocks */
    /* The ending, which is Herald's own and is written as it is. Each may be empty. */
    struct phrase assurance;
    struct phrase link;
    struct phrase mark;
};

#define document_auto __attribute__((cleanup(document_free))) struct document

void document_free(struct document *document);

/* Either text may be "". A heading or a table's head is shown only while it has something under it.
 */
void document_add(struct document *document, enum block_kind kind, enum topic topic,
                  const char *lead, const char *text);

/* `cells` end with NULL. */
void document_add_cells(struct document *document, enum block_kind kind, enum topic topic,
                        const char *const *cells);

#endif
