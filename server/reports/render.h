/* Writing a document out in a dialect. */
#ifndef SERVER_REPORTS_RENDER_H
#define SERVER_REPORTS_RENDER_H

#include "reports/dialect.h"
#include "reports/document.h"

/* fit.c: one post, to be freed. It fits the dialect's limit, says what it left out, and keeps its
 * ending. */
char *render_to_fit(const struct document *document, const struct dialect *dialect);

/* parts.c: an array of posts, each at most `limit` long and whole in its markup, with nothing left
 * out. NULL if the ending alone is too long. */
json_t *render_in_parts(const struct document *document, const struct dialect *dialect,
                        size_t limit);

#endif
