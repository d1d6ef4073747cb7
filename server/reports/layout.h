/* Writing blocks, one after another, in a dialect's markup. */
#ifndef SERVER_REPORTS_LAYOUT_H
#define SERVER_REPORTS_LAYOUT_H

#include "reports/dialect.h"
#include "reports/document.h"

struct layout {
    const struct dialect *dialect;
    size_t longest_text; /* both in characters; past them, a text is cut short */
    size_t longest_lead;
    struct herald_buffer post;
    const struct block *head; /* of the table, spoiler or section that is open */
    bool follows_on;          /* whether the next item or row begins with a line break */
};

/* What introduces `block`, given the same of the block before it: NULL, or itself if it is a head.
 */
const struct block *head_over(const struct block *block, const struct block *last_head);

/* Puts `block`, and before it `head` unless that is NULL or already open. */
void layout_put(struct layout *layout, const struct block *block, const struct block *head);

/* Closes the table or spoiler that is open, if one is. */
void layout_close(struct layout *layout);

void layout_put_ending(struct layout *layout, const struct document *document);

/* In UTF-16 units, which is the most that any forum counts. */
size_t post_length(const char *text);

#endif
