/* A campaign under audit. What is settled is packed small, so that a long log takes little memory.
 */
#ifndef HERALD_VERIFY_HISTORY_H
#define HERALD_VERIFY_HISTORY_H

#include "verify/hash_set.h"
#include "verify/line.h"

#include <herald/buffer.h>

struct history {
    struct campaign campaign; /* first, so that the campaign leads its source back here */
    struct hash_set seals;
    struct herald_buffer texts;     /* an `enum text_state` for each entry */
    struct battle_endings *endings; /* by battle */
    size_t battle_count;
};

void history_init(struct history *history);
void history_release(struct history *history);

/* Takes note of an entry that the law has applied, and settles the campaign. */
void history_note(struct history *history, const struct line *line);

/* The first entry whose text is gone though nothing redacted it, or 0. */
int64_t history_first_missing_text(const struct history *history);

#endif
