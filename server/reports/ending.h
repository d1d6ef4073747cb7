/* How an official post ends: the assurance, a link, and SEQ:HASH. */
#ifndef SERVER_REPORTS_ENDING_H
#define SERVER_REPORTS_ENDING_H

#include "ledger/act.h"
#include "reports/document.h"

/* Adds an attack to `assurances`, an object of the ids of those that have each. */
void ending_note_assurance(json_t *assurances, const json_t *attack);

/* Says what each of those means; and if there are several, which attacks have it. */
void ending_assure(struct document *document, const json_t *assurances);

/* Links to the battle in hand, to which the caller may add; and marks the post with entry `seq`. */
void ending_sign(struct document *document, struct act *act, const char *public_url, int64_t seq);

/* The same, with a link to the campaign. */
void ending_sign_campaign(struct document *document, struct act *act, const char *public_url,
                          int64_t seq);

#endif
