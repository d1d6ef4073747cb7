/* Taking a table out of the fences that keep it verbatim in a post: ``` or [code]. */
#ifndef SERVER_SHEETS_TABLE_FENCE_H
#define SERVER_SHEETS_TABLE_FENCE_H

#include "sheets/table/findings.h"

/* What stands within fences, each line in its old place; to be freed. NULL if there is no fence.
 * Lines outside them, after the first, are listed as skipped. */
char *fence_contents(const char *text, struct findings *findings);

#endif
