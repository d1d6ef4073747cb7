/* Writing a document out in a dialect. */
#ifndef SERVER_REPORTS_RENDER_H
#define SERVER_REPORTS_RENDER_H

#include "reports/dialect.h"
#include "reports/document.h"

/* The post, to be freed. It fits the dialect's limit, says what it left out, and keeps its ending.
 */
char *render(const struct document *document, const struct dialect *dialect);

#endif
