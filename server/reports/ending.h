/* How an official post ends: the assurance, a link, and SEQ:HASH. */
#ifndef SERVER_REPORTS_ENDING_H
#define SERVER_REPORTS_ENDING_H

#include "campaign/act.h"
#include "reports/document.h"

/* Says what this assurance means, unless the document says so already. */
void ending_assure(struct document *document, const char *assurance);

/* Links to the battle in hand, to which the caller may add; and marks the post with entry `seq`. */
void ending_sign(struct document *document, struct act *act, const char *public_url, int64_t seq);

#endif
