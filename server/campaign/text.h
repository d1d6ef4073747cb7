/* Free text: notes, reasons and rulings, which can be erased without breaking the chain.
 *
 * In a view, each such field has a sibling that names its entry, as `note` has `note_entry`. The
 * text is null once it is redacted; both are null if there never was any. */
#ifndef SERVER_CAMPAIGN_TEXT_H
#define SERVER_CAMPAIGN_TEXT_H

#include "campaign/act.h"

/* Keeps the text of the entry being enacted. Both are NULL if a log came without it. */
void text_keep(struct act *act, const char *salt, const char *body);

/* The first entry whose text is gone though nothing redacted it, or 0. */
int64_t text_first_missing(struct act *act);

/* Takes all free text out of a view, so that it can be stored; and puts back what still stands. */
void text_strip(json_t *view);
void text_restore(struct act *act, json_t *view);

/* Both members, for json_object(), in a statement whose ?1 is the campaign. */
#define SQL_TEXT(field, entry)                                                                     \
    "'" field "', (SELECT body FROM texts t WHERE t.campaign = ?1 AND t.seq = " entry "),"         \
    "'" field "_entry', " entry

#endif
