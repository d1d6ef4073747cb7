/* A post before it has a dialect. It holds no markup: every text in it is written out as if a user
 * had typed it, so nothing that builds a post can forget to escape a name. */
#ifndef SERVER_REPORTS_DOCUMENT_H
#define SERVER_REPORTS_DOCUMENT_H

#include "reports/words.h"

enum block_kind {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_SPOILER, /* a heading that hides the items under it. Its words are Herald's own */
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_QUOTE,
    BLOCK_COLUMNS, /* the head of a table */
    BLOCK_ROW,
};

/* What a block is about. A post that must be cut to fit gives these up in order. */
enum topic {
    TOPIC_NOTES,
    TOPIC_MODIFIERS,
    TOPIC_DICE,
    TOPIC_EXCHANGES,
    TOPIC_UNIT_CHANGES,
    TOPIC_NATIONS,
    TOPIC_INTERVENTIONS,
    TOPIC_ATTACKS,
    TOPIC_LOSSES,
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
    char *post_url; /* a player's post, which the line ends by linking to; or NULL */
};

/* Starts as {0}. */
struct document {
    struct block *blocks;
    size_t count;
    size_t capacity;
    size_t attacks_untold; /* earlier than those that have blocks */
    /* The ending, which is Herald's own and is written as it is. Either may be empty. */
    struct herald_buffer link;
    struct herald_buffer mark;
};

#define document_auto __attribute__((cleanup(document_free))) struct document

void document_free(struct document *document);

/* Either text may be "". */
void document_add(struct document *document, enum block_kind kind, enum topic topic,
                  const char *lead, const char *text);

/* `cells` end with NULL. */
void document_add_cells(struct document *document, enum block_kind kind, enum topic topic,
                        const char *const *cells);

/* Links the block that was added last, unless `url` is "". */
void document_link_to_post(struct document *document, const char *url);

/* Moves the blocks of `section` to the end of `document`. */
void document_take_blocks(struct document *document, struct document *section);

/* Whether it is a heading or a table's head, which is shown only with something under it. */
bool block_introduces(const struct block *block);

/* Whether `block` is one of those that `head` introduces. */
bool block_is_under(const struct block *block, const struct block *head);

#endif
